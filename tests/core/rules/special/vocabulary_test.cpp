#include "core/rules/special/vocabulary.h"

#include <set>

#include "core/game/game.h"
#include "core/model/file_keys.h"
#include "core/storage/file_bytes.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

TEST(SpecialDice, AreReadAsPeopleTypeThem) {
    const auto range = [](const char* text) {
        const special::Dice dice = special::parseDice(text, {});
        return std::pair(dice.least(), dice.most());
    };
    EXPECT_EQ(range("d20"), std::pair(1, 20));
    EXPECT_EQ(range(" 3D6 "), std::pair(3, 18));
    EXPECT_EQ(range("2d6 + 1"), std::pair(3, 13));
    EXPECT_EQ(range("d6−2"), std::pair(-1, 4));
    EXPECT_EQ(range("7"), std::pair(7, 7));
    EXPECT_EQ(special::parseSpan("11 – 15", {}).most, 15);
    for (const char* bad : {"", "d", "d1", "0d6", "21d6", "d6+", "2d6d6", "-3", "six", "99999999999d6"}) {
        EXPECT_NE(refusalOf([&] { range(bad); }), "") << bad;
    }
}

/// Whether one condition holds at the end of round 1, after the change.
bool conditionHolds(const std::string& condition, const std::function<void(Story&)>& change) {
    Story story(smallSetup("[[rule]]\nname = 'R'\nwhen = 'round-end'\nif = [" + condition + "]"));
    change(story.begin());
    return story.endRound().timesFired("R") == 1;
}

TEST(SpecialEffects, ANewAttitudeEndsARunForCover) {
    Story story(smallSetup("[[rule]]\nname = 'R'\nwhen = 'round-end'\n"
                           "then = [{ do = 'attitude', who = 'Bo', attitude = 'panic' }]"),
                false);
    story.begin()["Bo"].goal = Point{3, 3};
    EXPECT_EQ(story.endRound()["Bo"].goal, std::nullopt);
}

TEST(SpecialConditions, ADeadFigureCountsAsWounded) {
    const std::string two = "{ is = 'wounded', who = 'Gang', least = 2 }";
    EXPECT_FALSE(conditionHolds(two, [](Story& story) { story["Bo"].wounds[1] = 1; }));
    EXPECT_TRUE(conditionHolds(two, [](Story& story) { story.kill({"Bud"})["Bo"].wounds[1] = 1; }));
}

TEST(SpecialConditions, ARemovedFigureCountsForNothing) {
    EXPECT_TRUE(conditionHolds("{ is = 'down', who = 'Law', all = true }",
                               [](Story& story) { story.set(Status::Removed, {"Abe"})["Ann"].down = true; }));
}

TEST(SpecialConditions, EachNarrowsTheFiguresOfTheOneBefore) {
    const std::string both = "{ is = 'mounted', who = 'Gang' }, { is = 'at', place = 'the well' }";
    EXPECT_FALSE(conditionHolds(both, [](Story& story) { story.walk("Bud", "the well")["Bo"].mounted = true; }));
    EXPECT_TRUE(conditionHolds(both, [](Story& story) { story.walk("Bo", "the well")["Bo"].mounted = true; }));
}

TEST(SpecialConditions, ShotsEdgesAndLateComers) {
    EXPECT_FALSE(conditionHolds("{ is = 'shot', who = 'Law' }", [](Story& story) { story.shoot("Bo"); }));
    EXPECT_TRUE(conditionHolds("{ is = 'shot', who = 'Law' }", [](Story& story) { story.shoot("Ann"); }));
    const std::string edge = "{ is = 'at', who = 'Law', place = 'the north edge' }";
    EXPECT_TRUE(conditionHolds(edge, [](Story& story) { story.put("Ann", {1, 2}); }));
    EXPECT_FALSE(conditionHolds(edge, [](Story& story) { story.put("Ann", {18, 2.1}); }));
    EXPECT_TRUE(conditionHolds("{ is = 'waiting', who = 'Bix' }", [](Story& s) { s.set(Status::Waiting, {"Bix"}); }));
}

TEST(SpecialRepeats, OnceOrOnceForEachOrEachTimeItBecomesTrue) {
    for (const auto& [repeat, bo, bud] : {std::tuple{"once", 1, 0}, {"each-figure", 1, 1}, {"always", 2, 1}}) {
        Story story(smallSetup(std::string("[[rule]]\nname = 'R'\nrepeat = '") + repeat + R"('
            if = [{ is = 'at', who = 'Gang', place = 'the well' }]
            then = [{ do = 'modify', roll = 'shooting', amount = 1 }])"));
        story.begin().walk("Bo", "the well").step().walk("Bud", "the well").put("Bo", {30, 8}).walk("Bo", "the well");
        EXPECT_EQ(story["Bo"].modifiers.shooting, bo) << repeat;
        EXPECT_EQ(story["Bud"].modifiers.shooting, bud) << repeat;
    }
}

TEST(SpecialRepeats, TwoRulesThatUndoEachOtherFireOnceAStep) {
    Story story(smallSetup(R"(rule = [
        { name = 'A', repeat = 'always', if = { is = 'held', who = 'Bo', not = true }, then = { do = 'hold' } },
        { name = 'B', repeat = 'always', if = { is = 'held', who = 'Bo' }, then = { do = 'release' } }])"));
    story.step();
    EXPECT_EQ(story.timesFired("A"), 1);
    EXPECT_EQ(story.timesFired("B"), 1);
}

TEST(SpecialRepeats, AClockMayWindItselfUpAndRemembersItsFigures) {
    Story story(smallSetup(R"(rule = [
        { name = 'Bite', if = { is = 'down', who = 'Gang' }, then = { do = 'trigger', rule = 'Venom' } },
        { name = 'Venom', when = 'triggered', repeat = 'always', wait = '2', then = [
            { do = 'modify', roll = 'melee', amount = -1 }, { do = 'trigger', rule = 'Venom' }] }])"));
    story.begin()["Bud"].down = true;
    EXPECT_EQ(story.step().playTo(8)["Bud"].modifiers.melee, -3) << "After rounds 3, 5 and 7.";
    EXPECT_EQ(story["Bo"].modifiers.melee, 0);
}

TEST(SpecialEffects, ThoseThatNoShippedScenarioUses) {
    Story story(smallSetup(R"([[rule]]
        name = 'R'
        when = 'start'
        then = [
          { do = 'mount', who = ['Bo', 'Bud'] }, { do = 'dismount', who = 'Bo' }, { do = 'sleep', who = 'Bud' },
          { do = 'disarm', who = 'Ann' }, { do = 'remove', who = 'Bix' }, { do = 'place', who = 'Law', place = 'the well' },
          { do = 'end', who = 'Ann', grade = 'marginal-win' }, { do = 'kill', who = 'Ann' }])"));
    EXPECT_EQ(story.begin().result(), "marginal-win Law");
    EXPECT_EQ(story.state.horses.size(), 2);
    EXPECT_TRUE(story["Bud"].asleep && story["Bud"].down && !story["Bud"].mounted && !story["Bo"].mounted);
    EXPECT_TRUE(story["Ann"].unarmed && story["Ann"].active());
    EXPECT_EQ(story["Bix"].status, Status::Removed);
    EXPECT_THAT(story.state.range(0, 1), ::testing::AllOf(::testing::Ge(1), ::testing::Le(2)));
}

TEST(SpecialOptions, GateRules) {
    Story story(smallSetup(R"(rule = [{ name = 'A', option = 'rain' }, { name = 'B', option = 'Wind' },
                                      { name = 'C', unless = 'Wind' }, { name = 'D', unless = 'Rain' }])"));
    story.begin();
    EXPECT_THAT(
        (std::array{story.timesFired("A"), story.timesFired("B"), story.timesFired("C"), story.timesFired("D")}),
        ::testing::ElementsAre(0, 1, 0, 1));
}

TEST(SpecialVictory, AtRoundEndIsNotJudgedInMidRoundAndItsFactLasts) {
    Story story(smallSetup(R"(rule = [{ name = 'R', if = { is = 'at', who = 'Law', place = 'the well' } }]
        victory = [{ winner = 'Law', when = 'round-end', if = { is = 'at', who = 'Law', place = 'the well' } }])"),
                false);
    EXPECT_EQ(story.begin().press(ConditionKind::At, "Abe").result(), "");
    EXPECT_EQ(story.timesFired("R"), 1);
    EXPECT_EQ(story.endRound().result(), "win Law");
}

TEST(SpecialMarks, KeepTheirMeaningWhenFiguresJoin) {
    Game game(shippedWith("jailbreak"), 1);
    const ScriptMemory memory = game.state().memory;
    for (const char* name : {"Billy Tate", "The law", "them"}) game.addFigure(1, {.name = name});
    EXPECT_EQ(game.state().memory, memory);
    EXPECT_EQ(game.setup()[game.state().memory.items.at(0).carrier].name, "Jailer Grubb");
}

TEST(SpecialVocabulary, EveryKindHasALabelOfItsOwn) {
    const auto check = []<class Kind>(Kind) {
        std::set<std::string> labels;
        for (std::size_t kind = 0; kind < keywordsOf<Kind>().size(); ++kind)
            labels.insert(special::kindLabel(Kind(kind)).text());
        labels.erase("");
        EXPECT_EQ(labels.size(), keywordsOf<Kind>().size());
    };
    check(ConditionKind{});
    check(EffectKind{});
}

TEST(ScenarioFormatPage, ItsWorkedExamplePlaysAsItSays) {
    const std::string page = readFileBytes(LONESTAR_SOURCE_DIR "/docs/scenario-format.md", maxScenarioBytes);
    const std::size_t start = page.find("format = 1", page.find("## A worked example"));
    const SetupPtr setup = setupFor(readScenario(page.substr(start, page.find("```", start) - start), "example.toml"));

    Story won(setup);
    won.rolls("The train leaves", {1}).begin().walk("Marshal Hart", "the depot");
    EXPECT_EQ(won.carrier(), "Marshal Hart");
    EXPECT_FALSE(won["Red Mulligan"].asleep);
    EXPECT_EQ(won.walk("Marshal Hart", "the platform").result(), "win Law");
    EXPECT_EQ(Story(setup).rolls("The train leaves", {1}).begin().playTo(8).result(), "marginal-win Gang");
}

TEST(ScenarioFormatPage, NamesEveryKeyAndKeyword) {
    const std::string page = readFileBytes(LONESTAR_SOURCE_DIR "/docs/scenario-format.md", maxScenarioBytes);
    const auto expectWord = [&](const std::string& word) {
        const auto has = [&](const std::string& text) { return page.find(text) != std::string::npos; };
        EXPECT_TRUE(has('`' + word + '`') || has(word + "]`") || has(word + "]]`")) << word;
    };
    using Structs = std::tuple<Scenario, TableEntry, Backdrop, TerrainPiece, PlaceEntry, PlanEntry, SideEntry,
                               FigureEntry, OptionEntry, RuleEntry, ConditionEntry, EffectEntry, VictoryEntry>;
    boost::mp11::mp_for_each<Structs>(
        [&](auto entry) { forEachFileKey<decltype(entry)>([&](const std::string& key, auto) { expectWord(key); }); });
    boost::mp11::mp_for_each<std::tuple<TerrainKind, ConditionKind, EffectKind, RuleTime, RuleRepeat, Grade, Pace>>(
        [&](auto value) { std::ranges::for_each(keywordsOf<decltype(value)>(), expectWord); });
}

}  // namespace
}  // namespace lonestar::test
