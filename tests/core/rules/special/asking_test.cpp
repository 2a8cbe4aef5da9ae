#include <nlohmann/json.hpp>

#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "tests/core/rules/special/story.h"

// What special rules ask for, and for whom they roll.
namespace lonestar::test {
namespace {

TEST(EachFigure, RollsHisOwnDieAmongTheEffects) {
    Story story(smallSetup(R"([[rule]]
        name = 'Fever'
        when = 'start'
        repeat = 'each-figure'
        if = [{ is = 'standing', who = 'Gang' }]
        then = [{ do = 'roll', dice = 'd6' }, { do = 'sleep', on = '1-3' }, { do = 'hold', on = '4-6' }])"));
    story.rolls("Fever", {2, 5, 3}).begin();
    EXPECT_TRUE(story["Bo"].asleep && story["Bud"].held && story["Bix"].asleep);
    EXPECT_FALSE(story["Bo"].held || story["Bud"].asleep || story["Bix"].held);
}

TEST(EachFigure, RollsHisOwnDieAmongTheConditionsUntilHePasses) {
    Story story(smallSetup(R"([[rule]]
        name = 'Desertion'
        when = 'round-end'
        repeat = 'each-figure'
        if = [{ is = 'standing', who = 'Gang' }, { is = 'roll', dice = 'd6', least = 6 }]
        then = [{ do = 'hold' }])"));
    story.begin().rolls("Desertion", {1, 6, 5}).endRound();
    EXPECT_TRUE(!story["Bo"].held && story["Bud"].held && !story["Bix"].held);
    story.rolls("Desertion", {1, 6}).endRound();
    EXPECT_TRUE(!story["Bo"].held && story["Bix"].held);
}

TEST(EachFigure, MakesHisOwnChoice) {
    Story story(smallSetup(R"([[rule]]
        name = 'Watch'
        when = 'start'
        repeat = 'each-figure'
        if = [{ is = 'standing', who = 'Law' }]
        then = [{ do = 'choose', text = 'Sleep?', choices = ['Doze', 'Watch'] }, { do = 'sleep', on = '1' }])"));
    story.answer({"watch"}).answer({"doze"});
    story.begin();
    EXPECT_TRUE(!story["Ann"].asleep && story["Abe"].asleep);
}

constexpr const char* badWater = R"([[rule]]
    name = 'Bad water'
    when = 'round-end'
    repeat = 'always'
    if = [{ is = 'at', who = 'everybody', place = 'the well' }, { is = 'round', least = 2 }]
    then = [{ do = 'hold' }])";

TEST(TimedRules, AskWhoIsThereOnlyWhenSomebodyMightBeAndItMatters) {
    Story story(smallSetup(badWater), false);
    story.begin().move(story.id("Ann"), {.heading = Heading::Free, .inches = 15});
    EXPECT_TRUE(story.endRound().questions.empty()) << "Not before round 2.";
    story.answer({.verb = "these", .targets = {story.id("Ann")}});
    EXPECT_TRUE(story.endRound()["Ann"].held);
    EXPECT_EQ(story.questions.at(0).options.at(0).targets.size(), 5) << "Anybody may be named.";

    EXPECT_TRUE(Story(smallSetup(badWater), false).begin().playTo(5).questions.empty()) << "Nobody has stirred.";
}

TEST(TimedRules, AVictoryAtTheRoundsEndAsksToo) {
    Story story(smallSetup(R"(victory = [
        { winner = 'Law', when = 'round-end', if = { is = 'at', who = 'Law', place = 'the well', all = true } }])"),
                false);
    story.begin();
    for (const FigureId id : {0, 1}) story.move(id, {.heading = Heading::Free, .inches = 15});
    story.answer({.verb = "these", .targets = {0}}).answer({.verb = "these", .targets = {0, 1}});
    EXPECT_EQ(story.endRound().result(), "");
    EXPECT_EQ(story.endRound().result(), "win Law");
}

TEST(TriggeredRules, AskForADeclarationOnBothTables) {
    for (const bool onMap : {false, true}) {
        Story story(smallSetup(R"(rule = [
            { name = 'Call', when = 'start', then = { do = 'trigger', rule = 'Volunteer' } },
            { name = 'Volunteer', when = 'triggered', if = { is = 'declared', who = 'Law', text = 'stays behind' }, then = { do = 'hold' } }])"),
                    onMap);
        story.answer({.verb = "these", .targets = {story.id("Abe")}});
        EXPECT_TRUE(story.begin()["Abe"].held && !story["Ann"].held);
    }
}

TEST(AnyTimeRules, ARangeThatOnlySeemsNearEnoughIsAskedAboutOnce) {
    Story story(smallSetup(R"(terrain = [{ kind = 'wall', outline = [[1, 22], [3, 22]] }]
        rule = [{ name = 'R', if = { is = 'within', who = 'Gang', inches = 8, of = 'Law' }, then = { do = 'hold' } }])"),
                false);
    story.begin().referee().measured(story.id("Bo"), story.id("Ann"), 13);
    story.move(story.id("Bo"), {.heading = Heading::Toward, .inches = 6, .other = story.id("Ann")});
    story.answer({"nobody"});
    EXPECT_FALSE(story.step().step()["Bo"].held);
    EXPECT_EQ(story.questions.size(), 1);
    story.referee().measured(story.id("Bo"), story.id("Ann"), 8);
    EXPECT_TRUE(story.step()["Bo"].held);
    EXPECT_EQ(story.questions.size(), 1);
}

TEST(AnyTimeRules, TheRoundsLastMoveIsAskedAboutSinceNoButtonCouldBePressed) {
    Game game(setupFor(readScenario(R"(format = 1
        place = [{ name = 'the well', at = [8, 4] }]
        side = [{ name = 'Law', control = 'human', figure = [{ name = 'Ann', at = [5, 4] }] },
                { name = 'Gang', figure = [{ name = 'Bo', at = [30, 4], held = true }] }]
        rule = [{ name = 'R', if = { is = 'at', who = 'Law', place = 'the well' }, wait = '1', then = { do = 'hold' } }])",
                                    "well.toml")),
              1);
    for (const char* line : {"move 1", "done"}) playLine(game, line);
    EXPECT_EQ(game.question()->kind, special::factQuestion);
    playLine(game, "ann");
    EXPECT_EQ(special::runningClocks(game.setup(), game.state()).at(0).lastRound, 2);
}

TEST(AnyTimeRules, OneThatOpensAsTheRoundEndsAsksAboutThoseWhoStoodStill) {
    Story story(smallSetup(R"(rule = [
        { name = 'Signal', if = { is = 'shot' }, then = { do = 'say', text = 'Now!' } },
        { name = 'R', if = [{ is = 'happened', rule = 'Signal' }, { is = 'at', who = 'Law', place = 'the well' }], then = { do = 'hold' } }])"),
                false);
    story.begin()["Abe"].strayed = 20;
    for (FigureState& figure : story.state.figures) figure.acted = true;
    EXPECT_TRUE(story.step().questions.empty());
    story.answer({.verb = "these", .targets = {story.id("Abe")}});
    EXPECT_TRUE(story.shoot("Bo")["Abe"].held);
}

TEST(AnyTimeRules, OneThatTheRoundsEndMakesPossibleAsksBeforeTheNextRound) {
    Story story(smallSetup(R"(rule = [
        { name = 'Bell', when = 'round-end', if = { is = 'round', least = 2 }, then = { do = 'say', text = 'Dong.' } },
        { name = 'R', if = [{ is = 'happened', rule = 'Bell' }, { is = 'at', who = 'Law', place = 'the well' }], then = { do = 'hold' } }])"),
                false);
    story.begin()["Abe"].strayed = 20;
    EXPECT_TRUE(story.endRound().questions.empty());
    story.answer({.verb = "these", .targets = {story.id("Abe")}});
    EXPECT_TRUE(story.endRound()["Abe"].held);
}

TEST(AnyTimeRules, AFactWhoseButtonHasGoneLapsesWhenTheFigureMovesOn) {
    Story story(smallSetup(R"(rule = [{ name = 'R', then = { do = 'hold' }, if = [
        { is = 'down', who = 'Bo' }, { is = 'at', who = 'Law', place = 'the well' }] }])"),
                false);
    story.begin()["Bo"].down = true;
    story.offered(ConditionKind::At).at(0).say(story.state, story.id("Ann"));
    story["Bo"].down = false;
    story.move(story.id("Ann"), {.heading = Heading::Free, .inches = 6});
    story.step()["Bo"].down = true;
    EXPECT_FALSE(story.step()["Ann"].held);
}

TEST(AnyTimeRules, AButtonThatTakesAwayTheLastToActAsksForTheOthers) {
    Story story(smallSetup(R"(rule = [
        { name = 'R', repeat = 'each-figure', if = { is = 'at', who = 'Law', place = 'the well' }, then = { do = 'withdraw' } }])"),
                false);
    story.begin()["Abe"].strayed = 20;
    for (FigureState& figure : story.state.figures) figure.acted = &figure != &story["Ann"];
    story.answer({.verb = "these", .targets = {story.id("Abe")}});
    EXPECT_EQ(story.press(ConditionKind::At, "Ann")["Abe"].status, Status::Fled);
}

TEST(AnyTimeRules, TheButtonForTheNearestLeavesNothingToAskAboutTheOthers) {
    Story story(smallSetup(R"(rule = [
        { name = 'R', if = { is = 'nearest', who = 'Law', inches = 3, of = 'Bo' }, then = { do = 'hold' } }])"),
                false);
    story.begin();
    // The estimates have Ann nearer, and she has just moved far enough to be there.
    story.move(story.id("Ann"), {.heading = Heading::Free, .inches = 30});
    story["Abe"].strayed = 30;
    for (FigureState& figure : story.state.figures) figure.acted = true;
    story.press(ConditionKind::Nearest, "Abe");
    EXPECT_TRUE(story["Abe"].held && !story["Ann"].held);
    EXPECT_TRUE(story.questions.empty());
}

TEST(BankRobberyInPlay, TheGameWaitsAtTheBlastAndTheWidowHasHeardIt) {
    Game game(loadScenario("bank-robbery"), 1);
    playLine(game, "fact 1 joe");
    while (game.question()->kind != special::factQuestion && game.state().round < 4) playLine(game, "");
    ASSERT_EQ(game.question()->kind, special::factQuestion);
    EXPECT_EQ(game.state().round, 2);
    playLine(game, "joe");
    const FigureId joe = 1;
    EXPECT_EQ(game.state()[joe].boxes(), 2);
    while (game.question() && game.state().round == 3) {
        for (const Event& event : game.latestEvents())
            EXPECT_EQ(event.fields->dump().find("undisturbed"), std::string::npos);
        playLine(game, "");
    }
}

TEST(SpecialEffects, SpendTakesOneFromTheFirstWhoHasIt) {
    Story story(setupFor(readScenario(R"(format = 1
        side = [{ name = 'Law', figure = [{ name = 'Ann', weapons = ['rifle'] }, { name = 'Abe', weapons = ['Colt 45'] }] },
                { name = 'Gang', figure = [{ name = 'Bo' }] }]
        rule = [{ name = 'Signal', when = 'start', then = { do = 'spend', who = 'Law', weapon = 'pistol' } }])",
                                      "signal.toml")));
    const State before = story.state;
    EXPECT_EQ(story.begin()["Ann"].ammo, before[0].ammo);
    EXPECT_EQ(story["Abe"].ammo[0], (Ammo{before[1].ammo[0].loaded, before[1].ammo[0].spare - 1}));
}

}  // namespace
}  // namespace lonestar::test
