#include "app/screens/rule_editor/rule_starters.h"

#include <QObject>

#include "app/screens/rule_editor/entry_editor.h"
#include "core/roster/edits.h"
#include "core/rules/special/vocabulary.h"

namespace lonestar {
namespace {

using Is = ConditionKind;
using Do = EffectKind;

/// The player's side, or the first that is automatic.
CastNames sidePlayedBy(const Scenario& scenario, Control control) {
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

using RuleMaker = std::function<RuleEntry(Scenario&, const CastNames& ours, const CastNames& theirs)>;

EntryStarter ruleStarter(const QString& name, const RuleMaker& make) {
    return {name, [name, make](Scenario& scenario) {
                RuleEntry rule =
                    make(scenario, sidePlayedBy(scenario, Control::Human), sidePlayedBy(scenario, Control::Acc));
                rule.name = unusedName(scenario.specialRules, name.toStdString());
                scenario.specialRules.push_back(rule);
            }};
}

using VictoryMaker = std::function<VictoryEntry(Scenario&, const CastNames& ours, const CastNames& theirs)>;

EntryStarter victoryStarter(const QString& name, const VictoryMaker& make) {
    return {name, [make](Scenario& scenario) {
                const VictoryEntry victory =
                    make(scenario, sidePlayedBy(scenario, Control::Human), sidePlayedBy(scenario, Control::Acc));
                scenario.victories.push_back(victory);
            }};
}

}  // namespace

std::string somePlace(Scenario& scenario) {
    if (scenario.places.empty()) {
        scenario.places.push_back({QObject::tr("the middle").toStdString(), scenario.table.size * 0.5});
    }
    return scenario.places.front().name;
}

std::vector<EntryStarter> ruleStarters() {
    return {
        ruleStarter(QObject::tr("A reminder"),
                    [](Scenario&, const CastNames&, const CastNames&) -> RuleEntry {
                        return {.when = RuleTime::RoundStart,
                                .if_ = {{.is = Is::Round, .least = 3}},
                                .then = {{.do_ = Do::Say, .text = QObject::tr("The noon train is in.").toStdString()}}};
                    }),
        ruleStarter(QObject::tr("An alarm"),
                    [](Scenario&, const CastNames&, const CastNames& theirs) -> RuleEntry {
                        return {.if_ = {{.is = Is::Shot}},
                                .then = {{.do_ = Do::Wake, .who = theirs}, {.do_ = Do::Release, .who = theirs}}};
                    }),
        ruleStarter(QObject::tr("Reinforcements"),
                    [](Scenario& scenario, const CastNames&, const CastNames& theirs) -> RuleEntry {
                        keepSomeoneBack(scenario, theirs.front());
                        return {.when = RuleTime::Start, .wait = "d6", .then = {{.do_ = Do::Arrive, .who = theirs}}};
                    }),
        ruleStarter(QObject::tr("A morale test"),
                    [](Scenario&, const CastNames&, const CastNames& theirs) -> RuleEntry {
                        return {.when = RuleTime::RoundEnd,
                                .if_ = {{.is = Is::Dead, .who = theirs, .least = 2},
                                        {.is = Is::Roll, .dice = "d6", .least = 5}},
                                .then = {{.do_ = Do::Withdraw, .who = theirs}}};
                    }),
        ruleStarter(QObject::tr("Something to fetch"),
                    [](Scenario& scenario, const CastNames& ours, const CastNames&) -> RuleEntry {
                        return {.if_ = {{.is = Is::At, .who = ours, .place = somePlace(scenario)}},
                                .then = {{.do_ = Do::Give, .item = QObject::tr("the loot").toStdString()}}};
                    }),
        ruleStarter(QObject::tr("A way out"),
                    [](Scenario& scenario, const CastNames& ours, const CastNames&) -> RuleEntry {
                        return {.repeat = RuleRepeat::EachFigure,
                                .if_ = {{.is = Is::At, .who = ours, .place = somePlace(scenario)}},
                                .then = {{.do_ = Do::Withdraw}}};
                    }),
    };
}

std::vector<EntryStarter> victoryStarters() {
    return {
        victoryStarter(QObject::tr("Casualties"),
                       [](Scenario&, const CastNames& ours, const CastNames& theirs) -> VictoryEntry {
                           return {.winner = ours, .if_ = {{.is = Is::Out, .who = theirs, .all = true}}};
                       }),
        victoryStarter(QObject::tr("Holding out"),
                       [](Scenario&, const CastNames& ours, const CastNames&) -> VictoryEntry {
                           return {.winner = ours,
                                   .when = RuleTime::RoundEnd,
                                   .if_ = {{.is = Is::Round, .least = 8}, {.is = Is::Standing, .who = ours}}};
                       }),
        victoryStarter(QObject::tr("Taking a place"),
                       [](Scenario& scenario, const CastNames& ours, const CastNames&) -> VictoryEntry {
                           return {.winner = ours,
                                   .when = RuleTime::RoundEnd,
                                   .if_ = {{.is = Is::At, .who = ours, .place = somePlace(scenario)}}};
                       }),
        victoryStarter(QObject::tr("Getting away"),
                       [](Scenario&, const CastNames& ours, const CastNames&) -> VictoryEntry {
                           return {.winner = ours,
                                   .grade = Grade::MarginalWin,
                                   .if_ = {{.is = Is::Fled, .who = ours, .all = true}}};
                       }),
        victoryStarter(
            QObject::tr("A time limit"),
            [](Scenario&, const CastNames&, const CastNames&) -> VictoryEntry {
                return {.grade = Grade::Tie, .when = RuleTime::RoundEnd, .if_ = {{.is = Is::Round, .least = 12}}};
            }),
    };
}

}  // namespace lonestar
