#pragma once

#include <cstdint>

#include <pcg_random.hpp>

#include "core/referee/map_referee.h"
#include "core/table/table.h"

namespace lonestar {

/// The Table of a game that nobody watches: it rolls every die, asks nothing and records nothing.
class SimulationTable final : public Table {
public:
    SimulationTable(const Setup& theSetup, State& theState, const Terrain& terrain)
        : Table(theSetup, theState), map_(theState, terrain) {
        referee_ = &map_;
    }

    /// Nothing is undone here, so a game's dice are one stream, which costs far less than keying each.
    void beginGame(const State& start, std::uint64_t seed, std::int64_t game) {
        state = start;
        state.onMap = true;
        state.ownDice = OwnDice::None;
        // This generator's output is a permutation of its seed, so neighbouring games start far apart.
        const auto scrambled = [](std::uint64_t value) { return pcg64_oneseq_once_insecure(value)(); };
        dice_.seed(scrambled(scrambled(seed) + static_cast<std::uint64_t>(game)));
    }

    /// Scaling in place of a division; it favours no face by more than one part in forty million.
    int roll(const Die& die, FigureId /*roller*/) override {
        return 1 + static_cast<int>((std::uint64_t{dice_()} * static_cast<std::uint64_t>(die.sides)) >> 32);
    }
    int draw(const Die& die, FigureId roller) override { return roll(die, roller); }

private:
    MapReferee map_;
    pcg32_oneseq dice_;
};

}  // namespace lonestar
