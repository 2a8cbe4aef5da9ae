#include <gtest/gtest.h>

#include "core/game/game.h"
#include "core/storage/rule_tables.h"

namespace lonestar::test {
namespace {

/// Whether an opponent still counts as concealing a long gun after his first shot with this weapon.
bool concealedAfterFiring(const std::string& rules, const std::string& weapon) {
    constexpr FigureId hider = 1;
    Game game(
        setupFor(
            {.rules = rules,
             .sides = {{.name = "Us",
                        .control = Control::Human,
                        .figures = {{.name = "Ann", .at = Point{10, 10}, .held = true}}},
                       {.name = "Them",
                        .figures = {{.name = "Red", .weapons = {weapon}, .at = Point{12.5, 10}, .concealed = true}}}}}),
        3, OwnDice::None, true);
    for (int click = 0; click < 200 && game.question() && !game.state()[hider].fired; ++click) {
        game.correct([&](State& state) {
            state[hider].at = {12.5, 10};
            state[0].wounds = {};
        });
        game.answer(Answer(game.question()->preset));
    }
    EXPECT_TRUE(game.state()[hider].fired) << rules;
    return game.state()[hider].concealed;
}

TEST(AConcealedLongGun, IsRevealedByItsOwnShotAndNotByAPistols) {
    for (const char* rules : {"bullets-and-boots", "segments", "barsoom", "lone-shako"}) {
        EXPECT_FALSE(concealedAfterFiring(rules, "Rifle")) << rules;
        EXPECT_TRUE(concealedAfterFiring(rules, "Pistol")) << rules;
    }
}

}  // namespace
}  // namespace lonestar::test
