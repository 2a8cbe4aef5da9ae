#include "core/rules/lone_shako/groups.h"

#include <algorithm>
#include <tuple>

#include "core/rules/lone_shako/events.h"
#include "core/terrain/measures.h"
#include "core/terrain/terrain.h"

namespace lonestar::lone_shako {
namespace {

bool nearLeader(const Tables& tables, const State& state, FigureId figure) {
    const double reach = tables.distance.longWay + 0.005;
    return std::ranges::any_of(tables.leaders, [&](FigureId leader) {
        return leader != figure && state[leader].active() && state[leader].side == state[figure].side &&
               squaredDistance(state[leader].at, state[figure].at) <= reach * reach;
    });
}

/// By the drawn terrain: groups and the order of activation are also worked out where nobody is asked.
bool inLineOfSight(const Tables& tables, const State& state, FigureId one, FigureId other) {
    const auto eye = [&](FigureId id) {
        return Viewpoint{clampedToTable(state[id].at, tables.setup.tableSize), state[id].aloft};
    };
    const double range = state.range(one, other);
    return range <= state.withinSight(range) && tables.setup.terrain->sees(eye(one), eye(other));
}

bool inContact(const FigureState& one, const FigureState& other) {
    return squaredDistance(one.at, other.at) <= touching * touching && one.aloft == other.aloft;
}

bool linked(const Tables& tables, const State& state, FigureId one, FigureId other) {
    if (inContact(state[one], state[other])) return true;
    const double squared = squaredDistance(state[one].at, state[other].at);
    return squared < tables.distance.shortWay * tables.distance.shortWay && identical(tables, state, one, other) &&
           !tables[one].commanding && inLineOfSight(tables, state, one, other);
}

/// Moves the first of `left`, and all that are linked to it, into a party. It always has room for a commanding model.
Party takeCluster(const Tables& tables, const State& state, Party& left) {
    Party cluster{left.front()};
    left.erase(left.begin());
    int men = static_cast<int>(!tables[cluster.front()].commanding);
    for (std::size_t next = 0; next < cluster.size(); ++next) {
        for (auto other = left.begin(); other != left.end();) {
            const bool commanding = tables[*other].commanding;
            if ((commanding || men < tables.group.most) && linked(tables, state, cluster[next], *other)) {
                men += static_cast<int>(!commanding);
                cluster.push_back(*other);
                other = left.erase(other);
            } else {
                ++other;
            }
        }
    }
    return cluster;
}

/// Takes the number of a group that he is linked to, or makes one with those who have none.
void joinNeighbours(const Tables& tables, State& state, FigureId figure) {
    const SideId side = state[figure].side;
    Party left =
        state.where([&](FigureId id) { return id != figure && state[id].side == side && fitForGroup(state[id]); });
    left.insert(left.begin(), figure);
    const Party cluster = takeCluster(tables, state, left);
    if (cluster.size() < 2) return;
    const auto groupOf = [&](FigureId id) { return fields(state[id]).group; };
    const auto grouped = std::ranges::find_if(cluster, groupOf);
    const int number = grouped == cluster.end() ? unusedGroup(state, side) : groupOf(*grouped);
    for (const FigureId member : cluster) {
        if (groupOf(member) == 0) fields(state[member]).group = number;
    }
}

/// The largest part keeps the group's number.
void splitGroup(Table& table, const Tables& tables, Party left) {
    State& state = table.state;
    Did split{left.front(), Deed::Split};
    std::vector<Party> parts;
    while (!left.empty()) parts.push_back(takeCluster(tables, state, left));
    const auto largest = std::ranges::max_element(parts, {}, [](const Party& part) { return part.size(); });
    for (const Party& part : parts) {
        if (&part == &*largest && part.size() > 1) continue;
        const int number = part.size() > 1 ? unusedGroup(state, state[split.figure].side) : 0;
        for (const FigureId member : part) fields(state[member]).group = number;
        split.others.insert(split.others.end(), part.begin(), part.end());
    }
    if (!split.others.empty()) table.report(split);
}

bool hasShotAt(const Tables& tables, const State& state, FigureId figure, FigureId target) {
    const double range = state.range(figure, target);
    const bool inRange = state[figure].control == Control::Human ? loadedGun(tables, state, figure, range) != nullptr
                                                                 : worthAShot(tables, state, figure, range);
    return inRange && inLineOfSight(tables, state, figure, target);
}

/// The nearest enemy that he sees outside a melee, if he is worth a shot.
FigureId nearestWorthAShot(const Tables& tables, const State& state, FigureId first) {
    FigureId nearest = nobody;
    for (FigureId other = 0; other < state.count(); ++other) {
        if (!state.isFreeEnemy(first, other)) continue;
        const double range = state.range(first, other);
        if (worthAShot(tables, state, first, range) && (nearest == nobody || range < state.range(first, nearest)) &&
            inLineOfSight(tables, state, first, other)) {
            nearest = other;
        }
    }
    return nearest;
}

/// Whether enough of the party could fire at the target of its first model who has one.
bool seesVolleyTarget(const Tables& tables, const State& state, const Party& party) {
    for (Party left = inOrderOfAction(tables, onTheirFeet(state, party)); couldVolley(tables, state, left);
         left.erase(left.begin())) {
        if (nearestWorthAShot(tables, state, left.front()) != nobody)
            return volleyTarget(tables, state, left) != nobody;
    }
    return false;
}

}  // namespace

bool inCommandZone(const Tables& tables, const State& state, FigureId figure) {
    if (tables[figure].unled) return false;
    if (state.onMap) return nearLeader(tables, state, figure);
    return fields(state[figure]).inZone && std::ranges::any_of(tables.leaders, [&](FigureId leader) {
               return leader != figure && state[leader].active() && state[leader].side == state[figure].side;
           });
}

int modifiedQuality(const Tables& tables, const State& state, FigureId figure) {
    return std::clamp(ownQuality(tables, state, figure) - static_cast<int>(inCommandZone(tables, state, figure)), 2, 6);
}

void guessZones(const Tables& tables, State& state) {
    for (FigureId id = 0; id < state.count(); ++id) fields(state[id]).inZone = nearLeader(tables, state, id);
}

void noteZones(const Tables& tables, State& state, SideId side) {
    const bool leaderToMove = std::ranges::any_of(tables.leaders, [&](FigureId leader) {
        return state[leader].side == side && state[leader].alert() && !state[leader].acted;
    });
    for (FigureId id = 0; leaderToMove && id < state.count(); ++id) {
        if (state[id].side == side) fields(state[id]).zoneBefore = inCommandZone(tables, state, id);
    }
}

int unusedGroup(const State& state, SideId side) {
    int number = 1;
    const auto taken = [&](const FigureState& model) { return model.side == side && fields(model).group == number; };
    while (std::ranges::any_of(state.figures, taken)) ++number;
    return number;
}

void formGroups(const Tables& tables, State& state, SideId side) {
    Party left;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].side != side) continue;
        fields(state[id]).group = 0;
        if (fitForGroup(state[id])) left.push_back(id);
    }
    for (int number = 0; !left.empty();) {
        const Party cluster = takeCluster(tables, state, left);
        if (cluster.size() < 2) continue;
        ++number;
        for (const FigureId member : cluster) fields(state[member]).group = number;
    }
}

void takeInNewcomers(const Tables& tables, State& state) {
    Party newcomers;
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& self = state[id];
        FigureFields& own = fields(self);
        const bool turned = self.side != (own.joined == none ? tables.setup.start[id].side : own.joined);
        // His group's number and the morale tests that he has taken were his old side's.
        if (turned) own = {.reloadPaid = own.reloadPaid, .joined = self.side};
        if ((turned || own.dormant) && self.alert()) {
            own.group = 0;
            own.inZone = nearLeader(tables, state, id);
            if (fitForGroup(self)) newcomers.push_back(id);
        }
        own.dormant = self.inGame() && !self.alert();
    }
    for (const FigureId id : newcomers) {
        if (fields(state[id]).group == 0) joinNeighbours(tables, state, id);
    }
}

void attachCommanders(const Tables& tables, State& state, SideId side) {
    const auto fit = [&](FigureId id) { return state[id].side == side && fitForGroup(state[id]); };
    for (FigureId id = 0; id < state.count(); ++id) {
        if (!tables[id].commanding || !fit(id) || !companionsOf(state, id).empty()) continue;
        const Party touched = state.where(
            [&](FigureId other) { return other != id && fit(other) && inContact(state[id], state[other]); });
        if (touched.empty()) continue;
        int& group = fields(state[touched.front()]).group;
        if (group == 0) group = unusedGroup(state, side);
        fields(state[id]).group = group;
    }
}

void splitGroups(Table& table, const Tables& tables, SideId side) {
    const State& state = table.state;
    std::bitset<maxFigures + 1> seen;
    for (FigureId id = 0; id < state.count(); ++id) {
        const int number = fields(state[id]).group;
        if (number == 0 || seen[number] || state[id].side != side || !state[id].moved || table.playerRuns(id)) continue;
        seen.set(number);
        const Party party = state.where([&](FigureId other) {
            return state[other].active() && state[other].side == side && fields(state[other]).group == number;
        });
        if (!party.empty()) splitGroup(table, tables, party);
    }
}

Party companionsOf(const State& state, FigureId figure) {
    const int group = fields(state[figure]).group;
    return state.where([&](FigureId id) {
        return group != 0 && id != figure && fields(state[id]).group == group && state[id].side == state[figure].side &&
               fitForGroup(state[id]);
    });
}

Party rankAndFile(const Tables& tables, const State& state, FigureId figure) {
    const FigureState& self = state[figure];
    Party party;
    for (FigureId id = 0; fields(self).group != 0 && id < state.count(); ++id) {
        if (fields(state[id]).group == fields(self).group && state[id].side == self.side && fitForGroup(state[id]) &&
            !tables[id].commanding && std::ssize(party) < tables.group.most) {
            party.push_back(id);
        }
    }
    return party;
}

Party onTheirFeet(const State& state, const Party& party) {
    return those(party, [&](FigureId member) { return !state[member].down; });
}

Party skirmishParty(const Tables& tables, const State& state, FigureId figure) {
    Party party{figure};
    if (tables[figure].commanding || !fitForGroup(state[figure])) return party;
    for (const FigureId other : rankAndFile(tables, state, figure)) {
        if (other != figure && !state[other].acted && identical(tables, state, figure, other) &&
            state[other].control == state[figure].control) {
            party.push_back(other);
        }
    }
    return std::ssize(party) >= tables.group.least ? party : Party{figure};
}

const Gun* loadedGun(const Tables& tables, const State& state, FigureId figure, double range) {
    for (const Gun& gun : tables[figure].guns) {
        if (!state[figure].unarmed && state[figure].ammo[gun.slot].loaded > 0 && range <= rangeSteps * gun.range)
            return &gun;
    }
    return nullptr;
}

const Gun* gunToReload(const Model& model, const FigureState& figure) {
    for (const Gun& gun : model.guns) {
        if (figure.ammo[gun.slot].loaded == 0 && figure.ammo[gun.slot].spare > 0) return &gun;
    }
    return nullptr;
}

bool worthAShot(const Tables& tables, const State& state, FigureId figure, double range) {
    const Gun* gun = loadedGun(tables, state, figure, range);
    return gun != nullptr && range <= tables.patience.ranges * gun->range;
}

bool couldVolley(const Tables& tables, const State& state, const Party& party) {
    const Party standing = onTheirFeet(state, party);
    const auto marksmen = std::ranges::count_if(standing, [&](FigureId member) { return tables[member].marksman; });
    return std::ssize(standing) >= tables.group.volley + marksmen && std::ranges::all_of(party, [&](FigureId member) {
               return fitForGroup(state[member]) && loadedGun(tables, state, member) != nullptr;
           });
}

Party inOrderOfAction(const Tables& tables, Party party) {
    std::ranges::sort(
        party, {}, [&](FigureId member) { return std::tuple(tables[member].quality, -tables[member].combat, member); });
    return party;
}

bool identical(const Tables& tables, const State& state, FigureId one, FigureId other) {
    return tables[one].twin == tables[other].twin && state[one].mounted == state[other].mounted;
}

bool isMixed(const Tables& tables, const State& state, const Party& party) {
    return std::ranges::any_of(party, [&](FigureId member) { return !identical(tables, state, member, party[0]); });
}

Party firersAt(const Tables& tables, const State& state, const Party& party, FigureId target) {
    return those(party, [&](FigureId member) { return hasShotAt(tables, state, member, target); });
}

FigureId volleyTarget(const Tables& tables, const State& state, const Party& party) {
    const FigureId first = party.front();
    const FigureId nearest = nearestWorthAShot(tables, state, first);
    for (FigureId target = 0; nearest != nobody && target < state.count(); ++target) {
        if (state.isFreeEnemy(first, target) &&
            state.range(first, target) <= state.range(first, nearest) + measures::tie &&
            hasShotAt(tables, state, first, target) &&
            couldVolley(tables, state, firersAt(tables, state, party, target))) {
            return target;
        }
    }
    return nobody;
}

Party confirmedFirers(Table& table, const Tables& tables, const Party& party, FigureId target) {
    Party firers = table.referee().which(
        {.kind = asks::volley, .figure = party.front(), .other = target}, {party.begin() + 1, party.end()},
        [&](const State& state, Referee&, FigureId member) { return hasShotAt(tables, state, member, target); });
    firers.insert(firers.begin(), party.front());
    return firers;
}

std::vector<Party> groupsFitForOrders(const Tables& tables, const State& state, FigureId leader) {
    const FigureState& self = state[leader];
    std::vector<Party> groups;
    if (!tables[leader].leader || self.acted || !self.alert() || self.engaged != nobody) return groups;
    std::bitset<maxFigures + 1> seen;
    for (FigureId id = 0; id < state.count(); ++id) {
        const int number = fields(state[id]).group;
        if (number == 0 || state[id].side != self.side || state[id].acted || seen[number]) continue;
        seen.set(number);
        Party party = rankAndFile(tables, state, id);
        const auto unavailable = [&](FigureId member) {
            return state[member].acted || tables[member].unled || state[member].control != self.control;
        };
        if (std::ssize(party) < tables.group.least || std::ranges::any_of(party, unavailable)) continue;
        if (isMixed(tables, state, party) || couldVolley(tables, state, party)) groups.push_back(std::move(party));
    }
    return groups;
}

Party groupToOrder(const Tables& tables, const State& state, FigureId leader) {
    const FigureState& self = state[leader];
    Party best;
    double least = tables.distance.longWay + (diceCount - 1) * tables.pace(self);
    for (Party& party : groupsFitForOrders(tables, state, leader)) {
        if (!isMixed(tables, state, party) && !seesVolleyTarget(tables, state, party)) continue;
        double way = 0;
        for (const FigureId member : party) {
            if (state.onMap || !inCommandZone(tables, state, member)) way = std::max(way, state.range(leader, member));
        }
        if (way <= tables.distance.longWay && fields(state[party[0]]).group == fields(self).group) way = 0;
        if (way <= least && (best.empty() || way < least)) {
            least = way;
            best = std::move(party);
        }
    }
    return best;
}

}  // namespace lonestar::lone_shako
