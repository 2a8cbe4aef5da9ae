#pragma once

#include "core/rules/lone_shako/tables.h"
#include "core/table/table.h"

// Command zones and groups: geometry on the map, and toggles that stay set beside the miniatures.
namespace lonestar::lone_shako {

using Party = FigureList;

bool inCommandZone(const Tables& tables, const State& state, FigureId figure);
/// The profile's, bettered by a special rule's modifier to the action roll.
inline int ownQuality(const Tables& tables, const State& state, FigureId figure) {
    return tables[figure].quality - state[figure].modifiers.action;
}
/// With a leader's help. A 1 always fails and a 6 never, so it is from 2 to 6.
int modifiedQuality(const Tables& tables, const State& state, FigureId figure);

inline bool fitForGroup(const FigureState& figure) { return figure.alert() && figure.engaged == nobody; }
int unusedGroup(const State& state, SideId side);
/// Numbers a side's groups from where its models stand: identical ones closer than Short and in sight of each other,
/// and any in base contact.
void formGroups(const Tables& tables, State& state, SideId side);
/// Those who have come into play or changed sides take their group and zone from where they stand.
void takeInNewcomers(const Tables& tables, State& state);
/// On the map, in mid-turn: a commanding model who was alone is grouped with a friend whom he now touches.
void attachCommanders(const Tables& tables, State& state, SideId side);
/// Beside the miniatures, at the start: sets the zone toggles from the deployment.
void guessZones(const Tables& tables, State& state);
/// Who is in a command zone while a leader has yet to move, for the eighth step of the order.
void noteZones(const Tables& tables, State& state, SideId side);
/// Beside the miniatures, at the end of a side's turn: those whom their orders have parted from a group leave it.
void splitGroups(Table& table, const Tables& tables, SideId side);

/// The others of this figure's group who are out of melee, the fallen and the commanding included.
Party companionsOf(const State& state, FigureId figure);
/// The rank and file of this figure's group: out of melee and not commanding, the fallen included.
Party rankAndFile(const Tables& tables, const State& state, FigureId figure);
/// The fallen share their group's dice, but have no part in its volley.
Party onTheirFeet(const State& state, const Party& party);
/// Those who activate with this model without an order: itself, and its skirmishing group's identical members.
Party skirmishParty(const Tables& tables, const State& state, FigureId figure);

/// The best Quality first, then the higher Combat.
Party inOrderOfAction(const Tables& tables, Party party);

/// Of one profile, and both mounted or both on foot.
bool identical(const Tables& tables, const State& state, FigureId one, FigureId other);
/// Not all alike, and so no skirmishing group.
bool isMixed(const Tables& tables, const State& state, const Party& party);

/// The first loaded gun that reaches, at up to three times its range; null if there is none.
const Gun* loadedGun(const Tables& tables, const State& state, FigureId figure, double range = 0);
/// The first empty gun that has spare rounds; null if there is none.
const Gun* gunToReload(const Model& model, const FigureState& figure);
/// Ours: whether an automatic model thinks a shot at this range worth its powder.
bool worthAShot(const Tables& tables, const State& state, FigureId figure, double range);
/// Enough models on their feet, one more for each marksman, and all loaded.
bool couldVolley(const Tables& tables, const State& state, const Party& party);

/// Those of the party who see the target and have a loaded gun that reaches him, if these positions are true.
/// An automatic model must also think him worth a shot.
Party firersAt(const Tables& tables, const State& state, const Party& party, FigureId target);
/// The same for a party whose first model is known to have the shot. Beside the miniatures the player names the others.
Party confirmedFirers(Table& table, const Tables& tables, const Party& party, FigureId target);

/// Of the enemies nearest to the party's first model, one at whom he and enough others could fire; or nobody.
FigureId volleyTarget(const Tables& tables, const State& state, const Party& party);

/// Those that a leader could order, wherever they and the enemy stand.
std::vector<Party> groupsFitForOrders(const Tables& tables, const State& state, FigureId leader);
/// The group that a leader would give an order to: the nearest, by its farthest model, that he could reach, has not
/// acted, and is either mixed or able to fire a volley. His own comes first if it is within Long. Empty if none.
Party groupToOrder(const Tables& tables, const State& state, FigureId leader);

}  // namespace lonestar::lone_shako
