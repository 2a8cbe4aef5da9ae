#include "core/rules/segments/melee.h"

#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/movement.h"

namespace lonestar::segments {
namespace {

namespace boots = bullets_and_boots;

void woundInMelee(Table& table, FigureId figure, FigureId by, int segment) {
    const boots::HarmTables& harm = tablesOf(table.setup).harm;
    boots::HitRolled rolled{.figure = by, .target = figure, .source = HarmSource::Melee};
    rolled.die = table.roll(inSegment(boots::woundDie, segment), by == nobody ? figure : by);
    rolled.area = harm.hits[rolled.die - 1].area;
    if (!table.state[figure].active()) return;
    boots::applyHit(table, harm, rolled, boots::hitOn(table.setup[figure], false, false, rolled.area, 1));
}

}  // namespace

int meleeSegment(int one, int other) { return std::max(1, (std::max(one, 0) + std::max(other, 0) + 1) / 2); }

bool strikesIn(const State& state, FigureId figure, int segment) {
    const FigureState& man = state[figure];
    if (man.engaged == nobody || fields(man).fought) return false;
    const FigureState& opponent = state[man.engaged];
    if (opponent.engaged == figure && man.engaged < figure && !fields(opponent).fought) return false;
    // He has turned to a second attacker, whose round against him is over.
    if (fields(opponent).fought && markOf(opponent) == figure) return false;
    return meleeSegment(numberOf(man), numberOf(opponent)) == segment;
}

bool countsAsUnarmed(const FigureState& man) { return numberOf(man) <= 0 || intentionOf(man) == Intention::Recover; }

boots::MeleeScore meleeScore(const Setup& setup, const State& state, FigureId figure, FigureId opponent, bool charged) {
    const Tables& tables = tablesOf(setup);
    const bool surprised = fields(state[figure]).reacting > 0 || (charged && state[figure].down);
    boots::MeleeScore score = boots::meleeModifiers(tables.harm, state, figure, surprised);
    if (countsAsUnarmed(state[figure])) score.edged = 0;
    if (numberOf(state[figure]) > std::max(0, numberOf(state[opponent]))) score.other += tables.higherCounter;
    return score;
}

void clash(Table& table, FigureId figure, FigureId target, int segment) {
    State& state = table.state;
    if (!boots::canBeAttacked(state, target) || state[target].safeFrom[state[figure].side]) return;
    if (state[figure].aloft != state[target].aloft) return;
    lone_star::noteAttack(table, tablesOf(table.setup).star, figure, target);
    if (!state[figure].active() || !state[target].active()) return;
    state[figure].engaged = target;
    if (state[target].engaged == nobody) state[target].engaged = figure;
    for (const FigureId id : {figure, target}) {
        halt(table, id);
        const Intention was = intentionOf(state[id]);
        if (was != Intention::Recover && was != Intention::BreakOff) intend(state[id], Intention::Melee);
    }
    strikeBlows(table, figure, segment, true);
}

void strikeBlows(Table& table, FigureId figure, int segment, bool firstRound) {
    State& state = table.state;
    const FigureId opponent = state[figure].engaged;
    const int bonus = tablesOf(table.setup).higherCounter;
    BlowsStruck blows{figure, opponent, numberOf(state[figure]), numberOf(state[opponent]), segment, firstRound, bonus};
    for (const FigureId id : {figure, opponent}) {
        if (countsAsUnarmed(state[id])) blows.unarmed.push_back(id);
        if (id != figure && state[id].engaged != figure) continue;
        fields(state[id]).fought = true;
        fields(state[id]).mark = state[id].engaged;
        if (intentionOf(state[id]) != Intention::BreakOff) state[id].acted = true;
    }
    table.report(blows);
    const FigureId loser = boots::diceOff(table, meleeScore(table.setup, state, figure, opponent),
                                          meleeScore(table.setup, state, opponent, figure, firstRound), segment);
    // Surprise counts in the first round only.
    fields(state[figure]).reacting = fields(state[opponent]).reacting = 0;
    fields(state[figure]).won = loser == opponent;
    fields(state[opponent]).won = loser == figure;
    if (loser != nobody) woundInMelee(table, loser, loser == figure ? opponent : figure, segment);
}

void breakOff(Table& table, FigureId figure, int segment) {
    FigureState& man = table.state[figure];
    const FigureId opponent = man.engaged;
    table.report(Finished{.figure = figure, .intention = Intention::BreakOff, .mark = opponent});
    woundInMelee(table, figure, nobody, segment);
    if (!man.active()) return;
    disengage(table.state, figure);
    intend(man, Intention::Move, opponent);
    setRoute(man, Route::Retreat, Tread::Run, tablesOf(table.setup).pace(Tread::Run));
}

}  // namespace lonestar::segments
