#include <gmock/gmock.h>

#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "core/view/player_view.h"
#include "core/view/secrets.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

constexpr FigureId lurker = 5;

/// The small scenario, with Lurker of the Gang waiting.
SetupPtr withLurker(const std::string& rules) {
    Scenario scenario = readScenario(smallScenario(rules), "small.toml");
    scenario.sides[1].figures.push_back({.name = "Lurker", .at = Point{20, 3}, .waiting = true});
    return setupFor(scenario);
}

std::string secretRule(const std::string& rest) { return "[[rule]]\nname = 'S'\nsecret = true\n" + rest + '\n'; }

const std::string ambushClock = secretRule("when = 'start'\nwait = 'd3+2'\nthen = [{ do = 'arrive', who = 'Lurker' }]");

TEST(SecretRules, ReportNothingUntilTheirClockRings) {
    Story story(withLurker(ambushClock));
    story.rolls("S", {2}).begin().playTo(4);
    EXPECT_TRUE(story.events.empty());
    EXPECT_EQ(story["Lurker"].status, Status::Waiting);
    EXPECT_EQ(story.endRound()["Lurker"].status, Status::Active);
    EXPECT_EQ(story.timesFired("S"), 1);
    EXPECT_EQ(story.all<special::EffectDone>().at(0).spots, std::vector{Point({20, 3})});
}

TEST(SecretRules, RollTheirOwnDiceWhenThePlayerRollsAll) {
    Game game(withLurker(ambushClock), 1, OwnDice::All);
    while (game.state()[lurker].status == Status::Waiting) {
        const PlayerView view(game);
        ASSERT_FALSE(game.question()->subject.starts_with(special::purposePrefix));
        ASSERT_TRUE(special::runningClocks(view.setup(), view.state()).empty());
        ASSERT_EQ(view.state()[lurker].status, Status::Removed);
        playLine(game, "");
    }
    EXPECT_THAT(game.state().round, testing::AllOf(testing::Ge(4), testing::Le(6)));
    EXPECT_EQ(PlayerView(game).state()[lurker].status, Status::Active);
    game.undo();
    EXPECT_EQ(PlayerView(game).state()[lurker].status, Status::Removed);
    EXPECT_THAT(refusalOf([&] { playLine(game, "set zzz down yes"); }), testing::Not(testing::HasSubstr("lurker")));
}

TEST(SecretRules, StaySecretThroughEffectsThatComeToNothing) {
    Story story(
        withLurker(secretRule("when = 'round-end'\nrepeat = 'always'\nthen = [{ do = 'roll', dice = 'd6' }, "
                              "{ do = 'plan', who = 'Lurker', plan = 'Drink' }, "
                              "{ do = 'arrive', who = 'Lurker', on = '6' }]")));
    story.rolls("S", {1, 5, 6}).begin().playTo(3);
    EXPECT_TRUE(story.events.empty());
    EXPECT_EQ(story.planOf("Lurker"), "Drink");
    EXPECT_EQ(story.endRound().timesFired("S"), 1);
}

TEST(SecretRules, AnOpenRuleDoesNotNameTheirFigures) {
    Story story(withLurker(ambushClock + "[[rule]]\nname = 'R'\nwhen = 'start'\n"
                                         "then = [{ do = 'plan', who = 'Gang', plan = 'Drink' }]"));
    story.rolls("S", {1}).begin();
    EXPECT_THAT(story.all<special::EffectDone>().at(0).figures, testing::ElementsAre(2, 3, 4));
    EXPECT_EQ(story.planOf("Lurker"), "Drink");
}

TEST(SecretRules, KeepBackOnlyThoseWhomNoOpenRuleBrings) {
    const auto keptBack = [](const std::string& rules) {
        return knownAtStart(withLurker(rules))->start[lurker].status == Status::Removed;
    };
    const std::string open = "[[rule]]\nname = 'R'\nwait = '9'\nthen = [{ do = 'arrive', who = 'Gang' }]\n";
    EXPECT_FALSE(keptBack(open));
    EXPECT_FALSE(keptBack(ambushClock + open));
    EXPECT_TRUE(keptBack(ambushClock + open + "option = 'Rain'"));
    EXPECT_TRUE(keptBack(secretRule("if = [{ is = 'waiting', who = 'Gang' }]\nthen = [{ do = 'arrive' }]")));
    EXPECT_TRUE(keptBack(secretRule("when = 'triggered'\nthen = [{ do = 'arrive' }]") +
                         "[[rule]]\nname = 'T'\nsecret = true\nthen = [{ do = 'trigger', rule = 'S', who = 'Gang' }]"));
}

TEST(SecretRules, AskNothingBesideTheMiniaturesAndGoByTheSketch) {
    for (const std::string when : {"any-time", "round-end"}) {
        Story story(withLurker(secretRule("when = '" + when +
                                          "'\nif = [{ is = 'at', who = 'Law', place = 'the well' }]\n"
                                          "then = [{ do = 'arrive', who = 'Lurker' }]")),
                    false);
        story.begin()["Ann"].strayed = 30;
        story.playTo(3);
        EXPECT_TRUE(special::openFacts(story).empty());
        EXPECT_EQ(story["Lurker"].status, Status::Waiting);
        EXPECT_EQ(story.walk("Ann", "the well").endRound()["Lurker"].status, Status::Active) << when;
        EXPECT_TRUE(story.questions.empty());
    }
}

TEST(SecretRules, HideOnlyThePlacesThatNothingElseNames) {
    const SetupPtr known =
        knownAtStart(withLurker(secretRule("if = [{ is = 'at', who = 'Law', place = 'the well' }]\n"
                                           "then = [{ do = 'arrive', who = 'Lurker', place = 'the north edge' }]")));
    EXPECT_EQ(known->scenario->places[0].radius, 2) << "a plan leads there";
    EXPECT_EQ(known->scenario->places[1].radius, 0);
    EXPECT_EQ(known->scenario->places[1].edge, std::nullopt);
}

TEST(SecretRules, AHiddenRuleStillShowsItsClock) {
    Story story(
        withLurker("[[rule]]\nname = 'H'\nhidden = true\nwhen = 'start'\nwait = '3'\n"
                   "then = [{ do = 'arrive', who = 'Lurker' }]"));
    const State known = knownState(story.setup, story.begin().state);
    EXPECT_EQ(special::runningClocks(story.setup, known).size(), 1U);
    EXPECT_EQ(known[lurker].status, Status::Waiting);
}

}  // namespace
}  // namespace lonestar::test
