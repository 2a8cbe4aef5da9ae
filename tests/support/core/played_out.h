#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "core/rules/common/rule_set.h"
#include "tests/support/core/scripted_table.h"

namespace lonestar::test {

/// A table with fair dice from a fixed seed, on which one situation is played many times.
class PlayedOut : public ScriptedTable {
public:
    explicit PlayedOut(SetupPtr theSetup) : ScriptedTable(std::move(theSetup)) { listening_ = false; }

    int roll(const Die& die, FigureId /*roller*/) override {
        return 1 + static_cast<int>(random_() % static_cast<unsigned>(die.sides));
    }
    int draw(const Die& die, FigureId roller) override { return roll(die, roller); }

    std::vector<Chance> oddsOf(const Question& question, const Answer& draft) {
        const State before = state;
        std::vector<Chance> chances = setup.rules->odds({*this, question, draft, {}});
        state = before;
        return chances;
    }

    /// Plays from the present state again and again. Each chance must be within four standard errors of how often
    /// `cameTrue` then says that it did.
    template <class Play, class CameTrue>
    void expectOdds(const std::vector<Chance>& chances, const Play& play, const CameTrue& cameTrue) {
        constexpr int trials = 8000;
        ASSERT_FALSE(chances.empty());
        const State start = state;
        std::vector<int> counts(chances.size());
        for (int trial = 0; trial < trials; ++trial) {
            play();
            for (std::size_t index = 0; index < chances.size(); ++index)
                counts[index] += cameTrue(chances[index]) ? 1 : 0;
            state = start;
            questions.clear();
            events.clear();
        }
        for (std::size_t index = 0; index < chances.size(); ++index) {
            const double exact = chances[index].value;
            EXPECT_NEAR(static_cast<double>(counts[index]) / trials, exact,
                        4 * std::sqrt(std::abs(exact * (1 - exact)) / trials) + 1e-9)
                << chances[index].of << " for figure " << chances[index].figure;
        }
    }

    /// For results that only the events show. It is slower.
    void listen() { listening_ = true; }

private:
    std::mt19937 random_{1881};  // NOLINT(cert-msc51-cpp): the same dice on every run.
};

}  // namespace lonestar::test
