#include "core/referee/sketch_table.h"
#include "core/rules/common/choices.h"
#include "core/rules/goals/goal.h"
#include "core/rules/tactics/situation.h"

// The side's goal, as core/rules/goals finds it.
namespace lonestar::tactics {
namespace {

using goals::Goal;
using goals::Purpose;

Motive motiveFor(const Goal& goal) {
    if (goal.why == Purpose::KeepClear) return Motive::KeepsClear;
    if (goal.why == Purpose::Escort) return Motive::Escorts;
    return goal.inches <= 0 ? Motive::HoldsGoal : Motive::PursuesGoal;
}

std::optional<Tactic> pursueOn(Table& map, const Situation& now, const Gunnery& gunnery, Enemy& enemy) {
    const std::optional<Goal> goal = goals::goalOf(map, now.figure);
    if (!goal) return std::nullopt;
    if (goal->leaves && canLeaveTable(map, now.figure)) return Tactic{.why = Motive::Leaves, .way = Way::Leave};
    const bool afterEnemy = goal->other != nobody && now.state.isEnemy(now.figure, goal->other);
    if (goal->why == Purpose::Hunt && enemy.figure != nobody) {
        const FigureId target = goals::targetFor(map, now.figure, *goal, enemy.figure);
        if (target != enemy.figure && seesBesides(now, target, enemy))
            enemy = {target, now.state.range(now.figure, target)};
        return std::nullopt;
    }
    // Only the player knows where a man is whom nobody sees.
    if (afterEnemy && !now.mind.policy && !seesBesides(now, goal->other, enemy)) return std::nullopt;
    Tactic tactic{.why = motiveFor(*goal), .enemy = enemy, .attack = now.mayFireAt(enemy), .about = goal->other};
    if (goal->inches <= 0) return tactic;
    if (tactic.attack && !goals::pressesOn(now.state, *goal, enemy.figure) && enemy.range <= gunnery.arms().reach) {
        tactic.why = Motive::FiresInRange;
        tactic.about = nobody;
        return tactic;
    }
    const std::optional<Route> way = goal->hurries || enemy.figure != nobody ? std::nullopt : now.wayTo(goal->at);
    tactic.way = Way::Spot;
    tactic.errand = way ? now.untilSighting(*way, gunnery.stride(now.figure, true)) : Errand{goal->at};
    tactic.errand.place = goal->place;
    tactic.errand.hurries = true;
    tactic.errand.mounts = goal->why == Purpose::Escape;
    tactic.errand.leaves = goal->leaves;
    return tactic;
}

}  // namespace

std::optional<Tactic> pursueGoal(const Situation& now, const Gunnery& gunnery, Enemy& enemy) {
    if (!now.table.setup.script) return std::nullopt;
    if (now.state.onMap) return pursueOn(now.table, now, gunnery, enemy);
    SketchTable sketch(now.table);
    return pursueOn(sketch, now, gunnery, enemy);
}

}  // namespace lonestar::tactics
