#include "core/rules/tactics/tactics.h"

#include "core/rules/common/plans.h"
#include "core/rules/tactics/situation.h"
#include "core/table/traces.h"

namespace lonestar::tactics {
namespace {

Tactic followsPlan(const Situation& now, Enemy enemy, const Plan& plan) {
    return {.why = Motive::FollowsPlan,
            .way = Way::Plan,
            .enemy = enemy,
            .attack = enemy.figure != nobody && now.mayFireAt(enemy),
            .errand = {.hurries = plan.escape}};
}

/// A man who is running away can wait, while another in sight still fights.
Enemy nearestFighter(const Situation& now, Enemy nearest) {
    if (nearest.figure == nobody || !now.state[nearest.figure].runaway()) return nearest;
    Enemy fighter;
    for (const FigureId other : now.state.ids()) {
        const double range = now.state.range(now.figure, other);
        if (!now.state[other].runaway() && (fighter.figure == nobody || range < fighter.range) &&
            seesBesides(now, other, nearest))
            fighter = {other, range};
    }
    return fighter.figure == nobody ? nearest : fighter;
}

Tactic choose(const Situation& now, const Gunnery& gunnery, Enemy enemy) {
    const Plan* plan = planOf(now.table, now.figure);
    const bool bound = plan != nullptr && (plan->always || plan->escape);
    // The player is not held to the plan that a scenario suggests for his figures.
    if (bound && !now.mind.policy) return followsPlan(now, enemy, *plan);
    const FigureId nearest = enemy.figure;
    if (std::optional<Tactic> errand = pursueGoal(now, gunnery, enemy)) return *errand;
    if (bound && enemy.figure == nearest) return followsPlan(now, enemy, *plan);
    if (now.mind.wits == Wits::Deadly) {
        if (std::optional<Tactic> best = calculate(now, gunnery, enemy)) return *best;
    }
    return enemy.figure == nobody ? seek(now, gunnery) : fight(now, gunnery, enemy);
}

void explain(const Situation& now, const Tactic& tactic) {
    now.table.report(Reasoned{.figure = now.figure,
                              .wits = now.mind.wits,
                              .why = tactic.why,
                              .about = tactic.about == nobody ? tactic.enemy.figure : tactic.about,
                              .plan = now.self.plan});
}

}  // namespace

Tactic think(Table& table, const Gunnery& gunnery, FigureId figure, Enemy nearest, const Mind& mind) {
    if (nearest.figure != nobody && table.setup.traces) noteSighting(table, figure, nearest.figure);
    const Situation now(table, figure, mind);
    Tactic tactic = choose(now, gunnery, nearestFighter(now, nearest));
    explain(now, tactic);
    return tactic;
}

Tactic searchTable(Table& table, FigureId figure) {
    const Situation now(table, figure, {.wits = Wits::Book});
    Tactic tactic = sweep(now, 0);
    tactic.attack = false;
    explain(now, tactic);
    return tactic;
}

Enemy enemyAfterMove(Table& table, FigureId figure, Enemy meant) {
    Referee& referee = table.referee();
    if (meant.figure != nobody && table.state.isFreeEnemy(figure, meant.figure)) {
        if (const std::optional<double> range = referee.look(figure, meant.figure)) return {meant.figure, *range};
    }
    const Sighting sighting = referee.nearestEnemy(figure);
    if (sighting.nearest.empty()) return {};
    if (table.setup.traces) noteSighting(table, figure, sighting.nearest.front());
    return {sighting.nearest.front(), sighting.range};
}

}  // namespace lonestar::tactics
