#include <benchmark/benchmark.h>

#include <QtGlobal>
#include <array>

#include "tests/support/app/real_game.h"

namespace lonestar::test {
namespace {

/// What games against a hidden true table cost the player. It counts, and its time means nothing.
void inputsAtATable(benchmark::State& counts, const char* rules) {
    const Habits habits{.drawn = counts.range(0) != 0, .sketches = counts.range(1) != 0};
    const int first = qEnvironmentVariableIntValue("LONESTAR_FIRST_TABLE");
    Effort effort;
    PlayedWindow window;
    window.window.resize(1366, 698);
    for ([[maybe_unused]] auto iteration : counts) {
        const int seed = first + effort.games;
        playRealGame(window, skirmish(rules, seed, habits.drawn), seed, habits, effort);
    }
    const auto ratio = [](int part, int whole) { return whole == 0 ? 0 : 1.0 * part / whole; };
    counts.counters = {{"a_game", ratio(effort.inputs, effort.games)},
                       {"a_round", ratio(effort.inputs, effort.rounds)},
                       {"own_turn", ratio(effort.ownInputs, effort.ownTurns)},
                       {"turns", effort.opponentsTurns},
                       {"in_one%", 100 * ratio(effort.inOneInput, effort.opponentsTurns)},
                       {"by_enter%", 100 * ratio(effort.trueByEnter, effort.opponentsTurns)},
                       {"standing", effort.standing},
                       {"again%", 100 * ratio(effort.offeredAgain, effort.standing)},
                       {"untrue%", 100 * ratio(effort.untrue, effort.steps)}};
}

[[maybe_unused]] const bool inputsRegistered = [] {
    const int games =
        qEnvironmentVariableIsSet("LONESTAR_TABLES") ? qEnvironmentVariableIntValue("LONESTAR_TABLES") : 20;
    for (const char* rules : {"bullets-and-boots", "segments", "own-rules", "barsoom", "lone-shako"}) {
        benchmark::RegisterBenchmark((std::string("inputsAtATable/") + rules).c_str(), inputsAtATable, rules)
            ->ArgNames({"drawn", "sketches"})
            ->ArgsProduct({{0, 1}, {0, 1}})
            ->Iterations(games);
    }
    return true;
}();

}  // namespace
}  // namespace lonestar::test
