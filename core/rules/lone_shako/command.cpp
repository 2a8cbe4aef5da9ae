#include "core/rules/lone_shako/command.h"

#include <algorithm>

namespace lonestar::lone_shako {
namespace {

/// In base contact with a friend, on the side away from the enemy.
Point spotBehind(const State& state, FigureId friendly) {
    const FigureId enemy = lone_star::nearestEnemyAnywhere(state, friendly);
    const Point back = enemy == nobody ? state[friendly].facing * -1 : direction(state[enemy].at, state[friendly].at);
    return state[friendly].at + back * baseContact;
}

Move moveBehind(const State& state, FigureId friendly) {
    return {.heading = Heading::ToPoint, .other = friendly, .point = spotBehind(state, friendly), .quiet = true};
}

FigureId nearestOf(const State& state, FigureId figure, const Party& party) {
    return std::ranges::min(party, {},
                            [&](FigureId member) { return squaredDistance(state[figure].at, state[member].at); });
}

/// The friend behind whom the most others would be in the command zone.
FigureId friendToStandBy(const Actor& commander) {
    const State& state = commander.state;
    const Tables& tables = commander.tables;
    Party friends;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].active() && state[id].side == commander.self.side && !tables[id].commanding)
            friends.push_back(id);
    }
    if (friends.empty()) return nobody;
    const double reach = tables.distance.longWay - baseContact;
    return std::ranges::min(friends, {}, [&](FigureId one) {
        const auto near = std::ranges::count_if(
            friends, [&](FigureId other) { return squaredDistance(state[one].at, state[other].at) <= reach * reach; });
        return std::pair(-near, squaredDistance(state[one].at, commander.self.at));
    });
}

/// Spends actions on getting behind a friend, and joins his group on reaching him. Whether it moved.
bool goBehind(Actor& commander, FigureId friendly, int mostActions, Deed why) {
    const Point spot = spotBehind(commander.state, friendly);
    bool moved = false;
    for (; mostActions > 0 && distance(commander.self.at, spot) > baseContact / 2; --mostActions) {
        if (!commander.move(moveBehind(commander.state, friendly))) break;
        moved = true;
    }
    if (moved) commander.table.report(Did{commander.figure, why, {friendly}});
    if (distance(commander.self.at, spot) <= baseContact)
        commander.self.counters[Group] = commander.state[friendly].counters[Group];
    return moved;
}

bool commands(const Actor& leader, const Party& party) {
    const State& state = leader.state;
    return std::ranges::all_of(party, [&](FigureId member) {
        const bool toggled =
            state[member].counters[InZone] != 0 || state[member].counters[Group] == leader.self.counters[Group];
        return (!state.onMap && toggled) || state.range(leader.figure, member) <= leader.tables.distance.longWay;
    });
}

bool hasVolleyTarget(Actor& leader, const Party& party) {
    Referee& referee = leader.table.referee();
    const FigureId enemy =
        leader.state.onMap ? lone_star::nearestEnemyAnywhere(leader.state, party[0]) : leader.enemy.figure;
    return enemy != nobody && leader.state[enemy].engaged == nobody && referee.sees(party[0], enemy) &&
           worthAShot(leader.tables, leader.state, party[0], leader.state.range(party[0], enemy));
}

}  // namespace

std::optional<Point> spotToLeadFrom(const Actor& commander) {
    const FigureId friendly = friendToStandBy(commander);
    return friendly == nobody ? std::nullopt : std::optional(spotBehind(commander.state, friendly));
}

void leadFromBehind(Actor& commander) { goBehind(commander, friendToStandBy(commander), 1, Deed::Lead); }

void markOrdered(Table& table, FigureId leader, const Party& party, bool volley) {
    for (const FigureId member : party) table.state[member].counters[Ordered] = 1;
    table.state.counters[VolleyOrdered] = static_cast<int>(volley);
    if (table.listening())
        table.report(Did{leader, volley ? Deed::OrderVolley : Deed::Order, {party.begin(), party.end()}});
}

bool giveOrder(Actor& leader) {
    const Tables& tables = leader.tables;
    State& state = leader.state;
    const Party party = groupToOrder(tables, state, leader.figure);
    if (party.empty()) return false;
    const bool volley = couldVolley(tables, state, party) && hasVolleyTarget(leader, party);
    // To a skirmishing group he orders nothing but a volley.
    if (!volley &&
        std::ranges::all_of(party, [&](FigureId member) { return tables[member].twin == tables[party[0]].twin; }))
        return false;

    const FigureId nearest = nearestOf(state, leader.figure, party);
    while (!commands(leader, party) && leader.actions > 1 && goBehind(leader, nearest, 1, Deed::Lead)) {
    }
    if (!commands(leader, party)) return false;
    --leader.actions;
    for (const FigureId member : party) state[member].counters[InZone] = 1;
    markOrdered(leader.table, leader.figure, party, volley);
    if (leader.self.counters[Group] != state[nearest].counters[Group])
        goBehind(leader, nearest, leader.actions, Deed::ChangeGroup);
    return true;
}

void stayWithGroup(Actor& commander) {
    State& state = commander.state;
    const Party party = rankAndFile(commander.tables, state, commander.figure);
    const FigureId enemy = commander.enemy.figure;
    if (party.empty()) return;
    const auto screens = [&](FigureId member) {
        return state.range(member, enemy) < state.range(commander.figure, enemy);
    };
    if (enemy != nobody && std::ranges::none_of(party, screens))
        goBehind(commander, nearestOf(state, commander.figure, party), 1, Deed::Shelter);

    const bool groupIsDone = std::ranges::all_of(party, [&](FigureId member) { return state[member].acted; });
    for (FigureId other = 0; groupIsDone && commander.going() && other < state.count(); ++other) {
        const FigureState& candidate = state[other];
        if (candidate.side != commander.self.side || candidate.acted || commander.tables[other].commanding ||
            rankAndFile(commander.tables, state, other).size() < 2) {
            continue;
        }
        if (distance(commander.self.at, spotBehind(state, other)) <=
                commander.actions * commander.tables.pace(commander.self) &&
            goBehind(commander, other, commander.actions, Deed::ChangeGroup)) {
            return;
        }
    }
    if (enemy != nobody && state.isEnemy(commander.figure, enemy) &&
        commander.table.referee().sees(commander.figure, enemy) &&
        worthAShot(commander.tables, state, commander.figure, state.range(commander.figure, enemy))) {
        commander.shoot(enemy, state.range(commander.figure, enemy), commander.actions >= commander.tables.cost.aim);
    }
    if (commander.going()) commander.reload();
}

void bringCommandersAlong(Table& table, const Tables& tables, const Party& party, int group) {
    State& state = table.state;
    Party movers;
    std::ranges::copy_if(party, std::back_inserter(movers),
                         [&](FigureId member) { return state[member].moved && state[member].active(); });
    if (group == 0 || 2 * movers.size() <= party.size()) return;
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& commander = state[id];
        if (!tables[id].commanding || commander.side != state[party[0]].side || commander.counters[Group] != group ||
            !commander.alert() || commander.down || commander.engaged != nobody) {
            continue;
        }
        Move move = moveBehind(state, nearestOf(state, id, movers));
        if (state.range(id, move.other) <= 1.5 * baseContact) continue;
        move.inches =
            std::min(diceCount * tables.pace(commander), distance(commander.at, move.point) * (state.onMap ? 2 : 1));
        if (table.move(id, move).inches > 0) table.report(Did{id, Deed::Follow, {move.other}});
    }
}

}  // namespace lonestar::lone_shako
