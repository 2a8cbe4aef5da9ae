#pragma once

#include <algorithm>

#include "core/referee/map_referee.h"
#include "core/rules/play_step.h"
#include "core/table/names.h"
#include "tests/support/core/scripted_table.h"

namespace lonestar::test {

/// A game on the map in which the player's figures never move or shoot.
class StillPlayer : private OwnedState, public Table {
public:
    StillPlayer(const Setup& theSetup, std::uint64_t seed)
        : OwnedState{theSetup.start}, Table(theSetup, ownedState), map_(state, *setup.terrain), seed_(seed) {
        referee_ = &map_;
        playerPresent_ = state.onMap = true;
    }

    int roll(const Die& die, FigureId /*roller*/) override {
        return keyedRoll(die, {.seed = seed_, .ordinal = rolls_++});
    }

    Answer ask(const std::function<Question()>& build) override {
        const Question question = build();
        return std::ranges::count(question.options, verbs::done, &Option::verb) > 0 ? Answer{verbs::done}
                                                                                    : question.preset;
    }

    /// Whether that came about, or the game ended, within so many rounds.
    template <class Test>
    bool playUntil(int rounds, const Test& holds) {
        while (!state.outcome && !holds() && state.round <= rounds) playStep(*this);
        return state.round <= rounds;
    }

private:
    MapReferee map_;
    std::uint64_t seed_;
    int rolls_ = 0;
};

}  // namespace lonestar::test
