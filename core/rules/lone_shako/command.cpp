#include "core/rules/lone_shako/command.h"

#include <algorithm>

#include "core/rules/common/nearest.h"
#include "core/terrain/stretch.h"
#include "core/terrain/terrain.h"

namespace lonestar::lone_shako {
namespace {

/// In base contact with a friend, on the side away from this enemy, or else from the friend's nearest.
Point spotBehind(const State& state, FigureId friendly, FigureId enemy = nobody) {
    if (enemy == nobody) enemy = nearestEnemyAnywhere(state, friendly);
    const Point back = enemy == nobody ? state[friendly].facing * -1 : direction(state[enemy].at, state[friendly].at);
    return state[friendly].at + back * baseContact;
}

Move moveBehind(const State& state, FigureId friendly, FigureId enemy = nobody) {
    return {.heading = Heading::ToPoint, .other = friendly, .point = spotBehind(state, friendly, enemy), .quiet = true};
}

/// Whether so many actions take him to the spot by the way that he must go, and he would find it free.
bool canGetTo(const Actor& commander, const State& state, Point spot, int actions) {
    const FigureState& self = state[commander.figure];
    const double reach = actions * commander.tables.pace(self) * state.movement;
    const auto inTheWay = [&](const FigureState& other) {
        return &other != &self && other.active() && other.aloft == self.aloft &&
               distance(other.at, spot) < baseContact * 0.75;
    };
    if (distance(self.at, spot) > reach || std::ranges::any_of(state.figures, inTheWay)) return false;
    const Setup& setup = commander.table.setup;
    const auto way =
        setup.terrain->path(clampedToTable(self.at, setup.tableSize), clampedToTable(spot, setup.tableSize),
                            self.mounted ? Gait::Mounted : Gait::Foot);
    return way && distance(way->end(), spot) <= baseContact / 2 && setup.terrain->advance(*way).cost <= reach;
}

/// Of those who have the most of the party within `reach`, the nearest to the commander.
FigureId centreOf(const State& state, const Party& party, double reach, FigureId commander) {
    return std::ranges::min(party, {}, [&](FigureId one) {
        const auto near = std::ranges::count_if(
            party, [&](FigureId other) { return squaredDistance(state[one].at, state[other].at) <= reach * reach; });
        return std::pair(-near, squaredDistance(state[one].at, state[commander].at));
    });
}

Party friendsToLead(const Actor& commander) {
    return commander.state.where([&](FigureId id) {
        const FigureState& model = commander.state[id];
        return model.active() && model.side == commander.self.side && !commander.tables[id].commanding;
    });
}

/// The friend behind whom the most others would be in the command zone.
FigureId friendToStandBy(Actor& commander, const Party& friends) {
    const double reach = commander.tables.distance.longWay - baseContact;
    const auto isBest = [&](const State& state, Referee&, FigureId candidate) {
        return candidate == centreOf(state, friends, reach, commander.figure);
    };
    return commander.table.referee().whichOne(
        {.kind = asks::standBy, .figure = commander.figure, .settled = friends.size() == 1, .somebody = true}, friends,
        isBest);
}

bool standsBehind(Actor& commander, FigureId friendly) {
    Referee& referee = commander.table.referee();
    return referee.leastRange(commander.figure, friendly) <= touching &&
           referee.whether({.kind = asks::behind, .figure = commander.figure, .other = friendly},
                           [&](const State& state, Referee&) {
                               return state.range(commander.figure, friendly) <= touching &&
                                      distance(state[commander.figure].at, spotBehind(state, friendly)) <= baseContact;
                           });
}

/// Spends actions on getting behind a friend, leaving any other group, and joins his on reaching him.
/// `seenBy` is an enemy to whom he is exposed, however near the spot he is. Whether it moved.
bool goBehind(Actor& commander, FigureId friendly, int mostActions, Deed why, FigureId seenBy = nobody) {
    if (friendly == nobody) return false;
    double inches = 0;
    bool there = seenBy == nobody && standsBehind(commander, friendly);
    for (; mostActions > 0 && !there; --mostActions) {
        Move move = moveBehind(commander.state, friendly, seenBy);
        move.within = touching - baseContact;
        const Travel travel = commander.move(move);
        there = travel.arrived;
        if (travel.inches <= 0) break;
        inches += travel.inches;
    }
    const bool moved = inches > 0;
    if (moved) commander.table.report(Did{commander.figure, why, {friendly}, there ? 0 : inches});
    int& group = fields(commander.self).group;
    int& friendsGroup = fields(commander.state[friendly]).group;
    // One friend is group enough.
    if (moved && there && friendsGroup == 0 && fitForGroup(commander.state[friendly]))
        friendsGroup = unusedGroup(commander.state, commander.self.side);
    if (there) group = friendsGroup;
    if (moved && group != friendsGroup) group = 0;
    return moved;
}

/// In the front row: no base of his group lies on the line from the enemy.
bool isExposed(Actor& commander, const Party& party, FigureId enemy) {
    return commander.table.referee().whether(
        {.kind = asks::frontRank, .figure = commander.figure, .other = enemy}, [&](const State& state, Referee&) {
            return std::ranges::none_of(party, [&](FigureId member) {
                const Point at = state[member].at;
                return distance(at, nearestOnSegment(state[commander.figure].at, state[enemy].at, at)) <=
                       baseContact / 2;
            });
        });
}

/// The nearest of his group behind whom one move would hide him.
FigureId friendToHideBehind(Actor& commander, const Party& party, FigureId enemy) {
    const auto isNearest = [&](const State& state, Referee&, FigureId candidate) {
        const auto hides = [&](FigureId one) { return canGetTo(commander, state, spotBehind(state, one, enemy), 1); };
        const auto range = [&](FigureId one) { return state.range(commander.figure, one); };
        return hides(candidate) && std::ranges::none_of(party, [&](FigureId other) {
                   return range(other) < range(candidate) && hides(other);
               });
    };
    return commander.table.referee().whichOne({.kind = asks::shelter, .figure = commander.figure, .other = enemy},
                                              party, isNearest);
}

/// A model of a group that has yet to act, behind whom he could get with the actions that he has.
FigureId freshGroupInReach(Actor& commander) {
    const State& now = commander.state;
    const double reach = commander.actions * commander.tables.pace(commander.self) * now.movement;
    const Party fresh = those(friendsToLead(commander), [&](FigureId other) {
        return !now[other].acted && rankAndFile(commander.tables, now, other).size() >= 2 &&
               commander.table.referee().leastRange(commander.figure, other) <= reach + baseContact + 0.01;
    });
    return commander.table.referee().whichOne({.kind = asks::freshGroup, .figure = commander.figure}, fresh,
                                              [&](const State& state, Referee&, FigureId other) {
                                                  return canGetTo(commander, state, spotBehind(state, other),
                                                                  commander.actions);
                                              });
}

bool commands(const Actor& leader, const Party& party) {
    const State& now = leader.state;
    const FigureId figure = leader.figure;
    const double reach = leader.tables.distance.longWay;
    const auto toggled = [&](FigureId member) { return fields(now[member]).inZone; };
    // A sheet does not say whose zone it is.
    const bool soleLeader = std::ranges::none_of(leader.tables.leaders, [&](FigureId other) {
        return other != figure && now[other].active() && now[other].side == leader.self.side;
    });
    if (!now.onMap && soleLeader && std::ranges::all_of(party, toggled)) return true;
    Referee& referee = leader.table.referee();
    if (std::ranges::any_of(party, [&](FigureId member) { return referee.leastRange(figure, member) > reach; }))
        return false;
    return referee.whether(
        {.kind = asks::inCommand, .figure = figure, .other = party.front()}, [&](const State& state, Referee&) {
            return std::ranges::all_of(party, [&](FigureId member) { return state.range(figure, member) <= reach; });
        });
}

/// Whether the actions that the order leaves him, spent on going behind `centre`, bring all of the party within Long.
bool couldReachToOrder(const Actor& leader, const Party& party, FigureId centre) {
    const Setup& setup = leader.table.setup;
    const Query query{.kind = asks::orderReach,
                      .figure = leader.figure,
                      .subject = std::to_string(leader.actions - 1),
                      .other = centre};
    return leader.table.referee().whether(query, [&](const State& state, Referee&) {
        const FigureState& self = state[leader.figure];
        const auto way = setup.terrain->path(clampedToTable(self.at, setup.tableSize),
                                             clampedToTable(spotBehind(state, centre), setup.tableSize),
                                             self.mounted ? Gait::Mounted : Gait::Foot);
        if (!way) return false;
        const double reach = (leader.actions - 1) * leader.tables.pace(self) * state.movement;
        const Point end = setup.terrain->advance(*way, reach).walked.end();
        return std::ranges::all_of(party, [&](FigureId member) {
            return State::rounded(distance(end, state[member].at)) <= leader.tables.distance.longWay;
        });
    });
}

bool hasVolleyTarget(Actor& leader, const Party& party) {
    const Tables& tables = leader.tables;
    const State& state = leader.state;
    for (Party left = inOrderOfAction(tables, onTheirFeet(state, party)); couldVolley(tables, state, left);
         left.erase(left.begin())) {
        const Sighting sighting = leader.table.referee().nearestEnemy(left.front());
        if (sighting.nearest.empty() || !worthAShot(tables, state, left.front(), sighting.range)) continue;
        return std::ranges::any_of(sighting.nearest, [&](FigureId target) {
            return worthAShot(tables, state, left.front(), leader.table.referee().leastRange(left.front(), target)) &&
                   couldVolley(tables, state, confirmedFirers(leader.table, tables, left, target));
        });
    }
    return false;
}

/// Those of the party who have moved, if they are most of it.
Party movingMajority(const State& state, const Party& party) {
    const Party movers = those(party, [&](FigureId member) { return state[member].moved && state[member].active(); });
    return 2 * movers.size() > party.size() ? movers : Party();
}

/// One in the largest part of the movers, or nobody if the commander is still with him.
FigureId friendToFollow(Table& table, const Tables& tables, FigureId commander, const Party& movers) {
    return table.referee().whichOne({.kind = asks::follow, .figure = commander}, movers,
                                    [&](const State& now, Referee&, FigureId mover) {
                                        return mover == centreOf(now, movers, tables.distance.shortWay, commander) &&
                                               now.range(commander, mover) > touching;
                                    });
}

/// Ours: commanding models with only each other go together to the men.
void leadTogether(Actor& commander, const Party& others) {
    int& group = fields(commander.self).group;
    const int own = group;
    if (!goBehind(commander, friendToStandBy(commander, friendsToLead(commander)), commander.actions, Deed::Lead)) {
        group = own;
        return;
    }
    bringCommandersAlong(commander.table, commander.tables, {commander.figure}, own);
    if (group == 0) group = own;
    for (const FigureId other : others) fields(commander.state[other]).group = group;
}

}  // namespace

bool hasMenToLead(const Actor& commander) { return !friendsToLead(commander).empty(); }

Party confirmedGroupToOrder(Table& table, const Tables& tables, FigureId leader) {
    if (table.state.onMap) return groupToOrder(tables, table.state, leader);
    Party firsts;
    for (const Party& party : groupsFitForOrders(tables, table.state, leader)) firsts.push_back(party.front());
    const FigureId first = table.referee().whichOne({.kind = asks::orderFor, .figure = leader}, firsts,
                                                    [&](const State& state, Referee&, FigureId one) {
                                                        const Party party = groupToOrder(tables, state, leader);
                                                        return !party.empty() && party.front() == one;
                                                    });
    return first == nobody ? Party() : rankAndFile(tables, table.state, first);
}

void leadFromBehind(Actor& commander) {
    if (!keepsToGroup(commander))
        goBehind(commander, friendToStandBy(commander, friendsToLead(commander)), 1, Deed::Lead);
}

void markOrdered(Table& table, FigureId leader, const Party& party, bool volley) {
    for (const FigureId member : party) fields(table.state[member]).ordered = true;
    fields(table.state).volleyOrdered = volley;
    table.report(Did{leader, volley ? Deed::OrderVolley : Deed::Order, party});
}

bool giveOrder(Actor& leader, const Party& party) {
    const Tables& tables = leader.tables;
    State& state = leader.state;
    // The player may have corrected the table since he named the group.
    if (std::ranges::count(groupsFitForOrders(tables, state, leader.figure), party) == 0) return false;
    // A skirmishing group is chosen only for a volley that it can fire.
    const bool volley =
        !isMixed(tables, state, party) || (couldVolley(tables, state, party) && hasVolleyTarget(leader, party));

    // In his own group he moves only when most of it does.
    const bool his = fields(leader.self).group == fields(state[party.front()]).group;
    const FigureId centre = his ? party.front() : friendToStandBy(leader, party);
    if (centre == nobody) return false;
    while (!commands(leader, party)) {
        if (his || leader.actions <= 1) return false;
        // He does not leave his own group for an order that he cannot give.
        if (keepsToGroup(leader) && !couldReachToOrder(leader, party, centre)) return false;
        if (!goBehind(leader, centre, 1, Deed::Lead)) return false;
    }
    --leader.actions;
    for (const FigureId member : party) fields(state[member]).inZone = true;
    markOrdered(leader.table, leader.figure, party, volley);
    if (fields(leader.self).group != fields(state[centre]).group)
        goBehind(leader, centre, leader.actions, Deed::ChangeGroup);
    return true;
}

bool keepsToGroup(const Actor& actor) {
    // The simulated player's last commanders must use their table, or the fight might never end.
    return actor.tables[actor.figure].commanding && !companionsOf(actor.state, actor.figure).empty() &&
           (actor.self.control != Control::Human || hasMenToLead(actor));
}

void stayWithGroup(Actor& commander) {
    State& state = commander.state;
    const Party men = rankAndFile(commander.tables, state, commander.figure);
    const Party companions = companionsOf(state, commander.figure);
    const Party& party = men.empty() ? companions : men;
    const FigureId enemy = commander.enemy();
    if (party.empty()) return;
    const auto waitingCommander = [&](FigureId id) {
        return commander.tables[id].commanding && !state[id].moved && !state[id].down &&
               !commander.table.playerRuns(id);
    };
    if (commander.going() && hasMenToLead(commander) && std::ranges::all_of(party, waitingCommander)) {
        leadTogether(commander, party);
        if (commander.self.moved) return;
    }
    const Party movers = movingMajority(state, party);
    // He could not follow while he lay there.
    if (commander.stoodUp && commander.going() && !movers.empty()) {
        const FigureId ahead = friendToFollow(commander.table, commander.tables, commander.figure, movers);
        if (goBehind(commander, ahead, commander.actions, Deed::Follow)) return;
    }
    if (enemy != nobody && commander.going() && !men.empty() && isExposed(commander, companions, enemy))
        goBehind(commander, friendToHideBehind(commander, companions, enemy), 1, Deed::Shelter, enemy);

    const bool groupIsDone = std::ranges::all_of(party, [&](FigureId member) { return state[member].acted; });
    if (groupIsDone && commander.going() &&
        goBehind(commander, freshGroupInReach(commander), commander.actions, Deed::ChangeGroup)) {
        return;
    }
    // He shoots or reloads only "if the majority of the group is stationary".
    if (!movers.empty()) return;
    if (commander.going() && loadedGun(commander.tables, state, commander.figure) != nullptr) {
        const FigureId target = commander.enemyNow();
        if (target != nobody && state.isEnemy(commander.figure, target)) commander.shootIfWorthIt(target);
    }
    if (commander.going()) commander.reload();
}

void bringCommandersAlong(Table& table, const Tables& tables, const Party& party, int group) {
    State& state = table.state;
    const Party movers = movingMajority(state, party);
    if (group == 0 || movers.empty()) return;
    struct Follower {
        FigureId figure;
        Move move;
        double inches;
    };
    std::vector<Follower> followers;
    for (FigureId id = 0; id < state.count(); ++id) {
        const FigureState& commander = state[id];
        if (!tables[id].commanding || commander.side != state[party[0]].side || fields(commander).group != group ||
            id == party[0] || !commander.alert() || commander.down || commander.engaged != nobody ||
            table.playerRuns(id)) {
            continue;
        }
        const FigureId ahead = friendToFollow(table, tables, id, movers);
        if (ahead == nobody) continue;
        Move move = moveBehind(state, ahead);
        move.inches = diceCount * tables.pace(commander);
        followers.push_back({id, move, table.move(id, move).inches});
        // Only the map knows when a crowd leaves him no room, and both tables must count him as gone with his men.
        state[id].moved = true;
    }
    for (auto& [id, move, inches] : followers) {
        // He may have stopped at the back of one who has moved on since.
        move.inches = 2 * baseContact;
        if (id != followers.back().figure) inches += table.move(id, move).inches;
        const bool there = distance(state[id].at, move.point) <= baseContact;
        if (inches > 0) table.report(Did{id, Deed::Follow, {move.other}, there ? 0 : inches});
    }
}

}  // namespace lonestar::lone_shako
