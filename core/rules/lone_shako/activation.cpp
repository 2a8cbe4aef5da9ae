#include "core/rules/lone_shako/activation.h"

#include <algorithm>

#include "core/rules/common/initiative.h"
#include "core/rules/goals/goal.h"
#include "core/rules/lone_shako/behaviour.h"
#include "core/rules/lone_shako/command.h"
#include "core/rules/lone_shako/sequence.h"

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

/// The first who has a shot at his nearest enemy leads it. `enemy` is the first model's. Returns those who fired.
Party fireVolley(Table& table, const Tables& tables, const Party& party, Enemy enemy) {
    const State& state = table.state;
    for (Party left = onTheirFeet(state, party); couldVolley(tables, state, left); left.erase(left.begin())) {
        const FigureId first = left.front();
        if (first != party.front()) {
            Actor next(table, tables, first, 0);
            const std::optional<double> range = next.enemy() == nobody ? std::nullopt : next.shotAt(next.enemy());
            enemy.figure = range ? next.enemy() : nobody;
            enemy.range = range.value_or(0);
        }
        if (enemy.figure == nobody || !state.isEnemy(first, enemy.figure) ||
            !worthAShot(tables, state, first, enemy.range) || !table.referee().sees(first, enemy.figure)) {
            continue;
        }
        Party firers = confirmedFirers(table, tables, left, enemy.figure);
        if (!state.isEnemy(first, enemy.figure) || !couldVolley(tables, state, firers) ||
            !worthAShot(tables, state, first, enemy.range)) {
            break;
        }
        resolve(table, tables, {firers, enemy.figure, false, false, enemy.range});
        return firers;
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
    const Party firers = volleyOrdered ? fireVolley(table, tables, party, enemy) : Party();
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
