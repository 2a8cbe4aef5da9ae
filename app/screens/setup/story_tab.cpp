#include "app/screens/setup/story_tab.h"

#include "app/widgets/boxes.h"
#include "app/widgets/form_parts.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "core/model/keyword.h"
#include "core/roster/kits.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar {

StoryTab::StoryTab(SetupSession& session) : session_(session) {
    summary_->setPlaceholderText(tr("One line, to tell this scenario from others"));
    credit_->setPlaceholderText(tr("Who wrote it"));
    briefing_->setPlaceholderText(
        tr("What has happened, and what each side wants. It is shown before the game, and printed."));
    briefing_->setAccessibleName(tr("Briefing"));
    briefing_->setTabChangesFocus(true);
    connect(briefing_, &QPlainTextEdit::textChanged, this, [this] {
        const std::string text = briefing_->toPlainText().toStdString();
        session_.change(
            tr("edit the briefing"), [&](Scenario& scenario, Selection&) { scenario.briefing = text; }, "briefing");
    });
    connect(statusChanges_, &QCheckBox::clicked, this, [this](bool on) {
        session_.change(tr("change the bystanders’ rule"),
                        [&](Scenario& scenario, Selection&) { scenario.statusChanges = on; });
    });

    auto* story = new Panel;
    for (QWidget* field : std::initializer_list<QWidget*>{title_, summary_, briefing_, credit_}) {
        addCaptioned(*story->column(), field->accessibleName(), field);
    }
    auto* contents = new QWidget;
    Label* naming = noteLabel(tr("Call the classes whatever suits your story. Their numbers stay the same."));
    Label* joining = noteLabel(tr("One who is menaced or attacked may join the fight (Lone Star 3.2)."));
    columnIn(contents, {naming, classRows_, spacer(theme::gap), captionLabel(tr("Bystanders")), statusChanges_, joining,
                        slack()});
    auto* classes = new Panel(tr("Names of the classes"));
    classes->column()->addWidget(scrolling(contents));
    rowIn(this, {{story, 2}, {classes, 1}}, theme::gap);
}

QLineEdit* StoryTab::lineFor(const QString& name, std::string Scenario::*field) {
    return textLine(name, [this, name, field](const std::string& text) {
        session_.change(
            tr("edit the %1").arg(name.toLower()),
            [&](Scenario& scenario, Selection&) { scenario.*field = trimmed(text); }, name);
    });
}

void StoryTab::showClasses() {
    const Scenario& scenario = session_.scenario();
    const RuleData& shipped = shippedTables(ruleSetNamed(scenario.rules));
    const std::vector<CatalogueItem>& classes = session_.catalogue().classes;
    const auto namePath = [&](int index) { return "class." + classes[index].id + ".name"; };
    if (std::exchange(rulesShown_, scenario.rules) != scenario.rules) {
        while (classRows_->rowCount() > 0) classRows_->removeRow(0);
        classNames_.clear();
        for (int index = 0; index < std::ssize(classes); ++index) {
            const QString name = QString::fromStdString(shipped.text(namePath(index)));
            QLineEdit* line = classNames_.emplace_back(textLine(name, [this, index, name](const std::string& text) {
                const auto rename = [&](Scenario& edited, Selection&) {
                    RuleData tables = tablesWith(shippedTables(ruleSetNamed(edited.rules)), edited.house);
                    renameClass(edited, readCatalogue(tables), index, text);
                };
                session_.change(tr("rename a class"), rename, "class " + name);
            }));
            line->setMaxLength(longestTypedName);
            classRows_->addRow(new Label(name), line);
            setTabOrder(index == 0 ? credit_ : classNames_[index - 1], line);
        }
    }
    for (int index = 0; index < std::ssize(classes); ++index) {
        showText(*classNames_[index], scenario.house.contains(namePath(index)) ? classes[index].name : "");
    }
}

void StoryTab::refresh() {
    const Scenario& scenario = session_.scenario();
    showText(*title_, scenario.title);
    showText(*summary_, scenario.summary);
    showText(*credit_, scenario.credit);
    if (const QString briefing = QString::fromStdString(scenario.briefing); briefing != briefing_->toPlainText()) {
        const QSignalBlocker quiet(briefing_);
        briefing_->setPlainText(briefing);
    }
    statusChanges_->setChecked(scenario.statusChanges);
    showClasses();
}

}  // namespace lonestar
