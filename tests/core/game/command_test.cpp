#include "core/game/command.h"

#include <gmock/gmock.h>

#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/view/default_answer.h"
#include "core/view/player_view.h"
#include "tests/support/core/duel.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

TEST(Commands, OfEveryKindSurviveJson) {
    const std::vector<std::pair<Command, std::string>> samples{
        {Answer{.verb = "enemy", .targets = {1}, .distance = 7.5},
         R"({"answer":{"distance":7.5,"targets":[1],"verb":"enemy"}})"},
        {Resolve{{"nobody"}}, R"({"resolve":{"answer":{"verb":"nobody"}}})"},
        {Amend{1, {"none"}, 0, Cover::Wall},
         R"({"amend":{"answer":{"verb":"none"},"cover":"wall","covered":0,"judgement":1}})"},
        {SketchFigure{0, {1, 2}}, R"({"sketch-figure":{"at":[1.0,2.0],"figure":0}})"},
        {SketchBuilding{{1, 2}, {5, 6}}, R"({"sketch-building":{"from":[1.0,2.0],"to":[5.0,6.0]}})"},
        {Undo{}, R"({"undo":{}})"},
        {Redo{}, R"({"redo":{}})"},
        {Interrupt{}, R"({"interrupt":{}})"},
        {SetField{1, "wounds", 2, 3}, R"({"set-field":{"field":"wounds","figure":1,"index":3,"value":2}})"},
        {Revive{0}, R"({"revive":{"figure":0}})"},
        {PutFigure{0, {1, 2}}, R"({"put-figure":{"at":[1.0,2.0],"figure":0}})"},
        {PutHorse{0, {1, 2}}, R"({"put-horse":{"at":[1.0,2.0],"horse":0}})"},
        {SeeMarker{2}, R"({"see-marker":{"number":2}})"},
        {PutMarker{2, {1, 2}}, R"({"put-marker":{"at":[1.0,2.0],"number":2}})"},
        {Reorder{1, 0}, R"({"reorder":{"before":0,"figure":1}})"},
        {ActNext{1}, R"({"act-next":{"figure":1}})"},
        {AddFigure{1, {.name = "Zoë"}}, R"({"add-figure":{"figure":{"name":"Zoë"},"side":1}})"},
        {SayFact{0, {1}, false}, R"({"say-fact":{"fact":0,"figures":[1],"on":false}})"},
        {SetDice{OwnDice::All}, R"({"set-dice":{"dice":"all"}})"},
        {SetMap{.on = false}, R"({"set-map":{"on":false}})"},
        {SetSwitch{"second-card"}, R"({"set-switch":{"id":"second-card"}})"},
        {EndGame{{Grade::Win, SideSet().set(1)}}, R"({"end-game":{"outcome":{"grade":"win","winners":[1]}}})"}};
    ASSERT_EQ(samples.size(), std::variant_size_v<Command>);
    for (const auto& [command, json] : samples) {
        EXPECT_EQ(writeCommand(command), json);
        EXPECT_EQ(writeCommand(readCommand(json)), json);
    }
    for (const char* json :
         {"", "[]", "{}", R"({"fly":{}})", R"({"undo":{},"redo":{}})", R"({"revive":{"figure":"x"}})"})
        EXPECT_EQ(refusalOf([&] { readCommand(json); }), "That is not a command.") << json;
}

TEST(Commands, ThatFitNothingAreRefusedAndChangeNothing) {
    Game game(setupFor(duel(figureOf("outlaws"))), 1);
    const State before = game.state();
    for (const Command& command : std::vector<Command>{SetField{2, "down", true},
                                                       SetField{foe, "luck", 1},
                                                       SetField{foe, "down", "very"},
                                                       SetField{foe, "wounds", 1, 6},
                                                       SetField{foe, "wounds", 99},
                                                       SetField{foe, "cover", "hedge"},
                                                       SetField{foe, "down.low", true},
                                                       SetField{foe, "modifiers.luck", 1},
                                                       SetField{foe, "engaged", 7},
                                                       Revive{},
                                                       PutFigure{foe, {-1, 0}},
                                                       PutHorse{0, {}},
                                                       Reorder{9, you},
                                                       ActNext{},
                                                       SayFact{0},
                                                       SetMap{.figures = Path(3)},
                                                       SetSwitch{"no-such"},
                                                       Amend{0},
                                                       SketchFigure{7},
                                                       SketchFigure{foe, {-1, 0}},
                                                       SketchBuilding{{3, 3}, {3, 3}}}) {
        EXPECT_NE(refusalOf([&] { perform(command, game); }), "") << writeCommand(command);
        EXPECT_TRUE(game.state() == before && game.bookmark().click == 0) << writeCommand(command);
    }
}

TEST(Commands, AreWhatTypedLinesStandFor) {
    const Game game(setupFor(duel(figureOf("outlaws"))), 1);
    const auto typed = [&](const char* line) { return writeCommand(readLine(line, PlayerView(game))); };
    EXPECT_EQ(typed("set foe down"), writeCommand(SetField{foe, "down", true}));
    EXPECT_EQ(typed("set foe wounds left arm 2"), writeCommand(SetField{foe, "wounds", 2, 2}));
    EXPECT_EQ(typed("set foe modifiers melee -1"), writeCommand(SetField{foe, "modifiers.melee", -1}));
    EXPECT_EQ(typed("set foe at 3 4"), writeCommand(PutFigure{foe, {3, 4}}));
    EXPECT_EQ(typed("map off"), writeCommand(SetMap{.on = false}));
}

TEST(DefaultAnswer, TakesTheNearestEnemyAtTheTapesPrecision) {
    State state = setupFor(withBystander(duel(figureOf("outlaws")), figureOf("townsmen")))->start;
    state[you].at = {0, 0};
    state[foe].at = {7.37, 0};
    state[third].at = {2, 0};
    const Question question{
        .figure = you,
        .options = {{.verb = "shoot", .targets = {third, foe}, .distance = true, .least = 1, .most = 3}, {"done"}},
        .preset = {"done"}};
    const Option& shoot = question.options.front();
    EXPECT_EQ(defaultAnswer(question, shoot, state),
              (Answer{.verb = "shoot", .targets = {foe}, .distance = 7.5, .amount = 1}));
    EXPECT_EQ(defaultAnswer(question, shoot, state, {third}).distance, 2);
    state.onMap = true;
    EXPECT_EQ(defaultAnswer(question, shoot, state).distance, 7.37);
}

}  // namespace
}  // namespace lonestar::test
