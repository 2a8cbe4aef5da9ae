#pragma once

#include <random>
#include <string>

#include "core/game/game.h"
#include "core/model/scenario.h"

namespace lonestar::test {

/// Plays any rule set by chance. One seed gives the same clicks on every platform.
class RandomPlayer {
public:
    explicit RandomPlayer(unsigned seed) : random_(seed) {}

    /// From 0 to `count` - 1.
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    template <class List>
    const auto& among(const List& list) {
        return list[below(static_cast<int>(std::size(list)))];
    }

    Answer legalAnswer(const Game& game);
    /// A legal answer with one field spoilt. It may still happen to fit.
    Answer wildAnswer(const Game& game);
    /// Words of the typed grammar in no sensible order.
    std::string wildLine(const Game& game);
    /// One of the changes that the sheet and the roster offer.
    void correct(const Setup& setup, State& state);

private:
    std::mt19937 random_;
};

/// The player's figures attack where they can, and everything else is left at its preset.
Answer keenAnswer(const Game& game);

/// How the two differ in state, question, cursor or latest events; empty if they do not.
std::string differenceBetween(const Game& a, const Game& b);

/// Two sides of `figuresEach` who cannot harm each other, so that the game never ends.
SetupPtr endlessSetup(int figuresEach);

/// The environment variable's number, for running a test at more than its usual size.
int sizeFromEnvironment(const char* variable, int usual);

}  // namespace lonestar::test
