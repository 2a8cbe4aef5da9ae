#pragma once

#include <cstdint>
#include <string_view>

#include "core/model/ids.h"

namespace lonestar {

/// A die and what it is rolled for.
struct Die {
    std::string_view purpose;
    int sides = 6;
    int occasion = 0;         ///< Tells apart the steps of one round in which a figure rolls outside its own turn.
    FigureId about = nobody;  ///< Whom it is rolled for, where the roller rolls one for each of several.
};

/// Everything that one of the program's dice depends on. Undo therefore never re-rolls, and a turn replayed with
/// another range, cover or card order keeps its dice.
struct DieKey {
    std::uint64_t seed = 0;
    int round = 0;
    FigureId roller = nobody;
    int activation = 0;
    int ordinal = 0;
};

/// From 1 to the die's sides, the same on every platform.
int keyedRoll(const Die& die, const DieKey& key);

}  // namespace lonestar
