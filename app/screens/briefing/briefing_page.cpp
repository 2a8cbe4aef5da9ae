#include "app/screens/briefing/briefing_page.h"

#include <QAction>
#include <QKeyEvent>
#include <QSettings>

#include "app/drawing/map/setting_out.h"
#include "app/drawing/map/setup_warnings.h"
#include "app/files/preferences.h"
#include "app/screens/balance/balance_bar.h"
#include "app/screens/briefing/table_plan.h"
#include "app/screens/print/print_dialog.h"
#include "app/widgets/banner.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "app/widgets/reading_view.h"
#include "app/widgets/top_bar.h"
#include "app/words/errors.h"
#include "app/words/names.h"
#include "app/words/special_wording.h"
#include "app/words/telling.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/nerve/plight.h"
#include "core/storage/rule_tables.h"
#include "core/view/secrets.h"

namespace lonestar {

namespace {

std::vector<NamedText> forcesOf(const Setup& setup) {
    std::vector<NamedText> forces;
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        QStringList figures;
        for (FigureId id = 0; id < setup.start.count(); ++id) {
            if (setup.start[id].side != side || setup.start[id].status == Status::Removed) continue;
            const QStringList weapons = weaponNames(setup, id);
            QString name = labelOf(setup, id);
            if (nerve::isLeader(setup, setup.start, id)) name = QObject::tr("%1, the leader").arg(name);
            figures << (weapons.isEmpty() ? name : QString("%1 (%2)").arg(name, weapons.join(", ")));
        }
        if (!figures.isEmpty())
            forces.push_back({QString::fromStdString(setup.sides[side].name), listOf(figures) + '.'});
    }
    return forces;
}

void addSection(ReadingView& view, const QString& heading, const std::vector<NamedText>& texts) {
    if (!texts.empty()) view.addHeading(heading);
    for (const auto& [name, text] : texts) view.addParagraph(text, name);
}

}  // namespace

BriefingPage::BriefingPage(QWidget* parent)
    : SubPage({}, parent),
      story_(new ReadingView),
      forces_(new ReadingView),
      plan_(new TablePlan),
      enlarge_(new Chip(tr("Whole page"))),
      options_(scrolling(new QWidget)),
      balance_(new BalanceBar),
      error_(new Banner),
      start_((new PrimaryButton(tr("Start the game")))->large()),
      print_(addAction(tr("Print…"), QKeySequence::Print, this,
                       [this] { PrintDialog(setup_, std::nullopt, this).exec(); })) {
    bar().addButton(
        addAction(tr("Change figures and rules"), this, [this] { Q_EMIT editRequested(choices_.scenario); }));
    bar().addButton(print_);
    story_->setAccessibleName(tr("Briefing"));
    forces_->setAccessibleName(tr("Setting out the table"));
    start_->setObjectName("start");
    start_->setKeyHint(tr("Enter"));
    setFocusProxy(start_);

    auto* story = new Panel;
    story->column()->addWidget(story_);
    auto* table = new Panel;
    auto* heading = new Label(tr("Setting out"), theme::Font::Heading, &theme::Colours::accent);
    QBoxLayout* planAndList = columnOf({{plan_, 3}, {forces_, 2}});
    enlarge_->setToolTip(tr("Give the plan the whole page while you set out the table"));
    addTo(table->column(), {rowOf({{heading, 1}, enlarge_}), {planAndList, 1}});
    auto* choices = new Panel;
    addTo(choices->column(), {{options_, 1}, error_, balance_, start_});
    for (Panel* panel : {story, table, choices}) {
        panel->column()->setContentsMargins(18, 14, 12, 14);
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        body().addWidget(panel, panel == story ? 8 : panel == table ? 13 : 9);
    }
    connect(enlarge_, &Chip::toggled, this, [story, choices, planAndList](bool whole) {
        story->setHidden(whole);
        choices->setHidden(whole);
        planAndList->setDirection(whole ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        planAndList->setStretch(0, whole ? 4 : 3);
    });
    connect(start_, &QPushButton::clicked, this, &BriefingPage::start);
    connect(&Preferences::instance(), &Preferences::changed, this, &BriefingPage::writeText);
}

void BriefingPage::brief(const Scenario& scenario) {
    const QSettings settings;
    enlarge_->setChecked(false);
    delete options_->takeWidget();
    choices_ = {scenario, static_cast<OwnDice>(std::clamp(settings.value("play/dice").toInt(), 0, 2)),
                settings.value("play/onMap").toBool()};
    form_ = new BriefingOptions(choices_);
    connect(form_, &BriefingOptions::scenarioChanged, this, &BriefingPage::check);
    putInScrollArea(*options_, form_);
    bar().setTitle(QString::fromStdString(scenario.title));
    check();
}

void BriefingPage::check() {
    try {
        setup_ = setupFor(choices_.toPlay());
        const SetupPtr known = knownAtStart(setup_);
        const QStringList warnings = warningsOf(*known);
        warnings.isEmpty() ? error_->hide() : error_->showHint(warnings.join(' '));
        form_->showControl(*known);
        bar().setSubtitle(QString::fromStdString(setup_->ruleSet->name));
        balance_->setScenario(*setup_->scenario);
    } catch (const InputError& error) {
        setup_ = nullptr;
        error_->showError(worded(error));
    }
    start_->setEnabled(setup_ != nullptr);
    print_->setEnabled(setup_ != nullptr);
    balance_->setVisible(setup_ != nullptr);
    writeText();
}

void BriefingPage::writeText() {
    const Scenario& scenario = choices_.scenario;
    const SetupPtr known = setup_ ? knownAtStart(setup_) : nullptr;
    plan_->setSetup(known);
    story_->begin();
    forces_->begin();
    const QString briefing = playersUnits().inProse(scenario.briefing.empty() ? scenario.summary : scenario.briefing);
    if (!briefing.isEmpty()) story_->addHeading(tr("Briefing"));
    for (const QString& paragraph : briefing.split("\n\n", Qt::SkipEmptyParts))
        story_->addParagraph(paragraph.simplified());
    if (setup_) {
        addSection(*story_, tr("Victory"), victoryTexts(*setup_, playersUnits()));
        addSection(*story_, tr("Special rules"), specialRuleTexts(*setup_, playersUnits()));
        forces_->addTable(piecesNeeded(*known, playersUnits()));
        addSection(*forces_, tr("At the start"), deploymentTexts(*known, playersUnits()));
        addSection(*forces_, tr("Forces"), forcesOf(*known));
    }
    story_->addNote(playersUnits().inProse(scenario.credit));
    story_->finish();
    forces_->finish();
}

void BriefingPage::start() {
    if (!setup_) return;
    QSettings settings;
    settings.setValue("play/dice", static_cast<int>(choices_.ownDice));
    settings.setValue("play/onMap", choices_.onMap);
    Q_EMIT startRequested(setup_, choices_.ownDice, choices_.onMap);
}

void BriefingPage::keyPressEvent(QKeyEvent* event) {
    const bool enter = isEnter(*event);
    const bool shrinks = event->key() == Qt::Key_Escape && enlarge_->isChecked();
    event->setAccepted(enter || shrinks);
    if (shrinks) enlarge_->setChecked(false);
    if (enter && !event->isAutoRepeat()) start();
}

}  // namespace lonestar
