#include "core/rules/lone_star/events.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/core/duel.h"

namespace lonestar::test {
namespace {

TEST(CloseStart, PutsTheApachesAtFifteenInchesWhereTheWarriorsStandAndShoot) {
    ScriptedTable table(shippedWith("intruders", {"Close start"}));
    table.useMap();
    table.usually("actions", 9).usually("hit", 5).usually("tie", 1).dice("tie", {6});
    for (FigureId apache = 2; apache < 6; ++apache) {
        const double range = std::min(table.state.range(apache, 0), table.state.range(apache, 1));
        EXPECT_TRUE(range >= 15 && range < 15.5) << range;
    }
    playTurnOf(table, 4);
    EXPECT_EQ(table.all<lone_star::Consulted>().at(0).note, 7);
    EXPECT_EQ(inchesMoved(table, 4), 0);
}

}  // namespace
}  // namespace lonestar::test
