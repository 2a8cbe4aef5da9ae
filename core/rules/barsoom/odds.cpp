#include "core/rules/barsoom/odds.h"

#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/melee.h"
#include "core/rules/barsoom/turns.h"
#include "core/rules/lone_star/consult.h"

namespace lonestar::barsoom {
namespace {

double passChance(const Die& die, int needed) {
    int faces = 0;
    for (int face = 1; face <= die.sides; ++face) faces += Check{face, needed}.passed() ? 1 : 0;
    return static_cast<double>(faces) / die.sides;
}

std::vector<Chance> shotChances(const Setup& setup, const State& state, FigureId figure, const Answer& draft) {
    const Tables& tables = tablesOf(setup);
    const FigureId target = draft.target();
    const Arm& gun = tables.arm(figure, draft.weapon);
    const double range = state.onMap ? state.range(figure, target) : draft.distance;
    const double harms = range > gun.range ? 0
                                           : passChance(shootDie, shootSkill(tables, state, figure)) *
                                                 (1 - passChance(strengthDie, tables[target].strength));
    // By the number of shots that harm. The firing stops when he falls, so later ones change nothing.
    std::vector<double> ways(draft.amount + 1);
    ways[0] = 1;
    for (int shot = 1; shot <= draft.amount; ++shot) {
        for (int count = shot; count >= 0; --count)
            ways[count] = ways[count] * (1 - harms) + (count > 0 ? ways[count - 1] * harms : 0);
    }
    std::vector<Chance> chances{{"wounded", target}, {"out", target}, {"dead", target}};
    const int before = woundsLeft(tables, state, target);
    int left = before;
    for (const double way : ways) {
        chances[0].value += left < before ? way : 0;
        chances[1].value += left <= 0 ? way : 0;
        chances[2].value += left < 0 ? way : 0;
        if (left > 0) left = woundsAfter(left, gun.shotDamage, setup[target].killedBy);
    }
    return chances;
}

/// Later blows depend on what the two choose to do next, so only the first is followed through.
std::vector<Chance> blowChances(const Setup& setup, const State& state, FigureId figure, int slot, FigureId target) {
    const Tables& tables = tablesOf(setup);
    const double hits = passChance(fightDie, fightSkill(tables, state, figure));
    const int damage = tables.arm(figure, slot).blowDamage;
    const int left = woundsLeft(tables, state, target);
    const int points = state[target].asleep ? 0 : pointsOf(state, target);
    if (points > 0 && state[target].control == Control::Human) return {{"hit", target, hits}};
    double lands = woundsAfter(left, damage, setup[target].killedBy) < left ? hits : 0;
    if (points > 0) {
        const bool steps = prefersToWithdraw(points, defenceCost(tables, state, target), left, damage);
        // Whether he has room to step back is not known until he tries.
        if (steps) return {{"hit", target, hits}};
        lands *= 1 - passChance(dodgeDie, tables[target].dodge);
    }
    return {{"hit", target, hits}, {"first-blow", target, lands}};
}

}  // namespace

std::vector<Chance> chancesFor(const OddsQuery& query) {
    const Setup& setup = query.table.setup;
    const State& state = query.table.state;
    const Tables& tables = tablesOf(setup);
    const Answer& draft = query.draft;
    const FigureId figure = query.question.figure;
    if (figure == nobody) return {};
    if (draft.verb == "shoot") return shotChances(setup, state, figure, draft);
    if (draft.verb == "attack") {
        return blowChances(setup, state, figure, draft.weapon,
                           draft.targets.empty() ? query.question.other : draft.target());
    }
    if (draft.verb == "defend") return {{"holds", figure, passChance(dodgeDie, tables[figure].dodge)}};
    if (draft.verb == "enemy") {
        return lone_star::noteChances(tables.acc, state, figure, accRow(tables, state, figure),
                                      accRange(tables, draft.distance));
    }
    if (draft.verb == "proceed" && state[figure].status == Status::Incapacitated) {
        return {{"recovers", figure, passChance(recoveryDie, tables.recoveryRoll)}};
    }
    return {};
}

}  // namespace lonestar::barsoom
