#include "core/rules/barsoom/events.h"
#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

TEST(BarsoomBag, HoldsAtLeastSixMarkersAndAnEndForEachNine) {
    const SetupPtr setup = setupFor(skirmish());
    const std::vector<std::array<int, 3>> cases{{1, 6, 1}, {2, 3, 1}, {3, 2, 1},  {4, 2, 1},  {5, 2, 1},
                                                {6, 1, 1}, {9, 1, 1}, {17, 1, 1}, {18, 1, 2}, {27, 1, 3}};
    for (const auto& [figures, copies, ends] : cases) {
        EXPECT_EQ(bagFor(tablesOf(*setup), figures).copies, copies) << figures;
        EXPECT_EQ(bagFor(tablesOf(*setup), figures).ends, ends) << figures;
    }
}

TEST(BarsoomBag, TheEndMarkerClosesTheRoundWithFiguresStillInTheBag) {
    ScriptedTable table(setupFor(skirmish()));
    // The second of nine markers, then the last of the eight that are left.
    table.dice("marker", {2, 8});
    cleanUp(table);
    EXPECT_EQ(table.setup.rules->actor(table.state), Red);
    playStep(table);
    EXPECT_TRUE(table.setup.rules->roundOver(table.state));
    EXPECT_FALSE(table.state[Green].acted);
    EXPECT_EQ(table.all<EndDrawn>().at(0).drawn, 1);
}

TEST(BarsoomBag, CleanUpResetsPointsAndDropsTheDeadButNotTheStunned) {
    ScriptedTable table(setupFor(skirmish()));
    points(table, Jed) = 0;
    table.state[Green].status = Status::Dead;
    table.state[Red].status = Status::Incapacitated;
    cleanUp(table);
    EXPECT_EQ(points(table, Jed), 8);
    EXPECT_EQ(std::ranges::count(table.state.drawOrder, Green), 0);
    EXPECT_EQ(std::ranges::count(table.state.drawOrder, Red), 2);
    EXPECT_EQ(table.state.drawOrder.size(), 7U);
}

TEST(BarsoomBag, EveryActivationStartsWithFullPointsAndTheRestAreKept) {
    ScriptedTable table(setupFor(skirmish()));
    for (int activation = 0; activation < 2; ++activation) {
        table.answer({.verb = "move", .amount = 4});
        activate(table, Red);
        EXPECT_EQ(points(table, Red), 2);
    }
}

TEST(BarsoomBag, SleepersAndHeldFiguresArePassedOver) {
    ScriptedTable table(setupFor(skirmish()));
    table.state[Padwar].asleep = table.state[Red].held = true;
    cleanUp(table);
    EXPECT_EQ(table.setup.rules->actor(table.state), Jed);
    EXPECT_EQ(points(table, Padwar), 0);
}

TEST(BarsoomBag, ACorrectionThatEndsTheTurnDrawsTheNextMarker) {
    ScriptedTable table(setupFor(skirmish()));
    cleanUp(table);
    correct(table, [](State& state) { state[Padwar].acted = true; });
    EXPECT_EQ(table.setup.rules->actor(table.state), Red);
    correct(table, [](State& state) { state[Red].wounds[0] = 2; });
    EXPECT_EQ(table.state[Red].status, Status::Incapacitated);
    EXPECT_EQ(table.setup.rules->actor(table.state), Jed);
    correct(table, [](State& state) { state[Red].wounds[0] = 1; });
    EXPECT_TRUE(table.state[Red].active());
}

TEST(BarsoomBag, ALatecomerIsDrawnBeforeTheEnd) {
    ScriptedTable table(setupFor(skirmish()));
    table.state[Green].status = Status::Waiting;
    cleanUp(table);
    correct(table, [](State& state) { state[Green].status = Status::Active; });
    EXPECT_EQ(*(std::ranges::find(table.state.drawOrder, endMarker) - 1), Green);
}

TEST(BarsoomOptions, WoundsCostTheirShareOfActionsOnlyWhenSwitchedOn) {
    for (const bool on : {false, true}) {
        ScriptedTable table(setupFor(skirmish(5, {{"switch.wounds-slow.on", on}})));
        table.state[Red].wounds[0] = 1;
        table.state[Green].wounds[0] = table.state[Jed].wounds[0] = 3;
        cleanUp(table);
        EXPECT_EQ(points(table, Red), on ? 3 : 6);
        EXPECT_EQ(points(table, Green), on ? 3 : 6);
        EXPECT_EQ(points(table, Jed), on ? 5 : 8);
    }
}

TEST(BarsoomOptions, AWoundBuysPointsForOneActivationButNeverTheLastWound) {
    ScriptedTable plain(setupFor(skirmish()));
    activate(plain, Red);
    EXPECT_FALSE(offers(plain.questions[0], "push"));

    ScriptedTable table(setupFor(skirmish(5, {{"switch.push.on", true}})));
    table.answer({"push"});
    activate(table, Red);
    EXPECT_EQ(table.questions[1].points, 9);
    EXPECT_FALSE(offers(table.questions[1], "push"));
    activate(table, Red);
    EXPECT_EQ(points(table, Red), 6);
    EXPECT_EQ(table.state[Red].wounds[0], 1);
}

TEST(BarsoomData, ThePeoplesAndTheirEquipmentAreAsPrinted) {
    const SetupPtr setup = setupFor(skirmish());
    const Tables& tables = tablesOf(*setup);
    const auto numbers = [](const Warrior& w) {
        return std::array{w.shoot, w.strength, w.fight, w.dodge, w.wounds, w.actions, w.movement};
    };
    EXPECT_EQ(numbers(tables[Red]), (std::array{3, 3, 3, 3, 2, 6, 1}));
    EXPECT_EQ(numbers(tables[Green]), (std::array{2, 3, 4, 3, 5, 6, 2}));
    const auto arm = [&](int slot) {
        const Arm& a = tables.arm(Red, slot);
        return std::array{
            static_cast<int>(a.range), a.shootCost, a.shotDamage, a.load, a.attackCost, a.defendCost, a.blowDamage};
    };
    EXPECT_EQ(arm(Rifle), (std::array{12, 4, 2, 0, 4, 0, 1}));
    EXPECT_EQ(arm(Pistol), (std::array{6, 2, 1, 6, 2, 0, 1}));
    EXPECT_EQ(arm(Sword), (std::array{0, 0, 0, 0, 2, 1, 2}));
    EXPECT_EQ(arm(Dagger), (std::array{0, 0, 0, 0, 1, 1, 2}));
    EXPECT_EQ(arm(hands), (std::array{0, 0, 0, 0, 1, 1, 1}));
    EXPECT_EQ(setup->catalogue.classes.size(), 2U);
}

/// Red's shot sets off the effect, and Green's marker is the next.
void fireWith(EffectEntry effect, bool asleep, int expectedPoints) {
    Scenario scenario = skirmish();
    scenario.sides[1].figures[0].name = "Jed";
    scenario.sides[1].figures[1].asleep = asleep;
    scenario.specialRules = {{.name = "Alarm", .if_ = {{.is = ConditionKind::Shot}}, .then = {std::move(effect)}}};
    ScriptedTable table(setupFor(scenario));
    table.state.drawOrder = {Red, Green, Padwar, endMarker};
    table.answer({"discharge", Pistol});
    playStep(table);
    EXPECT_EQ(table.setup.rules->actor(table.state), Green);
    EXPECT_EQ(points(table, Green), expectedPoints);
}

TEST(BarsoomBag, TheNextMarkerIsDrawnAfterTheSpecialRules) {
    fireWith({.do_ = EffectKind::Wake, .who = {"Green"}}, true, 6);
    fireWith({.do_ = EffectKind::Kill, .who = {"Jed"}}, false, 6 + 2);
}

}  // namespace
}  // namespace lonestar::barsoom
