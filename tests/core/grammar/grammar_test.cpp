#include <gmock/gmock.h>

#include "core/grammar/answer_text.h"
#include "core/grammar/typed_line.h"
#include "core/model/figure_fields.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

using testing::HasSubstr;

constexpr FigureId marshal = 0, zeke = 1, firstBandit = 2, secondBandit = 3, fourteen = 4, with = 5;

class Grammar : public testing::Test {
protected:
    static SetupPtr cast() {
        Scenario scenario;
        scenario.sides = {{.name = "Law",
                           .control = Control::Human,
                           .figures = {{.name = "Marshal", .weapons = {"Winchester 44", "Colt 45"}, .at = {{0, 1}}}}},
                          {.name = "Dry Gulch gang"}};
        double x = 10;
        for (const char* name : {"Old Zeke", "Bandit", "Bandit", "14", "With"}) {
            scenario.sides[1].figures.push_back({.name = name, .at = {{x++, 1}}});
        }
        return setupFor(scenario);
    }

    Answer read(const std::string& line, const Question& question) const {
        return readAnswer(line, question, *setup, setup->start);
    }
    std::string fault(const std::string& line, const Question& question) const {
        return refusalOf([&] { read(line, question); });
    }
    static Answer enemy(FigureList targets, double inches) { return {"enemy", none, std::move(targets), inches}; }

    SetupPtr setup = cast();
    FigureList gang{zeke, firstBandit, secondBandit, fourteen, with};
    Question range{.kind = "range",
                   .figure = marshal,
                   .options = {{.verb = "enemy", .targets = gang, .mostTargets = 5, .distance = true}, {"nobody"}},
                   .preset = enemy({zeke}, 9)};
    Question action{
        .kind = "action",
        .figure = marshal,
        .options = {{.verb = "shoot", .weapon = 0, .targets = gang, .distance = true, .least = 1, .most = 3},
                    {.verb = "shoot", .weapon = 1, .targets = gang, .distance = true, .least = 1, .most = 3},
                    {.verb = "move", .least = 1, .most = 4},
                    {.verb = "go-down"},
                    {.verb = "walk", .point = true},
                    {.verb = "done"}},
        .preset = {"done"}};
};

TEST_F(Grammar, FillsInWhatARangeLeavesOut) {
    EXPECT_EQ(read(" \r", range), enemy({zeke}, 9));
    EXPECT_EQ(read("14", range), enemy({zeke}, 14));
    EXPECT_EQ(read("ZEKE 14", range), enemy({zeke}, 14));
    EXPECT_EQ(read("bandit 2", range), enemy({secondBandit}, 12));
    EXPECT_EQ(read("bandit 1 2", range), enemy({firstBandit}, 2));
    EXPECT_EQ(read("old zeke, bandit-2 at 6", range), enemy({zeke, secondBandit}, 6));
    EXPECT_EQ(read("Nobody", range), Answer{"nobody"});
}

TEST_F(Grammar, ReadsDistancesAsPeopleWriteThem) {
    for (const char* line : {"7.5", "7,5", "7 1/2", "7½", "7.5\"", "7.5″", "7.5in", "7.5 inches", "18.75 cm"}) {
        EXPECT_EQ(read(line, range), enemy({zeke}, 7.5)) << line;
    }
}

TEST_F(Grammar, ReadsAnActionInAnyOrder) {
    const Answer twoShots{"shoot", 1, {zeke}, 14, 2};
    for (const char* line : {"shoot zeke x2 at 14 with colt", "shoot with Colt 45 at zeke 14 2",
                             "sh colt 2x zeke at 14", "shoot zeke 14 x2 with pistol", "shoot 14 2 with 2"}) {
        EXPECT_EQ(read(line, action), twoShots) << line;
    }
    EXPECT_EQ(read("shoot", action), (Answer{"shoot", 0, {zeke}, 10, 1}));
    EXPECT_EQ(read("move 3", action), (Answer{.verb = "move", .amount = 3}));
    EXPECT_EQ(read("go down", action), Answer{"go-down"});
    EXPECT_EQ(read("walk to 3,4.5", action), (Answer{.verb = "walk", .point = {{3, 4.5}}}));
}

TEST_F(Grammar, AnUnnamedTargetIsTheNearestEnemy) {
    State state = setup->start;
    state[zeke].side = state[marshal].side;
    EXPECT_EQ(readAnswer("shoot", action, *setup, state).target(), firstBandit);
}

TEST_F(Grammar, SaysWhyALineDoesNotFit) {
    EXPECT_THAT(fault("banana", range), HasSubstr("enemy, nobody"));
    EXPECT_THAT(fault("enemy zeek", range), HasSubstr("Did you mean"));
    EXPECT_THAT(fault("band 3", range), HasSubstr("Bandit 1 or Bandit 2"));
    EXPECT_THAT(fault("marshal 3", range), HasSubstr("cannot be chosen"));
    EXPECT_THAT(fault("-3", range), HasSubstr("from 0"));
    EXPECT_THAT(fault("3 4", range), HasSubstr("means nothing"));
    EXPECT_THAT(fault("move 5", action), HasSubstr("from 1 to 4"));
    EXPECT_THAT(fault("move 1.5", action), HasSubstr("whole"));
    EXPECT_THAT(fault("shoot with cannon", action), HasSubstr("no weapon"));
    EXPECT_THAT(fault(std::string(5000, '1'), range), HasSubstr("too long"));
    for (const char* line : {"nan", "inf", "1e3", "?", "-", "14 yards", "nobody 3"})
        EXPECT_NE(fault(line, range), "") << line;
    EXPECT_NE(fault("3", action), "");
}

TEST_F(Grammar, WritesLinesThatReadBackWhateverTheNames) {
    EXPECT_EQ(writeAnswer({"shoot", 1, {zeke}, 14, 2}, action, *setup, setup->start),
              "shoot old-zeke x2 at 14 with Colt 45");
    for (const FigureId target : gang) {
        const Answer answer = enemy({target}, 2);
        EXPECT_EQ(read(writeAnswer(answer, range, *setup, setup->start), range), answer) << target;
    }
}

TEST_F(Grammar, SetsLoneShakosZoneAndGroup) {
    const Scenario scenario{.rules = "lone-shako",
                            .sides = {{.name = "Blue", .control = Control::Human, .figures = {{.name = "Jean"}}},
                                      {.name = "Red", .figures = {{.name = "Tom"}}}}};
    Game game(setupFor(scenario), 1);
    playLine(game, "set tom in_zone yes");
    playLine(game, "set tom group B");
    EXPECT_EQ(figureField(game.state()[1], "in_zone").value_or(false), true);
    EXPECT_EQ(figureField(game.state()[1], "group").value_or(0), 2);

    Game western(setup, 1);
    EXPECT_THAT(refusalOf([&] { playLine(western, "set zeke group a"); }), HasSubstr("has no"));
}

TEST_F(Grammar, CorrectsAddsAndUndoes) {
    Game game(setup, 1);
    for (const char* line : {"set zeke down", "set zeke cover wall", "set zeke wounds body 1", "set zeke side law",
                             "set marshal loaded colt 2", "set marshal modifiers shooting -1", "dice side",
                             "add dry gulch gang, Late Joe, outlaws, rifle, knife"}) {
        playLine(game, line);
    }
    const State& state = game.state();
    EXPECT_TRUE(state[zeke].down);
    EXPECT_EQ(state[zeke].cover, Cover::Wall);
    EXPECT_EQ(state[zeke].boxes(), 1);
    EXPECT_EQ(state[zeke].side, 0);
    EXPECT_EQ(state[marshal].ammo[1].loaded, 2);
    EXPECT_EQ(state[marshal].modifiers.shooting, -1);
    EXPECT_EQ(state.ownDice, OwnDice::Side);
    EXPECT_EQ(game.setup()[6].name, "Late Joe");
    EXPECT_EQ(game.setup()[6].weapons.size(), 2);
    playLine(game, "Undo");
    EXPECT_EQ(game.state().count(), 6);

    const Game before = game;
    for (const char* line : {"set", "set nemo down", "set zeke colour red", "set zeke wounds head 99",
                             "set zeke at 900 1", "set zeke down maybe", "add law", "add law, Joe, wizards"}) {
        EXPECT_NE(refusalOf([&] { playLine(game, line); }), "") << line;
        EXPECT_EQ(differenceBetween(game, before), "") << line;
    }
}

}  // namespace
}  // namespace lonestar::test
