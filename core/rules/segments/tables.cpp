#include "core/rules/segments/tables.h"

#include "core/model/input_error.h"

namespace lonestar::segments {

Tables::Tables(const Setup& setup, RuleData& data)
    : harm(setup, data),
      star(setup, data),
      halfMoveAim(data.integer("aiming.half_move", 0, 100)),
      mostAim(data.integer("aiming.most", 0, 100)),
      moveFireChance(data.integer("move_fire.chance", 0, 100)),
      higherCounter(data.integer("melee.higher_counter", 0, 20)),
      reactionMoves(data.integer("reaction.moves", 0, 6)),
      recoveryMoves(data.integer("recovery.moves", 0, 6)),
      diceForOwnMen(data.flag("switch.dice-for-own-men.on")),
      secondThoughts(data.flag("switch.second-thoughts.on")) {
    if (harm.heaviestHit == 0)
        throw InputError({"harmless-hit-table", "The hit table needs at least one row that wounds."},
                         houseKey("hit.1.boxes"));
    if (!data.flag("switch.higher-counter.on")) higherCounter = 0;
    const double yard = data.number("yard.inches", 0.25, 4);
    for (std::size_t tread = 0; tread < paces.size(); ++tread)
        paces[tread] = yard * data.number("pace." + keywordsOf<Tread>()[tread], 1, 36);
    const auto chance = [&](const std::string& key, int least) { return data.integer("to_hit." + key, least, 100); };
    bands = {chance("short", 0), chance("medium", 0), chance("long", 0)};
    toHit = {chance("cover", -100), chance("moving", -100), chance("appearing", -100), chance("arm", -100),
             chance("special", 0)};
}

}  // namespace lonestar::segments
