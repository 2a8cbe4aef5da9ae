#include "tests/core/rules/lone_shako/platoon.h"

namespace lonestar::lone_shako {
namespace {

/// An officer, 0, behind a file of soldiers at x = 30 and y = 20, 22, 24...
std::vector<FigureEntry> fileOf(const std::vector<std::string>& guns) {
    std::vector<FigureEntry> models{model("officer", {29, 22}, {"pistol"})};
    for (const std::string& gun : guns)
        models.push_back(model("soldier", {30, 18.0 + 2 * static_cast<double>(models.size())}, {gun}));
    return models;
}

/// Hides the east from all of the file who stand south of `y`.
std::vector<TerrainPiece> screenFrom(double y) {
    return {{.kind = TerrainKind::HighWall, .outline = {{31, y}, {31, 40}}}};
}

Platoon& allSucceed(Platoon& platoon) {
    platoon.usually("green", 6).usually("white", 6).usually("red", 6).usually("combat", 6);
    return platoon;
}

FigureList volleyIn(const Platoon& platoon) {
    for (const Attacked& attack : platoon.all<Attacked>()) {
        if (attack.figures.size() > 1) return attack.figures;
    }
    return {};
}

const std::vector<std::string> fourMuskets(4, "musket");
const std::vector<FigureEntry> foeAhead{model("soldier", {37, 20})};

TEST(Volleys, AreFiredOnlyByThoseWhoSeeTheTargetIfTheyAreEnough) {
    for (const auto& [wallEnd, firers] : {std::pair(24.2, FigureList{1, 2, 3}), std::pair(20.8, FigureList{})}) {
        Platoon platoon(fileOf(fourMuskets), foeAhead, {}, true, screenFrom(wallEnd));
        while (sideToAct(platoon.state) == 0) allSucceed(platoon).play();
        EXPECT_EQ(volleyIn(platoon), firers) << wallEnd;
        EXPECT_EQ(platoon.did(Deed::OrderVolley).size(), firers.empty() ? 0U : 1U);
        EXPECT_EQ(platoon.state[4].ammo[0].loaded, 1);
    }
}

TEST(Volleys, BesideTheMiniaturesTheGroupAndItsFirersAreEachAskedOnce) {
    Platoon platoon(fileOf(fourMuskets), foeAhead, {}, false);
    allSucceed(platoon).play();
    EXPECT_EQ(std::ranges::count(platoon.questions, "order-for", &Question::kind), 1);
    platoon.sees(5, 7).answer({.verb = "these", .targets = {2, 4}});
    EXPECT_EQ(volleyIn(platoon.play()), (FigureList{1, 2, 4}));
    EXPECT_EQ(std::ranges::count(platoon.questions, "volley", &Question::kind), 1);
}

TEST(Volleys, AreLedByTheFirstWhoHasAShot) {
    for (const bool onMap : {false, true}) {
        for (const int quality : {3, 5}) {
            std::vector<FigureEntry> models{model("officer", {31, 31}, {"pistol"}),
                                            model("soldier", {30, 33}, {"pistol"}, {}, {{"quality", quality}})};
            for (const double y : {30, 31, 32}) models.push_back(model("soldier", {30, y}));
            Platoon platoon(models, {model("soldier", {18, 31})}, {}, onMap);
            while (sideToAct(platoon.state) == 0) allSucceed(platoon).play();
            EXPECT_EQ(volleyIn(platoon), (FigureList{2, 3, 4})) << onMap << quality;
        }
    }
}

TEST(Volleys, AreFiredAtWhicheverOfTwoEquallyNearEnemiesEnoughCanHit) {
    // Only the first of the file has the southern enemy within two ranges.
    const std::vector<FigureEntry> file{model("officer", {9, 10}, {"sword"}), model("soldier", {10, 12}),
                                        model("soldier", {10, 11}), model("soldier", {10, 10})};
    for (const bool onMap : {false, true}) {
        for (const FigureId eastern : {4, 5}) {
            for (const int die : {1, 6}) {
                std::vector<FigureEntry> foes{model("soldier", {10, 25.38})};
                foes.insert(foes.begin() + eastern - 4, model("soldier", {23.4, 12}));
                Platoon platoon(file, foes, {}, onMap);
                allSucceed(platoon).play();
                platoon.dice("tie", {die, 3});
                platoon.play();
                ASSERT_EQ(volleyIn(platoon), (FigureList{1, 2, 3})) << onMap << eastern << die;
                EXPECT_EQ(platoon.all<Attacked>().front().target, eastern);
            }
        }
    }
}

TEST(Volleys, AnAutomaticModelJoinsOnlyWithinTwoRanges) {
    for (const auto& [foe, firers] : {std::pair(18.0, FigureList{1, 2, 3}), std::pair(16.0, FigureList{})}) {
        std::vector<FigureEntry> models{model("officer", {31, 31}, {"pistol"})};
        for (const double x : {30, 31, 32, 33}) models.push_back(model("soldier", {x, 30}));
        Platoon platoon(models, {model("soldier", {foe, 30})});
        while (sideToAct(platoon.state) == 0) allSucceed(platoon).play();
        EXPECT_EQ(volleyIn(platoon), firers) << foe;
    }
}

/// The player's file, whose ids begin at 2, has its order and one action.
void beginOrderedGroup(Platoon& platoon) {
    platoon.state[0].acted = platoon.state[1].acted = true;
    for (FigureId id = 2; id < platoon.state.count(); ++id) fields(platoon.state[id]).ordered = true;
    allSucceed(platoon).answer({.verb = "activate", .amount = 1});
}

TEST(Volleys, ThePlayersLeavesOutAManOutOfRangeWhoKeepsHisAction) {
    Platoon platoon({model("soldier", {48, 20})}, fileOf({"musket", "pistol", "musket", "musket"}));
    beginOrderedGroup(platoon);
    platoon.answer({.verb = "volley", .targets = {0}});
    EXPECT_EQ(volleyIn(platoon.play()), (FigureList{2, 4, 5}));
    EXPECT_EQ(platoon.state[3].ammo[0].loaded, 1);
    EXPECT_EQ(platoon.questions.back().figure, 3);
}

TEST(Volleys, ThePlayersIsNotOfferedThroughAWall) {
    Platoon platoon(foeAhead, fileOf(fourMuskets), {}, true, screenFrom(20.8));
    beginOrderedGroup(platoon);
    for (const Question& question : platoon.play().questions) EXPECT_EQ(question.find({"volley"}), nullptr);
    EXPECT_NE(platoon.questions.at(1).find({"shoot"}), nullptr);
}

TEST(Volleys, ThePlayersCostsNothingIfHeThenNamesTooFew) {
    Platoon platoon(foeAhead, fileOf(fourMuskets), {}, false);
    beginOrderedGroup(platoon);
    platoon.answer({.verb = "volley", .targets = {0}, .distance = 7}).answer({.verb = "these", .targets = {3}});
    platoon.answer({.verb = "shoot", .targets = {0}, .distance = 7});
    EXPECT_EQ(platoon.play().did(Deed::NoVolley).size(), 1U);
    EXPECT_EQ(platoon.all<Attacked>().at(0).figures, FigureList{2});
}

TEST(Volleys, AnOfficerWhoseMenHaveNoTargetActsAtStepSeven) {
    const auto stepOfOfficer = [](const Platoon& platoon) { return rankOf(platoon.tables, platoon.state, 0); };
    Platoon open(fileOf(fourMuskets), foeAhead);
    EXPECT_EQ(stepOfOfficer(open), 3);
    open.state[5].engaged = 0;
    EXPECT_EQ(stepOfOfficer(open), 7);
    EXPECT_EQ(stepOfOfficer(Platoon(fileOf(fourMuskets), foeAhead, {}, true, screenFrom(10))), 7);
    Platoon night(fileOf(fourMuskets), foeAhead);
    night.state.visibility = 5;
    EXPECT_EQ(stepOfOfficer(night), 7);
}

TEST(Volleys, AreNotOrderedToALeadersOwnGroupIfItStretchesBeyondHisZone) {
    for (const bool onMap : {false, true}) {
        std::vector<FigureEntry> models = fileOf(std::vector<std::string>(5, "musket"));
        models[0].at = Point{30, 19};
        Platoon platoon(models, foeAhead, {}, onMap);
        ASSERT_EQ(fields(platoon.state[0]).group, fields(platoon.state[5]).group);
        if (!onMap) platoon.answer({.verb = "these", .targets = {1}});
        EXPECT_EQ(platoon.rolls(2).play().all<Activated>().at(0).figures, FigureList{0});
        EXPECT_TRUE(platoon.did(Deed::OrderVolley).empty()) << onMap;
    }
}

TEST(Volleys, TheFirstFirerLooksAgainOnlyIfHisEnemyWasDrivenBackOrPutOut) {
    for (const auto& [attack, defence, harm] :
         {std::tuple(1, 6, Harm::Unharmed), std::tuple(5, 5, Harm::Recoils), std::tuple(6, 1, Harm::Out)}) {
        Platoon platoon(fileOf(fourMuskets), {model("soldier", {37, 20}), model("soldier", {45, 20})}, {}, false);
        allSucceed(platoon).play();
        platoon.questions.clear();
        platoon.dice("attack", {attack}).dice("defence", {defence});
        platoon.rolls(2).play();
        ASSERT_EQ(platoon.all<Harmed>().at(0).harm, harm);
        const auto firstLooks = [](const Question& asked) { return asked.kind == "range" && asked.figure == 1; };
        EXPECT_EQ(std::ranges::count_if(platoon.questions, firstLooks), harm == Harm::Unharmed ? 1 : 2) << attack;
    }
}

}  // namespace
}  // namespace lonestar::lone_shako
