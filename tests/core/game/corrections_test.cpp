#include <gmock/gmock.h>

#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "core/model/scenario.h"
#include "core/rules/common/consequences.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;

/// Ann (0) rides, and Bob (1) stands by his horse. Two Bandits (2 and 3) are the player's too, and a Clerk (4) is not.
Scenario posseAndBandits() {
    const auto gunman = [](const char* name, Point at) {
        return FigureEntry{.name = name, .weapons = {"pistol"}, .at = at};
    };
    Scenario scenario{
        .sides = {
            {.name = "Law", .control = Control::Human, .figures = {gunman("Ann", {4, 4}), gunman("Bob", {4, 14})}},
            {.name = "The Gang",
             .control = Control::Human,
             .figures = {gunman("Bandit", {30, 4}), gunman("Bandit", {30, 14})}},
            {.name = "Town",
             .control = Control::Npc,
             .figures = {{.name = "Clerk", .at = Point{18, 22}, .held = true}}}}};
    scenario.sides[0].figures[0].mounted = true;
    scenario.sides[0].figures[1].horse = true;
    return scenario;
}

Game gameWonByKilling(const std::string& who) {
    Scenario scenario = posseAndBandits();
    scenario.victories.push_back({.winner = {"Law"}, .if_ = {{.is = ConditionKind::Dead, .who = {who}}}});
    return {setupFor(scenario), 1};
}

std::vector<std::string> labelsAndIds(const Game& game) {
    std::vector<std::string> names;
    for (const Profile& figure : game.setup().figures) names.push_back(figure.label + " @" + figure.id);
    return names;
}

bool killingEnds(Game game, FigureId figure) {
    game.correct([&](State& state) { state[figure].status = Status::Dead; });
    return game.state().outcome.has_value();
}

TEST(Newcomers, TakeNobodysLabel) {
    Game game = gameWonByKilling("Bandit 2");
    for (const char* name : {"Bandit 2", "Ann", "bandit", "Bandit 7"}) game.addFigure(1, {.name = name});
    EXPECT_THAT(labelsAndIds(game),
                ElementsAre("Ann @ann", "Bob @bob", "Bandit 1 @bandit", "Bandit 2 @bandit-2", "Clerk @clerk",
                            "Bandit 3 @bandit-3", "Ann 2 @ann-2", "bandit 4 @bandit-4", "Bandit 7 @bandit-7"));
    const std::vector<std::string> before = labelsAndIds(game);
    game.setSwitch("second-card", true);
    EXPECT_EQ(labelsAndIds(game), before);
}

TEST(Newcomers, TakeNobodysVictoryCondition) {
    const std::pair<const char*, FigureId> wanted[]{{"Bandit 2", 3}, {"bandit 2", 3}, {"Clerk", 4}, {"the gang", 2}};
    for (const auto& [name, figure] : wanted) {
        Game game = gameWonByKilling(name);
        const FigureId newcomer = game.addFigure(2, {.name = name});
        EXPECT_FALSE(killingEnds(game, newcomer)) << name;
        EXPECT_TRUE(killingEnds(game, figure)) << name;
    }
}

/// The figures and horses after a typed correction, which must be those after the special rule's effect.
State afterBoth(Scenario scenario, const std::string& line, const EffectEntry& effect) {
    Game corrected(setupFor(scenario), 1);
    playLine(corrected, line);
    scenario.specialRules.push_back({.name = "Rule", .when = RuleTime::Start, .then = {effect}});
    const Game ruled(setupFor(scenario), 1);
    const auto stance = [](const FigureState& figure) {
        return std::tuple(figure.asleep, figure.down, figure.mounted, figure.side, figure.control);
    };
    for (FigureId id = 0; id < ruled.state().count(); ++id) {
        EXPECT_EQ(stance(corrected.state()[id]), stance(ruled.state()[id])) << line;
    }
    EXPECT_EQ(corrected.state().horses, ruled.state().horses) << line;
    return corrected.state();
}

TEST(Consequences, ARiderWhoFallsAsleepLeavesTheSaddle) {
    for (const char* rules : {"bullets-and-boots", "own-rules"}) {
        Scenario scenario = posseAndBandits();
        scenario.rules = rules;
        const State state = afterBoth(scenario, "set ann asleep yes", {.do_ = EffectKind::Sleep, .who = {"Ann"}});
        EXPECT_TRUE(state[0].asleep && state[0].down && !state[0].mounted);
        EXPECT_THAT(state.horses, ElementsAre(Point{4, 14}, Point{4, 4}));
    }
}

TEST(Consequences, ASleeperWhoIsMountedWakesAndTakesHisHorse) {
    Scenario scenario = posseAndBandits();
    scenario.sides[0].figures[1].asleep = true;
    const State state = afterBoth(scenario, "set bob mounted yes", {.do_ = EffectKind::Mount, .who = {"Bob"}});
    EXPECT_TRUE(state[1].mounted && !state[1].down && !state[1].asleep);
    EXPECT_TRUE(state.horses.empty());
}

TEST(Consequences, AFigureThatChangesSidesIsPlayedByItsNewOne) {
    const State state =
        afterBoth(posseAndBandits(), "set clerk side law", {.do_ = EffectKind::Join, .who = {"Clerk"}, .to = {"Law"}});
    EXPECT_EQ(state[4].control, Control::Human);
}

TEST(Consequences, ARiderFallenWithHisHorseStaysDownThroughAnotherChange) {
    const SetupPtr setup = setupFor(posseAndBandits());
    State before = setup->start;
    before[0].down = true;
    State after = before;
    after[0].woods = true;
    followCorrection(*setup, before, after);
    EXPECT_TRUE(after[0].down && after[0].mounted);
    EXPECT_EQ(after.horses, before.horses);
}

TEST(Consequences, NewFriendsStopFighting) {
    Game game(setupFor(posseAndBandits()), 1);
    game.correct([](State& state) {
        state[1].engaged = state[1].grudge = 3;
        state[3].engaged = state[3].grudge = 1;
    });
    Game atPeace = game;
    playLine(game, "set bob side the gang");
    atPeace.correct([](State& state) { state.enemies[0][1] = state.enemies[1][0] = false; });
    for (const Game* each : {&game, &atPeace}) {
        EXPECT_EQ(each->state()[1].engaged, nobody);
        EXPECT_EQ(each->state()[3].engaged, nobody);
        EXPECT_EQ(each->state()[1].grudge, nobody);
    }
}

TEST(TypedNumbers, TakeACommaAndAnyDigits) {
    Game game(setupFor(posseAndBandits()), 1);
    const std::pair<const char*, Point> spots[]{{"12,5 8", {12.5, 8}},      {"12 8,5", {12, 8.5}},   {"11,5", {11, 5}},
                                                {"9,5; 7,25", {9.5, 7.25}}, {"3.5,6.5", {3.5, 6.5}}, {"١٢ ９", {12, 9}},
                                                {"13, 8", {13, 8}}};
    for (const auto& [text, spot] : spots) {
        playLine(game, std::string("set bob at ") + text);
        EXPECT_EQ(game.state()[1].at, spot) << text;
    }
    playLine(game, "set bob modifiers shooting −2,0");
    EXPECT_EQ(game.state()[1].modifiers.shooting, -2);
    EXPECT_EQ(refusalOf([&] { playLine(game, "set bob spare pistol 2,5"); }), "Give a whole number.");
    EXPECT_THAT(refusalOf([&] { playLine(game, "set bob spare pistol 1.000"); }), testing::HasSubstr("thousands"));
}

}  // namespace
}  // namespace lonestar::test
