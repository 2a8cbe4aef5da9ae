#include "app/screens/rule_editor/rule_starters.h"

#include <QObject>

#include "app/screens/rule_editor/entry_editor.h"
#include "app/words/errors.h"
#include "core/model/embedded.h"
#include "core/roster/edits.h"
#include "core/rules/special/names.h"
#include "core/rules/special/vocabulary.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

/// The player's side, or the first that is automatic.
GroupNames sidePlayedBy(const Scenario& scenario, Control control) {
    const auto side = std::ranges::find(scenario.sides, control, &SideEntry::control);
    if (side != scenario.sides.end()) return {side->name};
    return {scenario.sides.empty() ? special::everybodyWord : scenario.sides.front().name};
}

/// Adds a figure who arrives later, unless the side has one.
void keepSomeoneBack(Scenario& scenario, const std::string& sideName) {
    const auto side = std::ranges::find(scenario.sides, sideName, &SideEntry::name);
    if (side == scenario.sides.end() || std::ranges::any_of(side->figures, &FigureEntry::waiting)) return;
    const FigureEntry model = side->figures.empty() ? FigureEntry() : side->figures.back();
    addFigures(scenario, static_cast<SideId>(side - scenario.sides.begin()),
               {{.name = QObject::tr("Latecomer").toStdString(),
                 .class_ = model.class_,
                 .weapons = model.weapons,
                 .waiting = true}});
}

Scenario starters() { return readScenario(embeddedText("resources/special/starters.toml"), "starters"); }

/// Puts the scenario's own names into the starter's rule or victory.
Scenario withNamesFrom(Scenario& scenario, Scenario starter) {
    for (std::string* place : placeNamesIn(starter)) *place = somePlace(scenario);
    for (GroupNames* names : groupNamesIn(starter)) {
        if (!names->empty())
            *names = sidePlayedBy(scenario, names->front() == "{player}" ? Control::Human : Control::Acc);
    }
    return starter;
}

void addStarterRule(Scenario& scenario, const RuleEntry& starter) {
    RuleEntry rule = withNamesFrom(scenario, {.specialRules = {starter}}).specialRules.front();
    rule.name = unusedName(scenario.specialRules, rule.name);
    for (const EffectEntry& effect : rule.then) {
        if (effect.do_ == EffectKind::Arrive) keepSomeoneBack(scenario, effect.who.front());
    }
    scenario.specialRules.push_back(rule);
}

}  // namespace

std::string somePlace(Scenario& scenario) {
    if (scenario.places.empty()) {
        scenario.places.push_back({QObject::tr("the middle").toStdString(), scenario.table.size * 0.5});
    }
    return scenario.places.front().name;
}

std::vector<EntryStarter> ruleStarters() {
    std::vector<EntryStarter> all;
    for (const RuleEntry& rule : starters().specialRules) {
        all.push_back(
            {worded(Sentence::term(rule.name)), [rule](Scenario& scenario) { addStarterRule(scenario, rule); }});
    }
    return all;
}

std::vector<EntryStarter> victoryStarters() {
    std::vector<EntryStarter> all;
    for (VictoryEntry victory : starters().victories) {
        const QString name = worded(Sentence::term(std::exchange(victory.text, {})));
        const auto add = [victory](Scenario& scenario) {
            scenario.victories.push_back(withNamesFrom(scenario, {.victories = {victory}}).victories.front());
        };
        all.push_back({name, add});
    }
    return all;
}

}  // namespace lonestar
