#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>

#include "core/grammar/answer_text.h"
#include "core/grammar/typed_line.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

// What every rule set and every shipped scenario must do, whatever the player does.
namespace lonestar::test {
namespace {

struct Variation {
    std::string name;
    SetupPtr setup;
};

/// As shipped, with each option and each switch flipped, under each other rule set of its family, with nerve, and
/// with all our additions at once.
std::vector<Variation> variationsOf(const std::string& id) {
    const SetupPtr shipped = loadScenario(id);
    std::vector<Variation> variations{{"as shipped", shipped}};
    const auto vary = [&](const std::string& name, const std::function<void(Scenario&)>& change) {
        Scenario scenario = *shipped->scenario;
        change(scenario);
        variations.push_back({name, setupFor(std::move(scenario))});
    };
    for (std::size_t index = 0; index < shipped->scenario->options.size(); ++index) {
        const OptionEntry& option = shipped->scenario->options[index];
        vary(option.name, [&](Scenario& scenario) { scenario.options[index].on = !option.on; });
    }
    for (const CatalogueItem& item : shipped->catalogue.switches) {
        const std::string path = switchPath(item.id);
        vary(path, [&](Scenario& scenario) { scenario.house[path] = !shipped->data->flag(path); });
    }
    vary("events", [](Scenario& scenario) { scenario.surprises.events = !scenario.surprises.events; });
    vary("markers", [](Scenario& scenario) { scenario.surprises.markers = true; });
    for (const RuleSet* other : ruleSets()) {
        if (other == shipped->ruleSet || other->family != shipped->ruleSet->family) continue;
        vary(other->id, [&](Scenario& scenario) { scenario.rules = other->id, scenario.house.clear(); });
    }
    vary("with nerve", [](Scenario& scenario) {
        for (SideEntry& side : scenario.sides) side.morale = true;
    });
    vary("everything on", [&](Scenario& scenario) {
        scenario.surprises = {true, true, true, true};
        for (SideEntry& side : scenario.sides) {
            side.morale = true;
            if (shipped->ruleSet->usesLoneStar) side.wits = side.wits == Wits::Book ? Wits::Seasoned : Wits::Deadly;
            if (side.zone.empty() && !scenario.places.empty()) side.zone = scenario.places.front().name;
        }
    });
    return variations;
}

/// Any input at all. Only a legal answer must be accepted.
void makeRandomInput(Game& game, RandomPlayer& player) {
    const int kind = player.below(100);
    if (kind >= 32 && game.question()) {
        const Answer answer = player.legalAnswer(game);
        const std::string line = writeAnswer(answer, *game.question(), game.setup(), game.state());
        EXPECT_EQ(refusalOf([&] { EXPECT_EQ(readAnswer(line, *game.question(), game.setup(), game.state()), answer); }),
                  "")
            << line;
        EXPECT_EQ(refusalOf([&] { game.answer(answer); }), "") << line;
    } else if (kind < 4 && game.question()) {
        game.answer(player.wildAnswer(game));
    } else if (kind < 9) {
        playLine(game, player.wildLine(game));
    } else if (kind < 13) {
        for (int count = std::min(1 + player.below(4), game.bookmark().click); count > 0; --count) game.undo();
    } else if (kind < 15) {
        game.redo();
    } else if (kind < 19) {
        game.interrupt();
    } else if (kind < 20) {
        const Profile& model = game.setup()[player.below(game.state().count())];
        const FigureEntry& entry = game.setup().scenario->sides[model.entrySide].figures[model.entry];
        game.addFigure(model.entrySide, {.name = entry.name, .class_ = entry.class_, .weapons = entry.weapons});
    } else if (kind < 22) {
        game.correct([&](State& state) { state.ownDice = static_cast<OwnDice>(player.below(3)); });
    } else if (kind < 23 && !game.setup().catalogue.switches.empty() && player.below(2) == 0) {
        const std::string id = player.among(game.setup().catalogue.switches).id;
        game.setSwitch(id, player.below(2) == 0);
    } else if (kind == 24 && player.below(10) == 0) {
        game.end({});
    } else if (kind == 23) {
        perform(ActNext{player.below(game.state().count())}, game);
    } else if (kind < 23) {
        game.correct([&](State& state) { state.onMap = !state.onMap; });
    } else {
        game.correct([&](State& state) { player.correct(game.setup(), state); });
    }
}

void expectSound(const Game& game) {
    EXPECT_EQ(violationIn(game.setup(), game.state()), std::nullopt);
    EXPECT_NE(game.question().has_value(), game.state().outcome.has_value());
    EXPECT_FALSE(game.askingAgain());
    if (const std::optional<Question>& question = game.question()) {
        EXPECT_EQ(faultIn(*question, question->preset), std::nullopt) << question->kind;
    }
}

void expectUndoAndRedo(Game& game, const Game& before) {
    const Game after = game;
    if (after.bookmark().click == 0) return;
    EXPECT_TRUE(game.undoable());
    game.undo();
    if (before.bookmark().click == game.bookmark().click) {
        EXPECT_EQ(differenceBetween(game, before), "") << "after undo";
    }
    EXPECT_TRUE(game.redoable());
    game.redo();
    EXPECT_EQ(differenceBetween(game, after), "") << "after redo";
}

void playWildly(Game game, RandomPlayer& player, int inputs, int saveEvery) {
    const ScratchFolder folder;
    const std::shared_ptr<SaveFile> file = SaveFile::create(folder / "game.lonestar", game);
    for (int input = 0; input < inputs && !testing::Test::HasFailure(); ++input) {
        SCOPED_TRACE("input " + std::to_string(input));
        const Game before = game;
        if (!refusalOf([&] { makeRandomInput(game, player); }).empty()) {
            EXPECT_EQ(differenceBetween(game, before), "") << "after a refusal";
            EXPECT_EQ(game.bookmark(), before.bookmark());
            continue;
        }
        expectSound(game);
        expectUndoAndRedo(game, before);
        if (input % saveEvery != 0) continue;
        file->write(game);
        Game loaded = file->load();
        EXPECT_EQ(differenceBetween(loaded, game), "") << "after loading";
        EXPECT_EQ(loaded.bookmark(), game.bookmark());
        if (player.below(8) == 0) game = std::move(loaded);
    }
}

/// Shares the inputs among the variations, each beside the miniatures and on the map.
void playEachWildly(const std::vector<Variation>& variations, int inputs, int saveEvery) {
    const int count = static_cast<int>(variations.size());
    const int inputsEach = std::clamp(inputs / (2 * count), 20, 250);
    for (int seed = 0; (seed < 2 * count || seed * inputsEach < inputs) && !testing::Test::HasFailure(); ++seed) {
        const Variation& variation = variations[seed / 2 % count];
        const bool onMap = seed % 2 == 1;
        SCOPED_TRACE(variation.setup->title + ", " + variation.name + (onMap ? ", on the map" : "") + ", seed " +
                     std::to_string(seed));
        RandomPlayer player(seed + saveEvery);
        playWildly(Game(variation.setup, seed, static_cast<OwnDice>(seed % 3), onMap), player, inputsEach, saveEvery);
    }
}

class LongRun : public testing::TestWithParam<const RuleSet*> {};

// Saving is most of an input's cost, so the long run does it seldom.
TEST_P(LongRun, SurvivesAnyInput) {
    std::vector<Variation> variations;
    for (const std::string& id : shippedScenarioIds()) {
        std::ranges::copy_if(variationsOf(id), std::back_inserter(variations),
                             [](const Variation& variation) { return variation.setup->ruleSet == GetParam(); });
    }
    ASSERT_FALSE(variations.empty());
    playEachWildly(variations, sizeFromEnvironment("LONESTAR_LONG_RUN_INPUTS", 3000), 50);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, LongRun, testing::ValuesIn(ruleSets().begin(), ruleSets().end()),
                         [](const auto& ruleSet) { return fold(ruleSet.param->id); });

class Contract : public testing::TestWithParam<std::string> {};

TEST_P(Contract, SurvivesAnyInputWithSavesUndoAndRedo) {
    // The sanitizers are too slow for every variation. Each scenario gives them others.
    const std::size_t stride = sizeFromEnvironment("LONESTAR_CONTRACT_STRIDE", 1);
    const std::vector<Variation> all = variationsOf(GetParam());
    std::vector<Variation> chosen;
    for (std::size_t index = GetParam().size() % std::min(stride, all.size()); index < all.size(); index += stride)
        chosen.push_back(all[index]);
    playEachWildly(chosen, sizeFromEnvironment("LONESTAR_CONTRACT_INPUTS", 800), 1);
}

TEST_P(Contract, PlaysToTheEndAndUndoesToTheStart) {
    const std::vector<Variation> variations = variationsOf(GetParam());
    int finished = 0;
    for (int seed = 0; seed < 2 * std::ssize(variations) && !HasFailure(); ++seed) {
        SCOPED_TRACE(variations[seed / 2].name + ", seed " + std::to_string(seed));
        Game game(variations[seed / 2].setup, seed, OwnDice::None, seed % 2 == 1);
        const Game start = game;
        while (game.question() && game.bookmark().click < 1500 && !HasFailure()) {
            game.answer(keenAnswer(game));
            expectSound(game);
        }
        finished += game.question() ? 0 : 1;
        const Game end = game;
        while (game.undoable()) game.undo();
        EXPECT_EQ(differenceBetween(game, start), "");
        while (game.redoable()) game.redo();
        EXPECT_EQ(differenceBetween(game, end), "");
    }
    EXPECT_GT(finished, 0);
}

TEST_P(Contract, IsWrittenAndReadBackUnchanged) {
    for (const Variation& variation : variationsOf(GetParam())) {
        const Scenario& scenario = *variation.setup->scenario;
        EXPECT_TRUE(readScenario(writeScenario(scenario), "copy.toml") == scenario) << variation.name;
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Contract, testing::ValuesIn(shippedScenarioIds()),
                         [](const auto& scenario) { return fold(scenario.param); });

}  // namespace
}  // namespace lonestar::test
