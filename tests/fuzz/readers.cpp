#include <cstdint>
#include <cstdlib>
#include <map>
#include <sstream>

#include "core/grammar/typed_line.h"
#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/storage/vtt_import.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

// libFuzzer's way into the reader that LONESTAR_FUZZ_READER names. Any input may be refused; none may crash.
namespace lonestar::test {
namespace {

void playALittle(Game game) {
    for (int clicks = 0; clicks < 10 && game.question(); ++clicks) game.answer(keenAnswer(game));
    while (game.undoable()) game.undo();
}

void fuzzScenario(std::string_view text) {
    const Scenario scenario = readScenario(text, "fuzz.toml");
    bool same = false;
    refusalOf([&] { same = readScenario(writeScenario(scenario), "fuzz.toml") == scenario; });
    if (!same) std::abort();
    playALittle(Game(setupFor(scenario), 1, OwnDice::None, text.size() % 2 == 1));
}

void fuzzMap(std::string_view text) { readVtt(text, "fuzz.dd2vtt", 1); }

void fuzzSave(std::string_view bytes) {
    static const ScratchFolder folder;
    playALittle(readSavedGame(folder.write("fuzz.lonestar", bytes)));
}

/// The first byte chooses the scenario and the mode.
void fuzzAnswers(std::string_view text) {
    static const std::vector<Game> starts = [] {
        std::vector<Game> games;
        for (const std::string& id : shippedScenarioIds()) {
            for (const bool onMap : {false, true}) games.emplace_back(loadScenario(id), 1, OwnDice::None, onMap);
        }
        return games;
    }();
    if (text.empty()) return;
    Game game = starts[static_cast<unsigned char>(text.front()) % starts.size()];
    std::istringstream lines{std::string(text.substr(1))};
    for (std::string line; std::getline(lines, line);) {
        refusalOf([&] { playLine(game, line); });
        if (violationIn(game.setup(), game.state())) std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const std::map<std::string, void (*)(std::string_view)> readers{
        {"scenario", fuzzScenario}, {"map", fuzzMap}, {"save", fuzzSave}, {"answer", fuzzAnswers}};
    static const char* const name = std::getenv("LONESTAR_FUZZ_READER");
    refusalOf([&] { readers.at(name != nullptr ? name : "scenario")({reinterpret_cast<const char*>(bytes), size}); });
    return 0;
}

}  // namespace lonestar::test
