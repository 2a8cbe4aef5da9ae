#include "app/screens/rule_editor/victory_editor.h"

#include <QVBoxLayout>

#include "app/files/preferences.h"
#include "app/screens/rule_editor/clause_rows.h"
#include "app/screens/rule_editor/entry_form.h"
#include "app/screens/rule_editor/rule_starters.h"
#include "app/words/special_phrases.h"
#include "core/rules/special/vocabulary.h"

namespace lonestar {
namespace {

void fillVictory(EntryForm& form, QVBoxLayout& column, int index) {
    VictoryEntry& victory = form.scenario.victories[index];
    const auto setGrade = [&victory, &sides = form.scenario.sides](Grade grade) {
        victory.grade = grade;
        if (victory.grade == Grade::Tie) victory.winner.clear();
        if (victory.grade != Grade::Tie && victory.winner.empty() && !sides.empty())
            victory.winner = {sides.front().name};
    };
    const auto setTime = [&victory](RuleTime time) { victory.when = time; };
    const Labelled<Grade> grades{{Grade::Win, VictoryEditor::tr("A win")},
                                 {Grade::MarginalWin, VictoryEditor::tr("A marginal win")},
                                 {Grade::Tie, VictoryEditor::tr("A tie")}};
    const Labelled<RuleTime> times{{RuleTime::AnyTime, VictoryEditor::tr("At any time")},
                                   {RuleTime::RoundEnd, VictoryEditor::tr("After each round")}};
    const RuleTime time = victory.when == RuleTime::RoundEnd ? victory.when : RuleTime::AnyTime;
    std::vector<std::pair<QString, QWidget*>> parts{{"", form.choice(VictoryEditor::tr("Result"), grades, victory.grade,
                                                                     setGrade, EntryForm::Consequence::Reshapes)}};
    if (victory.grade != Grade::Tie || !victory.winner.empty()) {
        parts.emplace_back(VictoryEditor::tr("for"),
                           form.group(VictoryEditor::tr("Winner"), victory.winner, "…", {special::themWord}));
    }
    parts.emplace_back(VictoryEditor::tr("judged"), form.choice(VictoryEditor::tr("When"), times, time, setTime));
    addFormHeading(
        column, VictoryEditor::tr("Result"),
        VictoryEditor::tr("The first in the list that holds ends the game. Failing all, the last side standing wins."));
    column.addWidget(sentenceRow(parts));
    addOptionGates(form, column, victory.option, victory.unless);
    addFormHeading(column, VictoryEditor::tr("If"),
                   VictoryEditor::tr("All must hold. The figures that one finds are “them” from there on."));
    addConditionRows(form, column, victory.if_);
    addFormHeading(column, VictoryEditor::tr("For the player"));
    column.addWidget(
        form.prose(VictoryEditor::tr("Text for the player"), victory.text,
                   VictoryEditor::tr("Leave this empty, and the briefing shows the sentence at the top.")));
}

EntryShelf victoryShelf() {
    const auto titles = [](const Scenario& scenario) {
        QStringList all;
        for (const VictoryEntry& victory : scenario.victories) {
            all << victoryTitle(victory) + " · " +
                       (victory.text.empty() ? victorySentence(victory, scenario, playersUnits())
                                             : QString::fromStdString(victory.text).simplified());
        }
        return all;
    };
    const auto summary = [](const Scenario& scenario, int index) {
        return victoryTitle(scenario.victories[index]) + ". " +
               victorySentence(scenario.victories[index], scenario, playersUnits());
    };
    return shelfOver(&Scenario::victories, {.caption = VictoryEditor::tr("Victory conditions"),
                                            .key = "victory",
                                            .titles = titles,
                                            .fill = fillVictory,
                                            .summary = summary});
}

}  // namespace

VictoryEditor::VictoryEditor(QWidget* parent)
    : EntryEditor({victoryShelf()},
                  tr("As it stands, the last side standing wins. “Add…” offers other ways for the game to end: "
                     "casualties, holding out, taking a place, getting away or a time limit."),
                  parent) {
    setAccessibleName(tr("Victory"));
    for (const EntryStarter& starter : victoryStarters()) offer(starter.name, 0, starter.add);
}

}  // namespace lonestar
