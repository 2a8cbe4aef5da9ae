#include "app/words/simulation_words.h"

#include "app/words/odds_wording.h"
#include "core/analysis/balancing.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/goals/goal.h"

namespace lonestar {
namespace {

QString tieConditionCause(const Scenario& scenario, int ending) {
    const auto victories = static_cast<int>(scenario.victories.size());
    if (ending >= victories) {
        return SimulationWords::tr("The rule “%1” ends most of them.")
            .arg(QString::fromStdString(scenario.specialRules[ending - victories].name));
    }
    const QString text = QString::fromStdString(scenario.victories[ending].text).simplified();
    return text.isEmpty() ? SimulationWords::tr("Victory condition %1 ends most of them.").arg(ending + 1)
                          : SimulationWords::tr("Most of them end this way: “%1”").arg(text);
}

}  // namespace

QString SimulationWords::policy(const Setup& setup, const State& start) {
    const SideId player = playerSide(start);
    if (player == none) return {};
    const QString fighting = QString::fromStdString(setup.ruleSet->policy);
    if (!goals::hasGoals(setup, start, player)) return fighting;
    return fighting + ' ' + tr("When the victory conditions send them somewhere, they go.");
}

QString SimulationWords::stalled(const SimulationResult& result) {
    const auto share = [&](std::int64_t games) { return percentage(result.estimate(games).share); };
    if (result.unfinished == 0) return tr("The game stalls: %1 are ties").arg(share(result.ties));
    if (result.ties == 0) return tr("The game stalls: %1 are unfinished").arg(share(result.unfinished));
    return tr("The game stalls: %1 are ties or unfinished").arg(share(result.ties + result.unfinished));
}

QString SimulationWords::cause(const Setup& setup, const Stall& stall) {
    using enum StallCause;
    const QString side = stall.side == none ? QString() : QString::fromStdString(setup.sides[stall.side].name);
    switch (stall.cause) {
    case WalledOff: return tr("The side “%1” is walled off, wholly or in part, with no way to an enemy.").arg(side);
    case GoalCutOff: return tr("The side “%1” has no way to its goal. Check the doors and walls.").arg(side);
    case Idle:
        return tr("The side “%1” stays asleep, held or off the table. Check the rule that brings it in.").arg(side);
    case NeedsWord: return tr("A win waits for something that you declare, which a simulation never does.");
    case TimeLimit: return tr("The scenario’s time runs out before anybody has won.");
    case TieCondition: return tieConditionCause(*setup.scenario, stall.ending);
    case NobodyLeft: return tr("The sides fall or leave the table together.");
    case StillFighting: return tr("The fight is still going on at the round limit.");
    case Standoff: break;
    }
    return tr("The fighting dies down: those who are left cannot find or cannot hurt each other.");
}

}  // namespace lonestar
