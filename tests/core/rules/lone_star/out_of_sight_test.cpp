#include <gmock/gmock.h>

#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/duel.h"

// A spot that the enemy cannot see is cover to a man who looks for some.
namespace lonestar::lone_star {
namespace {

using namespace test;

/// Ann is on the barn's roof, and Bo under it.
struct UnderTheRoof : ScriptedTable {
    explicit UnderTheRoof(Point bo)
        : ScriptedTable(setupFor(readScenario(R"(format = 1
            terrain = [{ kind = "building", outline = [[4, 4], [20, 4], [20, 20], [4, 20]], doors = [[12, 20]], roof = true }]
            side = [{ name = "Law", control = "human", figure = [{ name = "Ann", at = [11, 12] }] },
                    { name = "Gang", control = "acc", figure = [
                      { name = "Bo", class = "cowboys", weapons = ["Colt 45"], at = [12, 12] }] }])",
                                              "barn.toml"))) {
        useMap();
        state[you].aloft = true;
        state[foe].at = bo;
        usually("attitude", 2).usually("actions", 9);
    }
};

TEST(OutOfSight, AManWhoIsToldToTakeCoverDoesNotGetUp) {
    UnderTheRoof barn({15, 12});
    barn.state[foe].down = true;
    playTurnOf(barn, foe);
    EXPECT_TRUE(barn.state[foe].down);
}

TEST(OutOfSight, AManWhoIsToldToFleeMayReloadFirst) {
    UnderTheRoof barn({12, 12});
    barn.state[foe].ammo[0].loaded = 0;
    playTurnOf(barn, foe);
    EXPECT_GT(barn.state[foe].ammo[0].loaded, 0);
}

}  // namespace
}  // namespace lonestar::lone_star
