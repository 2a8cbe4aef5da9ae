#include "core/rules/lone_shako/activation.h"

#include <algorithm>

#include "core/rules/common/initiative.h"
#include "core/rules/goals/goal.h"
#include "core/rules/lone_shako/behaviour.h"
#include "core/rules/lone_shako/command.h"
#include "core/rules/lone_shako/sequence.h"
#include "core/terrain/measures.h"

namespace lonestar::lone_shako {
namespace {

/// The activation's first question. Beside the miniatures the whole group's estimates shift with the answer.
Enemy lookTogether(Table& table, const Party& party) {
    State& state = table.state;
    const FigureId first = party.front();
    if (state[first].engaged != nobody) {
        table.pause(first);
        return {};
    }
    const Point before = state[first].at;
    const Enemy enemy = lookForEnemy(table, first);
    const Point shift = state[first].at - before;
    for (FigureId id = 0; !state.onMap && id < state.count(); ++id) {
        const bool grouped = state[id].side == state[first].side && fields(state[id]).group != 0 &&
                             fields(state[id]).group == fields(state[first]).group;
        if (id != first && grouped) state[id].at = state[id].at + shift;
    }
    return enemy;
}

/// An enemy as near to the party's first model as `passedOver`, at whom enough of it can fire; or nobody.
FigureId otherVolleyTarget(Table& table, const Tables& tables, const Party& party, FigureId passedOver) {
    Referee& referee = table.referee();
    const FigureId first = party.front();
    if (!worthAShot(tables, table.state, first, referee.leastRange(first, passedOver) - measures::tie)) return nobody;
    const FigureList others = table.state.where([&](FigureId other) {
        return other != passedOver && table.state.isFreeEnemy(first, other) &&
               referee.leastRange(first, other) <= referee.mostRange(first, passedOver) + measures::tie;
    });
    return referee.whichOne(
        {.kind = asks::volleyTarget, .figure = first, .other = passedOver}, others,
        [&](const State& state, Referee&, FigureId other) { return other == volleyTarget(tables, state, party); });
}

/// The first who has a shot at his nearest enemy leads it. `enemy` is the first model's. Returns those who fired.
Party fireVolley(Table& table, const Tables& tables, const Party& party, FigureId enemy) {
    const State& state = table.state;
    bool led = false;
    for (Party left = onTheirFeet(state, party); !led && couldVolley(tables, state, left); left.erase(left.begin())) {
        Actor first(table, tables, left.front(), 0);
        if (first.figure == party.front()) first.setEnemy(enemy);
        if (first.enemy() == nobody) continue;
        for (const bool tied : {false, true}) {
            const FigureId target = tied ? otherVolleyTarget(table, tables, left, first.enemy()) : first.enemy();
            const std::optional<double> range = target == nobody ? std::nullopt : first.shotAt(target);
            if (!range || !state.isEnemy(first.figure, target)) continue;
            led = true;
            Party firers = confirmedFirers(table, tables, left, target);
            // The player may have corrected the table at that question.
            if (state.isEnemy(first.figure, target) && couldVolley(tables, state, firers) &&
                worthAShot(tables, state, first.figure, *range)) {
                resolve(table, tables, {firers, target, false, false, *range});
                return firers;
            }
        }
    }
    return {};
}

/// Whether the player's model, in a simulation, has spent its activation on the scenario's goal.
bool pursueGoal(Actor& actor) {
    std::optional<goals::Goal> goal = goals::policyGoal(actor.table, actor.figure);
    if (!goal) return false;
    const FigureId enemy = goals::targetFor(actor.table, actor.figure, *goal, actor.enemy());
    actor.setEnemy(enemy);
    if (!goals::comesFirst(actor.state, *goal, enemy)) return false;
    while (actor.going() && goal->inches > 0 &&
           goals::headFor(actor.table, actor.figure, *goal, actor.tables.pace(actor.self)).inches > 0) {
        --actor.actions;
    }
    if (!actor.going() || goals::leaveIfDue(actor.table, actor.figure, *goal)) return true;
    if (enemy != nobody && actor.state.isFreeEnemy(actor.figure, enemy)) actor.shootIfWorthIt(enemy);
    actor.reload();
    return true;
}

void act(Actor& actor, SharedDice& shared, const Party& toOrder) {
    const int actions = actor.actions;
    if (standAndFight(actor) && !pursueGoal(actor)) {
        const bool ordered = !toOrder.empty() && giveOrder(actor, toOrder);
        if (keepsToGroup(actor)) {
            stayWithGroup(actor);
        } else if (!ordered && actor.going()) {
            followTable(actor, shared);
        }
    }
    if (actor.actions == actions && !actor.attacked) actor.table.report(Did{actor.figure, Deed::Wait});
}

}  // namespace

Party orderedParty(const State& state) {
    return state.where([&](FigureId id) { return fields(state[id]).ordered && !state[id].acted && state[id].alert(); });
}

void finishActivation(Table& table, const Party& party, bool turnover) {
    for (const FigureId member : party) {
        fields(table.state[member]).ordered = false;
        if (member != party.front()) spendTurn(table.state, member);
    }
    table.endTurn(party.front());
    if (!turnover) return;
    table.report(Did{party.front(), Deed::Turnover});
    for (FigureState& figure : table.state.figures) {
        if (figure.side != table.state[party.front()].side) continue;
        figure.acted = true;
        fields(figure).ordered = false;
    }
}

void activateAutomatic(Table& table, const Tables& tables, FigureId figure, const Party& toOrder) {
    State& state = table.state;
    const bool ordered = fields(state[figure]).ordered;
    const Party party = ordered ? inOrderOfAction(tables, orderedParty(state)) : skirmishParty(tables, state, figure);
    table.beginTurn(party.front());
    const bool looked = state[party.front()].engaged == nobody;
    const Enemy enemy = lookTogether(table, party);
    // The player may have put the zones right since the last activation.
    noteZones(tables, state, state[figure].side);
    int rank = table.listening() ? rankOf(tables, state, figure) : 0;
    // Beside the miniatures the player's word on the group outweighs the estimates.
    if (rank > 0 && tables[figure].leader) rank = toOrder.empty() ? commandersStep : groupOrderStep;
    const Activated rolled = activate(table, tables, party, rank);
    table.shareTurn();
    const int group = fields(state[figure]).group;
    const Party rankAndFileBefore = rankAndFile(tables, state, figure);

    // Only the carrier of a turnover uses a lone success.
    const std::size_t acting = rolled.actions == 0 ? 0 : (rolled.turnover() ? 1 : party.size());
    if (acting == 1 && party.size() > 1) table.report(Did{party.front(), Deed::Carrier});
    const bool volleyOrdered = acting > 1 && ordered && fields(state).volleyOrdered;
    const Point stood = enemy.figure == nobody ? Point{} : state[enemy.figure].at;
    const Party firers = volleyOrdered ? fireVolley(table, tables, party, enemy.figure) : Party();
    // The first model looks again only if the volley has removed his enemy or driven him back.
    const bool sameEnemy =
        firers.empty() || enemy.figure == nobody || (state[enemy.figure].active() && state[enemy.figure].at == stood);
    SharedDice shared{.party = {party.begin(), party.begin() + static_cast<int>(acting)}};
    for (std::size_t index = 0; index < acting; ++index) {
        if (!state[party[index]].active()) continue;
        const bool volley = std::ranges::count(firers, party[index]) > 0;
        Actor actor(table, tables, party[index], rolled.actions - static_cast<int>(volley));
        actor.attacked = volley;
        if (index == 0 && looked && sameEnemy) actor.setEnemy(enemy.figure);
        // After a turnover nobody could carry an order out.
        act(actor, shared, rolled.turnover() ? Party() : toOrder);
    }
    if (!tables[figure].commanding && rolled.actions > 0) bringCommandersAlong(table, tables, rankAndFileBefore, group);
    finishActivation(table, party, rolled.turnover());
}

}  // namespace lonestar::lone_shako
