#pragma once

#include "core/rules/lone_shako/actor.h"

// What officers, NCOs and standard bearers do.
namespace lonestar::lone_shako {

/// Behind the friend from where a command zone would hold the most models; none if he has no rank and file left.
std::optional<Point> spotToLeadFrom(const Actor& commander);
/// One move towards that spot.
void leadFromBehind(Actor& commander);

/// A leader moves into range of a group if he has actions to spare, orders it, and goes on to join it.
/// Whether he gave an order.
bool giveOrder(Actor& leader);
void markOrdered(Table& table, FigureId leader, const Party& party, bool volley);

/// A commanding model in a group rolls no Combat dice: he gets behind it, goes over to a group that has yet to act,
/// shoots or reloads.
void stayWithGroup(Actor& commander);

/// Once most of a group's rank and file have moved, its commanding models go with them.
void bringCommandersAlong(Table& table, const Tables& tables, const Party& party, int group);

}  // namespace lonestar::lone_shako
