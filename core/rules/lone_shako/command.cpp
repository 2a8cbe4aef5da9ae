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
    double inches = 0;
    bool there = distance(commander.self.at, spot) <= baseContact / 2;
    for (; mostActions > 0 && !there; --mostActions) {
        const Travel travel = commander.move(moveBehind(commander.state, friendly));
        if (travel.inches <= 0) break;
        inches += travel.inches;
        there = travel.arrived || distance(commander.self.at, spot) <= baseContact / 2;
    }
    const bool moved = inches > 0;
    if (moved) commander.table.report(Did{commander.figure, why, {friendly}, there ? 0 : inches});
    if (distance(commander.self.at, spot) <= baseContact)
        commander.self.counters[Group] = commander.state[friendly].counters[Group];
    return moved;
}

bool commands(const Actor& leader, const Party& party) {
    const State& now = leader.state;
    const FigureId figure = leader.figure;
    const double reach = leader.tables.distance.longWay;
    const auto toggled = [&](FigureId member) {
        return now[member].counters[InZone] != 0 || now[member].counters[Group] == leader.self.counters[Group];
    };
    if (!now.onMap && std::ranges::all_of(party, toggled)) return true;
    Referee& referee = leader.table.referee();
    if (std::ranges::any_of(party, [&](FigureId member) { return referee.leastRange(figure, member) > reach; }))
        return false;
    return referee.whether(
        {.kind = "in-command", .figure = figure, .other = party.front()}, [&](const State& state, Referee&) {
            return std::ranges::all_of(party, [&](FigureId member) { return state.range(figure, member) <= reach; });
        });
}

bool hasVolleyTarget(Actor& leader, const Party& party) {
    const Sighting sighting = leader.table.referee().nearestEnemy(party[0]);
    return !sighting.nearest.empty() && worthAShot(leader.tables, leader.state, party[0], sighting.range);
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
    while (!commands(leader, party)) {
        if (leader.actions <= 1 || !goBehind(leader, nearest, 1, Deed::Lead)) return false;
    }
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
    const FigureId enemy = commander.enemy();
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
    if (commander.going() && enemy != nobody && state.isEnemy(commander.figure, enemy)) {
        if (const std::optional<double> range = commander.shotAt(enemy))
            commander.shoot(enemy, *range, commander.actions >= commander.tables.cost.aim);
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
        const double inches = table.move(id, move).inches;
        const bool there = distance(commander.at, move.point) <= baseContact;
        if (inches > 0) table.report(Did{id, Deed::Follow, {move.other}, there ? 0 : inches});
    }
}

}  // namespace lonestar::lone_shako
