#include "tests/core/rules/bullets_and_boots/gunman.h"
#include "tests/support/core/towns.h"

// Shells, arrows and grenades, and the night, on both tables.
namespace lonestar::bullets_and_boots {
namespace {

/// Foe, a lawman, faces You and two more who stand beside and behind You.
Scenario huddle(const std::string& weapon, Point last) {
    Scenario scenario = duel(figureOf("lawmen", {weapon}));
    scenario.sides[0].figures.push_back({.name = "Beside", .at = Point{44, 52}});
    scenario.sides[0].figures.push_back({.name = "Last", .at = last});
    scenario.sides[1].figures[0].at = Point{49, 50};
    return scenario;
}
constexpr FigureId gunner = 3;

std::vector<PendingShot> oneShell(const Scenario& scenario, bool onMap) {
    Gunman table(scenario);
    if (onMap) table.useMap();
    table.dice("attitude", {1}).dice("actions", {6});
    playTurnOf(table, gunner);
    return table.all<ShotsDeclared>().at(0).rolls;
}

TEST(Spread, AnOpponentsShellOrBurstCatchesTheSameMenOnBothTables) {
    for (const bool onMap : {false, true}) {
        // You at 4″ is at short range, and the others at 5.4″ and 6.5″ at medium.
        EXPECT_THAT(oneShell(huddle("shotgun", {42.5, 50}), onMap),
                    ElementsAre(PendingShot{0, 2}, PendingShot{1, 1}, PendingShot{2, 1}));
        EXPECT_EQ(oneShell(huddle("shotgun", {41, 50}), onMap).size(), 2U) << "4″ behind is too far";
        EXPECT_THAT(oneShell(huddle("machine pistol", {42.5, 50}), onMap),
                    ElementsAre(PendingShot{0, 2}, PendingShot{1, 2}));
    }
}

TEST(Spread, ThePlayerSaysWhoIsCaughtAndIsNotAskedOfALoneMan) {
    Gunman table(huddle("machine pistol", {42.5, 50}));
    table.dice("attitude", {1}).dice("actions", {6}).sees(you, 4).answer({.verb = "caught", .targets = {2}});
    playTurnOf(table, gunner);
    EXPECT_THAT(table.all<ShotsDeclared>().at(0).targets, ElementsAre(you, 2));

    Gunman alone(duel(figureOf("lawmen", {"shotgun"})));
    alone.dice("attitude", {1}).sees(you, 4);
    playTurnOf(alone, foe);
    EXPECT_EQ(alone.questions.size(), 1U);
}

TEST(Night, LimitsEveryShotAndThrowThatThePlayerGivesARangeFor) {
    Scenario scenario = duel(figureOf("cowboys", {"rifle"}), Control::Acc, figureOf("cowboys", {"rifle", "grenade"}));
    scenario.table.visibility = 7;
    Gunman gunman(scenario);
    gunman.state[foe].at = {50, 50};
    gunman.play();
    for (const char* verb : {"shoot", "lob", "toss", "crossed"})
        EXPECT_EQ(gunman.offered(verb, 0)->mostDistance, 7) << verb;

    Gunman watching(scenario);
    watching.state[you].ready = true;
    watching.dice("attitude", {3}).sees(you, 6);
    playTurnOf(watching, foe);
    EXPECT_EQ(watching.offered("fire", 1)->mostDistance, 7);
}

TEST(Arrow, APartPaidOneCarriesIntoTheNextTurn) {
    Gunman table(duel(figureOf("indians", {"bow"})));
    std::vector<std::size_t> loosed;
    for (int turn = 0; turn < 3; ++turn) {
        table.dice("attitude", {3}).dice("actions", {6}).sees(you, 14);
        playTurnOf(table, foe);
        loosed.push_back(table.all<ShotFired>().size());
    }
    EXPECT_THAT(loosed, ElementsAre(0, 1, 2)) << "six points buy two arrows";
    EXPECT_THAT(table.modifiers(), ElementsAre(0, 0)) << "neither is a last-point shot";
    EXPECT_EQ(fields(table.state[foe]).pointsPaid, 0);
}

TEST(Arrow, ThePlayerMayPartPayOneOrAGrenade) {
    for (const auto& [weapon, verb] : {std::pair{"bow", "shoot"}, {"grenade", "lob"}}) {
        Gunman gunman(figureOf("cowboys", {weapon}));
        gunman.dice("actions", {6, 6}).answer({.verb = "prepare", .weapon = 0});
        gunman.play();
        EXPECT_EQ(gunman.offered(verb, 0), nullptr);
        gunman.play();
        EXPECT_EQ(gunman.offered(verb, 1)->cost, 1);
    }
}

/// You throw from 7″ west of Foe. A die of 1 scatters it an inch, and each roll is one box.
struct Bomber : Gunman {
    explicit Bomber(const std::vector<TerrainPiece>& terrain, bool onMap = true) : Gunman(street(terrain)) {
        if (onMap) useMap();
        state[foe].acted = true;
        usually("scatter", 1).usually("hit", 9);
    }
    static Scenario street(const std::vector<TerrainPiece>& terrain) {
        FigureEntry target = figureOf("cowboys");
        target.at = Point{52, 50};
        Scenario scenario = duel(target, Control::Acc, figureOf("cowboys", {"grenade"}));
        scenario.terrain = terrain;
        return scenario;
    }
    int rollsAt(int clock, const std::vector<Answer>& answers = {}) {
        dice("clock", {clock});
        does({.verb = "lob", .weapon = 0, .targets = {foe}, .distance = 7});
        for (const Answer& each : answers) does(each);
        return play().state[foe].boxes();
    }
};

TEST(Blast, CoverIsJudgedFromWhereItLands) {
    const TerrainPiece inFront = line(TerrainKind::Wall, {{51.4, 46}, {51.4, 54}});
    const TerrainPiece behind = line(TerrainKind::Fence, {{52.6, 46}, {52.6, 54}});
    EXPECT_EQ(Bomber({inFront}).rollsAt(12), 3);
    EXPECT_EQ(Bomber({inFront}).rollsAt(6), 1);
    EXPECT_EQ(Bomber({behind}).rollsAt(12), 2);
    EXPECT_EQ(Bomber({behind}).rollsAt(6), 3);
    EXPECT_EQ(Bomber({box(TerrainKind::Building, {52.6, 46}, {58, 54})}).rollsAt(12), 1) << "a solid wall is lots";
}

TEST(Blast, BesideTheMiniaturesThePlayerSaysWhichSideOfTheWallItFell) {
    for (const auto& [between, rolls] : {std::pair{"yes", 1}, {"no", 3}}) {
        Bomber bomber({}, false);
        bomber.state[foe].cover = Cover::Wall;
        EXPECT_EQ(bomber.rollsAt(12, {{.verb = "caught", .targets = {foe}}, {between}}), rolls);
    }
}

TEST(Blast, CanBeAimedAtASpotAndFallsShortOfOneOutOfReach) {
    const auto landing = [](Point spot, const std::vector<TerrainPiece>& terrain = {}) {
        Bomber bomber(terrain);
        bomber.usually("clock", 12).answer({.verb = "toss", .weapon = 0, .point = spot});
        bomber.play();
        return std::pair(bomber.all<GrenadeThrown>().at(0).range, bomber.state[foe].boxes());
    };
    EXPECT_EQ(landing({50, 50}), std::pair(5.0, 3));
    EXPECT_EQ(landing({45, 20}), std::pair(10.0, 0));
    EXPECT_EQ(landing({45, 42}, {box(TerrainKind::Building, {40, 40}, {50, 45.9})}).first, 4);

    Bomber tape({}, false);
    tape.dice("clock", {12})
        .answer({.verb = "toss", .weapon = 0, .distance = 5})
        .answer({.verb = "caught", .targets = {foe}});
    EXPECT_EQ(tape.play().state[foe].boxes(), 3);
}

TEST(Blast, ARoofBetweenItAndAManIsLotsOfCover) {
    for (const bool onMap : {false, true}) {
        for (const bool targetAloft : {false, true}) {
            TerrainPiece house = box(TerrainKind::Building, {targetAloft ? 51.5 : 43, 46}, {58, 54});
            house.roof = true;
            Scenario scenario = Bomber::street({house});
            scenario.sides[1].figures.push_back({.name = "Other", .at = Point{53.5, 50}});
            Gunman gunman(scenario);
            if (onMap) gunman.useMap();
            gunman.state[foe].aloft = targetAloft;
            gunman.state[third].aloft = !targetAloft;
            gunman.usually("scatter", 1).usually("clock", 12).usually("hit", 9);
            gunman.does({.verb = "lob", .weapon = 0, .targets = {foe}, .distance = 7});
            if (!onMap) gunman.does({.verb = "caught", .targets = {foe, third}});
            if (!onMap && targetAloft) gunman.does({"yes"}).does({"no"});
            gunman.play();
            EXPECT_EQ(gunman.state[foe].boxes(), 3) << onMap << targetAloft;
            EXPECT_EQ(gunman.state[third].boxes(), 1) << onMap << targetAloft;
        }
    }
}

TEST(Blast, AnOpponentWithOnlyAGrenadeThrowsItStandingOrAdvancing) {
    for (const auto& [attitude, inches] : {std::pair{1, 0}, {6, 4}}) {
        Gunman gunman(duel(figureOf("lawmen", {"grenade"})));
        gunman.useMap();
        gunman.usually("scatter", 1).usually("clock", 12).dice("attitude", {attitude});
        playTurnOf(gunman, foe);
        EXPECT_EQ(gunman.all<GrenadeThrown>().size(), 1U);
        EXPECT_NEAR(inchesMoved(gunman, foe), inches, 0.01);
    }
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
