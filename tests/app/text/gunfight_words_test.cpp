#include <gmock/gmock.h>

#include "app/words/narrator.h"
#include "app/words/telling.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"
#include "tests/support/core/towns.h"

// Each order and outcome says what happened.
namespace lonestar {
namespace {

using namespace test;
using testing::HasSubstr;

std::string wholeStory(const ScriptedTable& table) {
    QStringList sentences;
    for (const Passage& passage : narrate(table.setup, table.events, 1, Units())) {
        sentences << passage.order << passage.outcomes;
        for (const Reason& reason : passage.reasons) sentences << reason.text;
    }
    return sentences.join(' ').toStdString();
}

std::string storyOfAttack(const std::string& weapon, const Answer& attack) {
    FigureEntry dog = figureOf("townsmen", {});
    dog.killedBy = 2;
    ScriptedTable table(setupFor(duel(dog, Control::Acc, figureOf("cowboys", {weapon}))));
    table.usually("actions", 9).usually("hit", 5).usually("scatter", 1).usually("melee", 10).usually("wound", 4);
    table.answer(attack);
    playTurnOf(table, you);
    return wholeStory(table);
}

TEST(GunfightWords, AMissNamesWhatMissed) {
    EXPECT_THAT(storyOfAttack("knife", {.verb = "fight", .targets = {foe}}), HasSubstr("3 blows do Foe no harm."));
    EXPECT_THAT(storyOfAttack("knife", {"throw", 0, {foe}, 3}), HasSubstr("The knife misses Foe."));
    EXPECT_THAT(storyOfAttack("bow", {"shoot", 0, {foe}, 12, 1}), HasSubstr("The arrow misses Foe."));
    EXPECT_THAT(storyOfAttack("grenade", {"lob", 0, {foe}, 4.5}), HasSubstr("The blast leaves Foe unhurt."));
}

TEST(GunfightWords, AHitThatKillsOutrightIsNotCountedInWounds) {
    const std::string story = storyOfAttack("shotgun", {"shoot", 0, {foe}, 4, 1});
    EXPECT_THAT(story, HasSubstr("Foe is hit: a mortal wound to the body."));
    EXPECT_THAT(story, HasSubstr("A hit of 2 wounds or more kills outright."));
}

TEST(GunfightWords, TheRestOfATurnKeepsItsOrderWithoutItsStart) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    Telling telling(*setup, 1, {});
    telling.hit(foe, "1 wound to the body");
    telling.deed(foe, "crawls 2″");
    const Passage passage = telling.finish().at(0);
    EXPECT_TRUE(passage.order.isEmpty());
    EXPECT_EQ(passage.outcomes.join(' ').toStdString(), "Foe is hit: 1 wound to the body. Foe crawls 2″.");
}

TEST(GunfightWords, AWandererGoesAsFarAsTheGroundLetsHim) {
    const auto story = [](const TerrainPiece& piece) {
        Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("townsmen"));
        scenario.terrain = {piece};
        ScriptedTable table(setupFor(scenario));
        table.useMap();
        table.state[third].facing = {0, 1};
        table.dice("wander-inches", {4}).dice("wander-direction", {1});
        playTurnOf(table, third);
        return std::pair(wholeStory(table), inchesMoved(table, third));
    };
    EXPECT_THAT(story(box(TerrainKind::Rough, {40, 52}, {60, 70})).first, HasSubstr("wanders 2″ straight ahead"));
    const auto [blocked, inches] = story(box(TerrainKind::Building, {40, 57.65}, {60, 70}));
    EXPECT_NEAR(inches, 2.4, 0.05);
    EXPECT_THAT(blocked, HasSubstr("wanders 2.4″ straight ahead"));
}

TEST(GunfightWords, OnlyAMoveThatEndsInContactIsUpToAMan) {
    const auto story = [](double stopAt) {
        ScriptedTable table(setupFor(duel(figureOf("cowboys"))));
        table.useMap();
        table.move(foe, {.heading = Heading::Toward, .inches = 12, .other = you, .stopAt = stopAt});
        return wholeStory(table);
    };
    EXPECT_EQ(story(1), "Foe moves 9″ up to You.");
    EXPECT_EQ(story(7), "Foe moves 3″ towards You, to 7″ away.");
}

TEST(GunfightWords, OneRangeIsOneNumber) {
    ScriptedTable table(setupFor(duel(figureOf("cowboys"))));
    table.sees(you, 2.52).dice("attitude", {3}).dice("actions", {6}).dice("hit", {5});
    playTurnOf(table, foe);
    EXPECT_THAT(wholeStory(table), testing::AllOf(HasSubstr("from 2.52″"), HasSubstr("Cowboys at 2.52″")));
}

TEST(GunfightWords, ADeadMansShotsAreThoseThatHeHadAlreadyFired) {
    ScriptedTable table(setupFor(duel(figureOf("cowboys"))));
    table.dice("actions", {18}).dice("attitude", {3}).dice("hit", {8, 5});
    table.answer({.verb = "shoot", .weapon = 0, .targets = {foe}, .distance = 10, .amount = 1, .more = true});
    table.answer({.verb = "crossed", .targets = {foe}, .distance = 10});
    playTurnOf(table, you);
    EXPECT_THAT(wholeStory(table), HasSubstr("You is dead. You had already fired, so those shots still count."));
}

}  // namespace
}  // namespace lonestar
