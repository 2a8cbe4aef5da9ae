#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <utility>

#include "core/table/table.h"

// The sequence in which each figure has one turn a round, in the order of State::order.
namespace lonestar {

inline constexpr Die cardDie{"card", 1 << 22};

/// Sorts State::order by a key for each figure, lowest first. A figure's key does not depend on who else is in play.
template <class Key>
void orderBy(State& state, const Key& keyOf) {
    // The id rides in the low bits, so that sorting needs no second array.
    constexpr int idBits = 8;
    boost::container::static_vector<int, maxFigures> keys;
    for (FigureId id = 0; id < state.count(); ++id) {
        const int key = keyOf(id);
        keys.push_back(key << idBits | id);
    }
    std::ranges::sort(keys);
    for (FigureId place = 0; place < state.count(); ++place) state.order[place] = keys[place] & ((1 << idBits) - 1);
}

/// The first in the order who has yet to act, or nobody. So a figure that is added, revived or moved in mid-round is
/// neither skipped nor given two turns.
inline FigureId nextInOrder(const State& state) {
    for (const FigureId id : state.order) {
        if (!state[id].acted && state[id].alert()) return id;
    }
    return nobody;
}

/// Uses up a figure's turn from outside it, as opportunity fire and melee do.
inline void spendTurn(State& state, FigureId figure) {
    if (!std::exchange(state[figure].acted, true)) ++state[figure].activations;
}

}  // namespace lonestar
