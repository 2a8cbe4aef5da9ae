#include "app/screens/setup/editor_tabs.h"

#include <QScopedValueRollback>
#include <QShortcut>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"
#include "app/screens/balance/balance_lab.h"
#include "app/screens/map_editor/map_editor.h"
#include "app/screens/rule_editor/house_rules_editor.h"
#include "app/screens/rule_editor/special_rules_editor.h"
#include "app/screens/rule_editor/victory_editor.h"
#include "app/screens/setup/roster_tab.h"
#include "app/screens/setup/story_tab.h"
#include "app/widgets/label.h"
#include "app/words/errors.h"

namespace lonestar {

template <class Editor>
void EditorTabs::addEditor(const QString& name, std::optional<Problem::Part> part) {
    bar_->addTab(name);
    tabs_.push_back({part, [this](Tab& tab) {
                         auto* editor = new Editor;
                         tab.widget = editor;
                         tab.refresh = [this, editor] { editor->setScenario(session_.wholeScenario()); };
                         connect(editor, &Editor::edited, this, [this](const Scenario& scenario, const QString& label) {
                             const QScopedValueRollback guard(takingEdit_, true);
                             session_.replace(label, scenario);
                         });
                     }});
}

EditorTabs::EditorTabs(RosterCommands& commands) : session_(commands.session), roster_(new RosterTab(commands)) {
    bar_->setAccessibleName(tr("Parts of the scenario"));
    bar_->setExpanding(false);
    bar_->addTab(tr("Roster"));
    tabs_.push_back({.part = Problem::Part::Roster, .widget = roster_, .refresh = [] {}});
    bar_->addTab(tr("Story"));
    tabs_.push_back({Problem::Part::Story, [this](Tab& tab) {
                         auto* story = new StoryTab(session_);
                         tab.widget = story;
                         tab.refresh = [story] { story->refresh(); };
                     }});
    addEditor<MapEditor>(tr("Map"), Problem::Part::Map);
    addEditor<SpecialRulesEditor>(tr("Special rules"), Problem::Part::SpecialRules);
    addEditor<VictoryEditor>(tr("Victory"), Problem::Part::Victory);
    addEditor<HouseRulesEditor>(tr("House rules"), Problem::Part::HouseRules);
    addEditor<BalanceLab>(tr("Balance lab"), std::nullopt);
    for (int index = 0; index < bar_->count(); ++index) {
        new QShortcut(QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index)), this, this,
                      [this, index] { bar_->setCurrentIndex(index); });
    }

    column_->setContentsMargins(theme::gap, 6, theme::gap, theme::gap);
    column_->addLayout(barRow_);
    barRow_->addWidget(bar_, 1, Qt::AlignBottom);
    column_->addWidget(stack_, 1);
    stack_->addWidget(roster_);
    // One editor's needs must not make the window too big for a small screen on every other page.
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(bar_, &QTabBar::currentChanged, this, &EditorTabs::showTab);
    connect(bar_, &QTabBar::currentChanged, this, &EditorTabs::tabChanged);
    connect(&session_, &SetupSession::changed, this, &EditorTabs::followSession);
    connect(roster_, &RosterTab::problemRequested, this, &EditorTabs::showProblem);
    connect(roster_, &RosterTab::evenItUpRequested, this, [this](Difficulty difficulty) {
        bar_->setCurrentIndex(bar_->count() - 1);
        static_cast<BalanceLab*>(tabs_.back().widget)->evenItUp(difficulty);
    });
}

void EditorTabs::showRoster(SideId side) {
    bar_->setCurrentIndex(0);
    roster_->focusNameLine(side);
}

void EditorTabs::showProblem() {
    if (!session_.problem()) return;
    const Problem problem = *session_.problem();
    bar_->setCurrentIndex(static_cast<int>(std::ranges::find(tabs_, problem.part, &Tab::part) - tabs_.begin()));
    if (auto* editor = qobject_cast<EntryEditor*>(stack_->currentWidget())) editor->showEntryAt(problem.path);
    if (problem.side == none) return;
    session_.select(problem.figure == none ? Selection{problem.side} : Selection::of({{problem.side, problem.figure}}));
    if (session_.awaitsFigures()) showRoster(problem.side);
}

void EditorTabs::showTab(int index) {
    Tab& tab = tabs_[index];
    if (tab.widget == nullptr) {
        tab.make(tab);
        stack_->addWidget(tab.widget);
    }
    if (std::exchange(tab.revision, session_.revision()) != session_.revision() && !takingEdit_) tab.refresh();
    stack_->setCurrentWidget(tab.widget);
}

void EditorTabs::followSession() {
    showTab(bar_->currentIndex());
    const std::optional<Problem>& problem = session_.problem();
    for (int index = 0; index < bar_->count(); ++index) {
        const bool faulty = problem && !session_.awaitsFigures() && problem->part == tabs_[index].part;
        if (faulty == bar_->tabIcon(index).isNull()) {
            bar_->setTabIcon(index, faulty ? art::icon("warning", theme::colours().accent) : QIcon());
        }
        bar_->setTabToolTip(index, faulty ? plainToolTip(worded(problem->message)) : QString());
    }
}

}  // namespace lonestar
