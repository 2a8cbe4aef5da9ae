#include "core/rules/lone_shako/activation.h"

#include "tests/core/rules/lone_shako/platoon.h"

namespace lonestar::lone_shako {
namespace {

FigureEntry ofQuality(int quality, Point at, std::vector<std::string> traits = {}) {
    return model("soldier", at, {"musket"}, std::move(traits), {{"quality", quality}});
}

TEST(OrderOfActivation, HasNineStepsOnModifiedQuality) {
    Platoon platoon({ofQuality(4, {10, 70}), ofQuality(2, {10, 60}), ofQuality(3, {10, 14}), ofQuality(3, {10, 50}),
                     ofQuality(4, {14, 10}), ofQuality(5, {6, 10}), model("officer", {10, 10}), model("nco", {10, 40}),
                     ofQuality(3, {10, 6}, {"unled"})},
                    distantFoe);
    std::array<int, 9> ranks{};
    for (FigureId id = 0; id < 9; ++id) ranks[id] = rankOf(platoon.tables, platoon.state, id);
    EXPECT_THAT(ranks, ElementsAre(9, 1, 2, 4, 5, 6, 7, 7, 4));
    std::vector<int> met;
    for (int count = 0; count < 9; ++count) {
        const FigureId next = platoon.setup.rules->actor(platoon.state);
        met.push_back(ranks.at(next));
        platoon.state[next].acted = true;
    }
    EXPECT_TRUE(std::ranges::is_sorted(met));
}

TEST(OrderOfActivation, AModelThatALeaderMovesUpToComesEighth) {
    Platoon platoon({model("officer", {10, 10}, {}), model("soldier", {10, 20}), model("soldier", {10, 50})},
                    distantFoe, {{"behaviour.line.0c.1q.action", std::string("move")}});
    EXPECT_EQ(rankOf(platoon.tables, platoon.state, 1), 9);
    platoon.dice("dice-counted", {1}).dice("green", {6}).dice("combat", {6, 6, 6});
    platoon.play();
    EXPECT_EQ(rankOf(platoon.tables, platoon.state, 1), 8);
    EXPECT_EQ(modifiedQuality(platoon.tables, platoon.state, 1), 3);
}

TEST(OrderOfActivation, IdenticalModelsGoInARandomOrder) {
    Platoon platoon({model("soldier", {10, 10}), model("soldier", {10, 30})}, distantFoe);
    for (const auto& [cards, first] : {std::pair{std::vector{1, 2, 3}, 0}, {std::vector{2, 1, 3}, 1}}) {
        platoon.dice("card", cards);
        platoon.setup.rules->beginRound(platoon);
        EXPECT_EQ(platoon.setup.rules->actor(platoon.state), first);
    }
}

std::vector<int> diceByD4(int quality, const std::vector<std::string>& traits = {}, bool alone = false) {
    std::vector<FigureEntry> models{ofQuality(quality, {10, 10}, traits)};
    if (!alone) models.push_back(ofQuality(6, {10, 50}));
    Platoon platoon(models, distantFoe);
    platoon.usually("green", 6).usually("white", 6).usually("red", 6);
    std::vector<int> counts;
    for (int die = 1; die <= 4; ++die)
        counts.push_back(activate(platoon.usually("dice-counted", die), platoon.tables, {0}, 1).counted);
    return counts;
}

TEST(QualityDice, TheD4SaysHowManyCount) {
    EXPECT_THAT(diceByD4(2), ElementsAre(2, 2, 3, 3));
    EXPECT_THAT(diceByD4(3), ElementsAre(1, 2, 2, 3));
    EXPECT_THAT(diceByD4(4), ElementsAre(1, 1, 2, 3));
    EXPECT_THAT(diceByD4(5), ElementsAre(1, 1, 2, 3));
    EXPECT_THAT(diceByD4(4, {}, true), ElementsAre(3, 3, 3, 3)) << "the last model";
    EXPECT_THAT(diceByD4(2, {"marksman"}), ElementsAre(3, 3, 3, 3));
    EXPECT_THAT(diceByD4(3, {"marksman"}), ElementsAre(2, 2, 3, 3));
    EXPECT_THAT(diceByD4(4, {"marksman"}), ElementsAre(1, 2, 2, 3));
}

TEST(QualityDice, TwoFailuresEndTheSidesTurnAfterAnyAction) {
    Platoon one({ofQuality(3, {10, 10}), ofQuality(4, {10, 50})}, distantFoe);
    one.dice("dice-counted", {2}).dice("green", {4}).dice("white", {1}).usually("combat", 1);
    one.play();
    EXPECT_EQ(one.all<Activated>().at(0).actions, 1);
    EXPECT_EQ(one.setup.rules->actor(one.state), 1);

    Platoon turnover({ofQuality(3, {10, 10}), ofQuality(4, {10, 50})}, distantFoe);
    turnover.dice("green", {2}).dice("white", {1}).dice("red", {5}).usually("combat", 1);
    turnover.play();
    EXPECT_EQ(turnover.actionsOf(0).size(), 1U);
    EXPECT_EQ(turnover.setup.rules->actor(turnover.state), 2);
}

TEST(PlayersSide, ChoosesAModelAndItsDiceWithTheChanceOfATurnover) {
    EXPECT_DOUBLE_EQ(turnoverChance(4, 1), 0);
    EXPECT_DOUBLE_EQ(turnoverChance(4, 2), 0.25);
    EXPECT_DOUBLE_EQ(turnoverChance(3, 3), 7.0 / 27);
    Platoon platoon({model("soldier", {10, 10})}, {model("soldier", {40, 10}), model("soldier", {40, 30})}, {}, false);
    platoon.state[0].acted = true;
    platoon.answer({.verb = "activate", .targets = {2}, .amount = 2}).dice("green", {4}).dice("white", {5});
    platoon.answer({.verb = "aim", .targets = {0}, .distance = 6}).dice("attack", {2}).dice("defence", {2});
    platoon.play();
    EXPECT_TRUE(platoon.state[0].down);
    EXPECT_EQ(platoon.setup.rules->actor(platoon.state), 1);
    platoon.play();
    EXPECT_TRUE(platoon.setup.rules->roundOver(platoon.state)) << "the default ends the side's turn";
}

TEST(PlayersSide, AnOfficerOrdersAVolley) {
    Platoon platoon({model("soldier", {30, 10})}, {model("officer", {40, 10}), model("soldier", {36, 9}),
                                                   model("soldier", {36, 10}), model("soldier", {36, 11})});
    platoon.state[0].acted = true;
    platoon.usually("green", 6)
        .answer({.verb = "activate", .targets = {1}, .amount = 1})
        .answer({.verb = "order", .targets = {2, 3, 4}});
    platoon.play().answer({.verb = "activate", .amount = 1}).answer({.verb = "volley", .targets = {0}});
    platoon.play();
    EXPECT_EQ(platoon.all<Clashed>().at(0).defender.volley, -2);
    EXPECT_EQ(platoon.state[4].ammo[0].loaded, 0);
}

std::vector<FigureEntry> rank(const std::vector<std::string>& classes, double officerAt) {
    std::vector<FigureEntry> models{model("officer", {officerAt, 21}, {"pistol"})};
    for (const std::string& each : classes)
        models.push_back(model(each, {30, 19.0 + static_cast<double>(models.size())}));
    return models;
}
const std::vector<FigureEntry> foeInRange{model("soldier", {42, 21})};

TEST(GroupOrders, AVolleyNeedsThreeLoadedModelsOneMoreForEachMarksmanAndATarget) {
    const auto volleys = [](const std::vector<std::string>& classes, bool loaded = true,
                            const std::vector<FigureEntry>& foes = foeInRange) {
        Platoon platoon(rank(classes, 29), foes);
        platoon.state[1].ammo[0].loaded = loaded ? 1 : 0;
        platoon.usually("green", 6)
            .usually("white", 6)
            .usually("red", 6)
            .usually("combat", 6)
            .usually("dice-counted", 1);
        while (sideToAct(platoon.state) == 0) platoon.play();
        return std::ranges::any_of(platoon.all<Attacked>(),
                                   [](const Attacked& attack) { return attack.figures.size() > 1; });
    };
    EXPECT_TRUE(volleys({"soldier", "soldier", "soldier"}));
    EXPECT_FALSE(volleys({"soldier", "soldier"}));
    EXPECT_FALSE(volleys({"soldier", "soldier", "soldier"}, false));
    EXPECT_FALSE(volleys({"soldier", "soldier", "soldier"}, true, distantFoe));
    EXPECT_FALSE(volleys({"soldier", "soldier", "marksman"}));
    EXPECT_TRUE(volleys({"soldier", "soldier", "soldier", "marksman"}));
}

TEST(GroupOrders, OneSetOfCombatDiceIsAppliedModelByModelBestFirst) {
    std::vector<FigureEntry> models = rank({"soldier", "soldier", "grenadier"}, 29);
    models[2].stats = {{"combat", 4}};
    models[3].stats = {{"quality", 3}};
    Platoon platoon(models, distantFoe);
    EXPECT_EQ(rankOf(platoon.tables, platoon.state, 0), 3);
    platoon.rolls(2).play();
    EXPECT_EQ(platoon.did(Deed::Order).size(), 1U);
    platoon.rolls(2).dice("combat", {2, 5, 6});
    platoon.play();
    std::vector<std::pair<FigureId, int>> rows;
    for (const RowChosen& row : platoon.all<RowChosen>()) rows.emplace_back(row.figure, row.successes);
    EXPECT_EQ(rows, (std::vector<std::pair<FigureId, int>>{{3, 1}, {2, 2}, {1, 1}}));
}

TEST(GroupOrders, AnOfficerSpendsSpareActionsToGetInRangeAndThenToJoinTheGroup) {
    Platoon far(rank({"soldier", "grenadier"}, 19.5), distantFoe);
    far.rolls(3).play();
    EXPECT_EQ(far.did(Deed::Order).size(), 1U);
    EXPECT_EQ(fields(far.state[0]).group, fields(far.state[1]).group);
    Platoon slow(rank({"soldier", "grenadier"}, 19.5), distantFoe);
    slow.dice("dice-counted", {1}).dice("green", {6}).usually("combat", 6);
    EXPECT_TRUE(slow.play().did(Deed::Order).empty());
}

TEST(Commanders, InAGroupRollNoCombatDiceAndMoveOnlyWhenMostOfItDoes) {
    for (const int successes : {3, 0}) {
        Platoon platoon(rank({"soldier", "soldier"}, 29), distantFoe,
                        {{"behaviour.line.0c.2q.action", std::string("hold")},
                         {"behaviour.line.0c.1q.action", std::string("hold")}});
        platoon.rolls(2, successes).play();
        EXPECT_TRUE(platoon.did(Deed::Order).empty()) << "a skirmishing group acts on its own";
        EXPECT_EQ(platoon.state[0].moved, successes == 3);
        EXPECT_LE(std::min(platoon.state.range(0, 1), platoon.state.range(0, 2)), 1.5);
        if (successes == 0) {
            platoon.state[0].ammo[0].loaded = 0;
            EXPECT_EQ(platoon.rolls(2).play().state[0].ammo[0].loaded, 1);
        }
    }
}

TEST(Commanders, DoNotFollowAMinorityWhichLeavesTheGroup) {
    std::vector<FigureEntry> models = rank({"soldier", "soldier", "grenadier"}, 29);
    models[0] = model("nco", {29, 21}, {});
    models[3].stats = {{"quality", 2}};
    Platoon platoon(models, distantFoe, {}, false);
    platoon.rolls(3, 3).play();
    EXPECT_TRUE(platoon.state[3].moved);
    EXPECT_FALSE(platoon.state[0].moved);
    EXPECT_NE(fields(platoon.state[3]).group, 0) << "not before the side's turn ends";
    platoon.rolls(0).play();
    EXPECT_EQ(fields(platoon.state[3]).group, 0);
    EXPECT_NE(fields(platoon.state[1]).group, 0);
}

TEST(Commanders, AreNeverSentForwardAloneWhenTheFightHasStalled) {
    for (const double officerAt : {29.0, 20.0}) {
        Platoon platoon(rank({"soldier", "soldier"}, officerAt), distantFoe);
        platoon.state.round = 6;
        platoon.state[1].acted = platoon.state[2].acted = true;
        platoon.rolls(3).usually("combat", 1);
        EXPECT_THAT(platoon.play().actionsOf(0), testing::Not(testing::Contains(Action::Charge)));
        EXPECT_LT(platoon.state[0].at.x, 30);
    }
}

TEST(Commanders, FollowTheirMenWhoChargeWhenTheFightHasStalled) {
    Platoon platoon(rank({"soldier", "soldier"}, 29), distantFoe);
    platoon.state.round = 6;
    platoon.state[0].acted = true;
    EXPECT_EQ(platoon.rolls(2, 0).play().actionsOf(1).at(0), Action::Charge);
    EXPECT_GT(platoon.state[0].at.x, 35);
}

TEST(Commanders, InTheFrontRowStepBehindAFriend) {
    Platoon platoon(rank({"soldier", "soldier"}, 31), distantFoe);
    platoon.state[1].acted = platoon.state[2].acted = true;
    platoon.rolls(2).play();
    EXPECT_LT(platoon.state[0].at.x, 30);
}

TEST(Commanders, LeaveOnlyForAGroupThatHasYetToAct) {
    for (const bool acted : {false, true}) {
        std::vector<FigureEntry> models = rank({"soldier", "soldier"}, 29);
        models[0] = model("nco", {29, 21}, {});
        models.insert(models.end(), {model("light", {30, 28}), model("light", {30, 30})});
        Platoon platoon(models, distantFoe);
        platoon.state[1].acted = platoon.state[2].acted = true;
        platoon.state[3].acted = platoon.state[4].acted = acted;
        platoon.rolls(2).play();
        EXPECT_EQ(fields(platoon.state[0]).group, fields(platoon.state[acted ? 1 : 3]).group);
    }
}

TEST(Commanders, AloneGoWhereTheMostModelsBenefitAndDoNotCharge) {
    Platoon platoon({model("officer", {30, 30}, {"sword"}), model("soldier", {30, 21}), model("light", {30, 40}),
                     model("grenadier", {30, 44})},
                    {model("soldier", {36, 30})});
    platoon.rolls(2, 3).play();
    EXPECT_TRUE(platoon.all<Attacked>().empty());
    EXPECT_TRUE(inCommandZone(platoon.tables, platoon.state, 2) && inCommandZone(platoon.tables, platoon.state, 3));
}

TEST(SkirmishingGroups, AreIdenticalModelsCloserThanShort) {
    Platoon platoon(
        {model("light", {10, 10}), model("light", {10, 12.9}), model("light", {10, 15.9}), model("soldier", {12, 10})},
        distantFoe);
    EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 0), ElementsAre(0, 1));
    EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 2), ElementsAre(2));
    EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 3), ElementsAre(3));
}

TEST(SkirmishingGroups, AfterATurnoverOnlyItsCarrierActs) {
    Platoon platoon({model("soldier", {10, 10}), model("soldier", {10, 12})}, distantFoe);
    platoon.rolls(1, 3).play();
    EXPECT_EQ(platoon.actionsOf(0).size(), 1U);
    EXPECT_TRUE(platoon.actionsOf(1).empty());
}

TEST(BesideTheMiniatures, ZonesAndGroupsAreTogglesAndEachOfAGroupAsksForItsOwnEnemy) {
    Platoon platoon(rank({"soldier", "soldier"}, 25), distantFoe, {}, false);
    EXPECT_EQ(modifiedQuality(platoon.tables, platoon.state, 1), 3);
    platoon.sees(3, 30).answer({"none"});
    platoon.rolls(2, 0).play();
    platoon.questions.clear();
    ++platoon.state.round;
    platoon.setup.rules->beginRound(platoon);
    for (FigureState& figure : platoon.state.figures) figure.acted = false;
    platoon.rolls(3, 3).play();
    EXPECT_EQ(platoon.questions.size(), 2U);
    EXPECT_EQ(platoon.all<Activated>().back().figures.size(), 2U);
    fields(platoon.state[1]).inZone = false;
    EXPECT_EQ(modifiedQuality(platoon.tables, platoon.state, 1), 4);
}

}  // namespace
}  // namespace lonestar::lone_shako
