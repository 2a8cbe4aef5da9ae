#pragma once

#include "core/rules/lone_shako/actor.h"

// What officers, NCOs and standard bearers do.
namespace lonestar::lone_shako {

bool hasMenToLead(const Actor& commander);
/// groupToOrder, by the player's word beside the miniatures.
Party confirmedGroupToOrder(Table& table, const Tables& tables, FigureId leader);
/// One move towards the friend whom he would stand behind, unless he has reached a group.
void leadFromBehind(Actor& commander);

/// A leader moves into range of a group if he has actions to spare, orders it, and goes on to join it.
/// `party` is his confirmedGroupToOrder. Whether he gave an order.
bool giveOrder(Actor& leader, const Party& party);
void markOrdered(Table& table, FigureId leader, const Party& party, bool volley);

/// Whether it is a commanding model in a group, and so has no use for its table.
bool keepsToGroup(const Actor& actor);
/// A commanding model in a group rolls no Combat dice: he gets behind it, goes over to a group that has yet to act,
/// or, unless most of it has moved, shoots or reloads.
void stayWithGroup(Actor& commander);

/// Once most of a group's rank and file have moved, its automatic commanding models go with the most of them.
void bringCommandersAlong(Table& table, const Tables& tables, const Party& party, int group);

}  // namespace lonestar::lone_shako
