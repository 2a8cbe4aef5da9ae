#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "core/analysis/simulation.h"
#include "core/game/game.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/event_cards.h"
#include "core/storage/file_bytes.h"
#include "core/storage/save_file.h"
#include "core/terrain/terrain.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/core/played_out.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using testing::Contains;
using testing::Not;

const char* const saloon =
    "[[terrain]]\nkind = 'building'\nname = 'Saloon'\noutline = [[26, 6], [34, 6], [34, 14], [26, 14]]\n"
    "doors = [[26, 10], [34, 10]]\n";

Scenario armedWithEvents(const std::string& more = {}) {
    Scenario scenario = readScenario(smallScenario(more), "small.toml");
    scenario.surprises.events = true;
    for (SideEntry& side : scenario.sides) {
        for (FigureEntry& figure : side.figures) figure.weapons = {"pistol"};
    }
    return scenario;
}

Story firedAtRoundEnd(const std::string& effects, const std::string& more = {}, bool onMap = true) {
    Scenario scenario = armedWithEvents("[[rule]]\nname = 'R'\nwhen = 'round-end'\nthen = [" + effects + "]\n" + more);
    scenario.surprises.events = false;
    return Story(setupFor(scenario), onMap);
}

TEST(TimedEffects, WearOffAfterTheirRounds) {
    Story story = firedAtRoundEnd(
        "{ do = 'visibility', inches = 12, rounds = 2 }, { do = 'movement', amount = 50, rounds = 1 }, "
        "{ do = 'modify', who = 'Ann', roll = 'shooting', amount = -1, rounds = 1 }");
    story.begin().state.visibility = 20;
    const auto now = [&] {
        return std::tuple(story.state.visibility, story.state.movement, story["Ann"].modifiers.shooting);
    };
    story.playTo(2);
    EXPECT_EQ(now(), std::tuple(12, 0.5, -1));
    story.playTo(3);
    EXPECT_EQ(now(), std::tuple(12, 1, 0));
    story.playTo(4);
    EXPECT_EQ(now(), std::tuple(20, 1, 0));
    EXPECT_EQ(story.all<special::EffectEnded>().size(), 3U);
}

TEST(TimedEffects, GiveWayToALaterChange) {
    const auto sightInRound9 = [](const std::string& later) {
        Story story = firedAtRoundEnd("{ do = 'visibility', inches = 12, rounds = 3 }",
                                      "[[rule]]\nname = 'L'\nwhen = 'start'\nwait = '2'\nthen = [" + later + "]");
        return story.begin().playTo(9).state.visibility;
    };
    EXPECT_EQ(sightInRound9("{ do = 'visibility', inches = 6 }"), 6);
    EXPECT_EQ(sightInRound9("{ do = 'visibility', inches = 6, rounds = 4 }"), 0);
}

TEST(TimedEffects, NeedASensibleNumberAndAGameInPlay) {
    EXPECT_THAT(refusalOf([] { firedAtRoundEnd("{ do = 'movement', amount = 50, rounds = 0 }"); }),
                testing::HasSubstr("`rounds` must be from 1 to 99"));
    EXPECT_THAT(refusalOf([] {
                    smallSetup("[[rule]]\nname = 'R'\nwhen = 'setup'\nthen = [{ do = 'visibility', rounds = 1 }]");
                }),
                testing::HasSubstr("before the briefing"));
}

TEST(SpecialEffects, EmptyAGunFillAnotherAndTripAMan) {
    Story story =
        firedAtRoundEnd("{ do = 'unload', who = 'Ann' }, { do = 'reload', who = 'Abe' }, { do = 'trip', who = 'Bo' }");
    story.begin()["Abe"].ammo[0] = {1, 3};
    story.endRound();
    EXPECT_EQ(story["Ann"].ammo[0], (Ammo{0, 24}));
    EXPECT_EQ(story["Abe"].ammo[0], (Ammo{4, 0}));
    EXPECT_TRUE(story["Bo"].down);
}

TEST(SpecialEffects, TheNearestLooseHorseBolts) {
    Story story = firedAtRoundEnd("{ do = 'bolt', who = 'Ann', dice = 'd6' }");
    story.begin().state.horses = {{30, 20}, {4, 10}};
    story.rolls("R", {5, 3}).endRound();
    EXPECT_EQ(story.state.horses[0], Point({30, 20}));
    EXPECT_LT(distance(story.state.horses[1], {9, 10}), 0.01) << "5″ towards 3 o'clock";
}

TEST(SpecialEffects, SmokeDrivesOutThoseInsideOnBothTables) {
    for (const bool onMap : {true, false}) {
        Story story = firedAtRoundEnd("{ do = 'smoke-out', who = 'Bo' }", saloon, onMap);
        story.begin()["Bud"].at = {33, 12};
        story["Bo"].at = {27, 8};
        story.endRound();
        EXPECT_LT(distance(story["Bo"].at, {24.5, 10}), 0.1);
        EXPECT_LT(distance(story["Bud"].at, {35.5, 10}), 0.6);
        EXPECT_EQ(story["Bix"].at, Point({30, 16}));
        EXPECT_EQ(story.questions.size(), onMap ? 0U : 1U);
    }
}

struct Draws {
    std::vector<std::string> cards;
    std::vector<bool> shuffled;
    std::map<SideId, int> befell;
};

/// Ends round 1 of the same game again and again. Only the deck remembers.
Draws drawsIn(const Scenario& scenario, int rounds) {
    PlayedOut table(setupFor(scenario));
    table.useMap();
    table.listen();
    State start = table.state;
    Draws draws;
    for (int round = 0; round < rounds; ++round) {
        table.state = start;
        table.events.clear();
        runScript(*table.setup.script, table, Moment::RoundEnd);
        start.deck = table.state.deck;
        for (const special::CardDrawn& drawn : table.all<special::CardDrawn>()) {
            draws.cards.push_back(special::ruleEntryAt(table.setup, drawn.rule)->name);
            draws.shuffled.push_back(drawn.shuffled);
            EXPECT_NE(table.state, start) << draws.cards.back() << " did nothing";
            ++draws.befell[table.state[table.all<special::EffectDone>().at(0).figures.at(0)].side];
        }
    }
    return draws;
}

TEST(EventDeck, DrawsOneRoundInThreeForEitherSideWhateverItsNumbers) {
    Scenario scenario = armedWithEvents();
    scenario.sides[0].figures.pop_back();
    Draws draws = drawsIn(scenario, 1800);
    const auto count = static_cast<double>(draws.cards.size());
    EXPECT_NEAR(count, 600, 4 * std::sqrt(1800 * 2 / 9.0));
    EXPECT_NEAR(draws.befell[0], count / 2, 4 * std::sqrt(count / 4)) << "one figure against three";
}

TEST(EventDeck, RepeatsNoCardUntilShuffledAndDrawsNoneThatCannotApply) {
    const Draws draws = drawsIn(armedWithEvents(), 300);
    std::set<std::string> seen;
    for (std::size_t index = 0; index < draws.cards.size(); ++index) {
        if (draws.shuffled[index]) {
            // Jammed, Dust, Grass fire, the stranger, Cloudburst, the gale, Grit, Steady hand, Second wind, the snake
            // and Hornets: nobody has moved, fired or been hurt, and there is no horse or building.
            EXPECT_EQ(seen.size(), 11U);
            EXPECT_NE(draws.cards[index], draws.cards[index - 1]);
            seen.clear();
        }
        EXPECT_TRUE(seen.insert(draws.cards[index]).second) << draws.cards[index];
    }
    EXPECT_THAT(draws.shuffled, Contains(true));
}

TEST(EventDeck, FitsTheTable) {
    Scenario scenario = armedWithEvents(saloon);
    scenario.sides[0].figures[0].mounted = scenario.sides[0].figures[1].horse = true;
    scenario.table.visibility = 10;
    const std::vector<std::string> cards = drawsIn(scenario, 300).cards;
    EXPECT_THAT(cards, testing::IsSupersetOf({"Fire", "A horse rears", "A horse bolts"}));
    EXPECT_THAT(cards, Not(Contains("Dust"))) << "it would let them see further";
}

TEST(EventDeck, HasADozenCardsOfItsOwnWorldForEachRuleSet) {
    const std::string page = readFileBytes(LONESTAR_SOURCE_DIR "/docs/events.md", maxScenarioBytes);
    for (const special::EventCard& card : special::eventCards().cards) {
        EXPECT_THAT(page, testing::HasSubstr("| " + card.rule.name + " | " + card.rule.text));
    }
    for (const RuleSet* ruleSet : ruleSets()) {
        Scenario scenario = armedWithEvents();
        scenario.rules = ruleSet->id;
        const SetupPtr setup = setupFor(scenario);
        std::vector<std::string> names;
        for (const special::Card& card : setup->script->cards) names.push_back(card.entry->rule.name);
        EXPECT_GE(names.size(), 12U) << ruleSet->id;
        EXPECT_EQ(std::ranges::count(names, "A stranger with a shotgun"), ruleSet->family == "western" ? 1 : 0);
        if (whyNotSimulated(*setup, setup->start)) continue;
        EXPECT_EQ(simulate(*setup, {.games = 30, .threads = 1}).games, 30);
    }
}

TEST(EventDeck, LeavesTheScenarioAndItsFiguresAsTheyWere) {
    Scenario scenario = armedWithEvents();
    const SetupPtr with = setupFor(scenario);
    EXPECT_TRUE(*with->scenario == scenario);
    scenario.surprises.events = false;
    std::vector<FigureState> figures = with->start.figures;
    EXPECT_EQ(figures.back().status, Status::Removed);
    figures.pop_back();
    EXPECT_EQ(figures, setupFor(scenario)->start.figures);

    scenario.surprises.events = true;
    scenario.sides[0].figures[0].name = "the stranger";
    EXPECT_EQ(setupFor(scenario)->start.count(), 5) << "a namesake keeps the card out";
}

TEST(EventDeck, AStrangerSurvivesUndoAnAddedFigureAndASave) {
    constexpr FigureId stranger = 5;
    Scenario scenario = armedWithEvents();
    for (SideEntry& side : scenario.sides) side.control = Control::Human;
    Game game(setupFor(scenario), 3, OwnDice::None, true);
    EXPECT_EQ(game.addFigure(0, {.name = "Late"}), stranger + 1);
    while (!game.state()[stranger].active() && game.state().round < 150) game.answer(Answer(game.question()->preset));
    ASSERT_TRUE(game.state()[stranger].active());
    EXPECT_EQ(game.setup().weaponKind(stranger, 0).id, "shotgun");
    EXPECT_EQ(game.state()[stranger].ammo[0].loaded, 2);

    const State arrived = game.state();
    game.undo();
    EXPECT_EQ(game.state()[stranger].status, Status::Removed);
    game.answer(Answer(game.question()->preset));
    EXPECT_EQ(game.state(), arrived);

    const ScratchFolder folder;
    const Game loaded = SaveFile::create(folder / "game.lonestar", game)->load();
    EXPECT_EQ(differenceBetween(loaded, game), "");
    EXPECT_EQ(loaded.setup()[stranger].label, "The Stranger");
    EXPECT_EQ(loaded.setup()[stranger + 1].label, "Late");
}

}  // namespace
}  // namespace lonestar::test
