#include <gmock/gmock.h>

#include "core/storage/rule_tables.h"
#include "tests/support/app/backstage.h"
#include "tests/support/app/played_window.h"
#include "tests/support/core/duel.h"

namespace lonestar::test {
namespace {

class ChoosingTargets : public testing::Test, public PlayedWindow {
protected:
    void correct(const std::function<void(State&)>& change) {
        test::backstage(document(), [&](Game& played) { played.correct(change); });
    }
};

TEST_F(ChoosingTargets, ABystanderIsShotOnlyWhenThePlayerPicksHim) {
    Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("townsmen"));
    scenario.sides[1].figures[0].at = Point{95, 50};
    start(setupFor(scenario), 1, OwnDice::None, true);
    correct([](State& state) {
        state.order = {you, foe, third};
        state[third].grudge = you;
    });
    click("Shoot");
    press(Qt::Key_Enter);
    EXPECT_THAT(text().toStdString(), testing::HasSubstr("Choose a target."));
    EXPECT_EQ(game().state()[you].ammo[0].loaded, 6);
    press(Qt::Key_Plus);
    press(Qt::Key_Enter);
    EXPECT_LT(game().state()[you].ammo[0].loaded, 6);
}

TEST_F(ChoosingTargets, AnInterruptShowsTheMoversOrderAndSheet) {
    FigureEntry rider = figureOf("outlaws");
    rider.mounted = true;
    start(setupFor(duel(rider)));
    correct([](State& state) { state.order = {foe, you}; });
    type("30");
    press(Qt::Key_Enter);
    ASSERT_EQ(document().selected(), you);
    click("Interrupt");
    EXPECT_THAT(text().toStdString(), testing::HasSubstr("Unless stopped, Foe rides 20″ towards You."));
    EXPECT_EQ(document().selected(), foe);
    press(Qt::Key_Plus);
    EXPECT_EQ(document().selected(), foe);
}

}  // namespace
}  // namespace lonestar::test
