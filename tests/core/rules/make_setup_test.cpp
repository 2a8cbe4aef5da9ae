#include "core/rules/make_setup.h"

#include <gmock/gmock.h>

#include <set>

#include "core/model/input_error.h"
#include "core/model/playing_card.h"
#include "core/model/weapon_names.h"
#include "core/rules/common/consequences.h"
#include "core/rules/figure_names.h"
#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/duel.h"

namespace lonestar {
namespace {

using namespace test;

std::string faultOf(const Scenario& scenario) {
    try {
        setupFor(scenario);
    } catch (const InputError& error) {
        return error.path().text() + ": " + error.what();
    }
    return {};
}

TEST(Weapons, AreKnownByAnyWordOfTheirName) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    const std::pair<std::string, std::string> names[]{{"Winchester 44", "rifle"},
                                                      {" HENRY ", "rifle"},
                                                      {"Spencer carbine", "rifle"},
                                                      {"Sharp rifle", "rifle"},
                                                      {"Sharps", "rifle"},
                                                      {"Springfield", "musket"},
                                                      {"Springfield rifle", "musket"},
                                                      {"Colt 44", "pistol"},
                                                      {"colt \"dragoon\"", "pistol"},
                                                      {"Colt rifle", "rifle"},
                                                      {"Old Betsy (shotgun)", "shotgun"},
                                                      {"bow and arrows", "bow"},
                                                      {"German machine pistol", "machine-pistol"},
                                                      {"Tomahawk", "tomahawk"},
                                                      {"lance", "lance"}};
    for (const auto& [name, kind] : names)
        EXPECT_EQ(setup->catalogue.weapons[findWeapon(setup->catalogue, name)].id, kind) << name;
}

TEST(Keywords, InAnyCaseGiveTheSameFigure) {
    const SetupPtr typed = setupFor(duel(figureOf(" OUTLAWS ", {"PISTOL ", " winchester  44"})));
    EXPECT_EQ(typed->catalogue.classes[(*typed)[foe].figureClass].id, "outlaws");
    EXPECT_EQ((*typed)[foe].weapons[0].name, "Pistol");
    EXPECT_EQ((*typed)[foe].weapons[1].name, "Winchester 44");
}

TEST(Keywords, FoldAlikeInAnyUnicodeForm) {
    EXPECT_EQ(fold("A\u0301VILA "), "ávila");
    EXPECT_EQ(fold("Ｃｏｌｔ ４５"), "colt45");
    EXPECT_EQ(fold("ΐ"), "ΐ");
}

TEST(Keywords, AnUnknownOneNamesItsKeyAndTheNearest) {
    EXPECT_EQ(faultOf(duel(figureOf("otulaws"))),
              R"(side[1].figure[0].class: Unknown class "otulaws". Did you mean "outlaws"?)");
    EXPECT_THAT(faultOf(duel(figureOf("outlaws", {"knife", "pistl"}))),
                testing::HasSubstr(R"(weapons[1]: Unknown weapon "pistl". Did you mean "pistol"?)"));
}

TEST(HouseRules, AreChecked) {
    const auto fault = [](const std::string& path, const RuleValue& value) {
        Scenario scenario = duel(figureOf("cowboys"));
        scenario.house[path] = value;
        return faultOf(scenario);
    };
    EXPECT_EQ(fault("weapon.pistol.short", 10.0), "");
    EXPECT_THAT(fault("weapon.pistol.shot", 10.0), testing::HasSubstr(R"(Did you mean "weapon.pistol.short"?)"));
    EXPECT_THAT(fault("acc.heroes.far.neutral", 10.0), testing::EndsWith("must be a whole number from 0 to 9."));
    EXPECT_THAT(fault("hit.3.boxes", true), testing::EndsWith("must be a number."));
    EXPECT_THAT(fault("weapon.lance.type", std::string("handgun")), testing::HasSubstr("Unknown value"));
}

TEST(Labels, AreDistinctEvenBesideATypedNumber) {
    EXPECT_THAT(distinctLabels({"Bandit", "Bandit 2", "Bandit", "Ann", "Bandit"}),
                testing::ElementsAre("Bandit 1", "Bandit 2", "Bandit 3", "Ann", "Bandit 4"));
}

TEST(Cards, AreReadInSeveralSpellingsAndNeverShared) {
    for (const char* text : {"QH", "q♥", " Queen of Hearts "}) EXPECT_EQ(PlayingCard::parse(text).text(), "Q♥");
    EXPECT_EQ(PlayingCard::parse("2♠2").text(), "2♠2");
    EXPECT_THROW(PlayingCard::parse("11S"), InputError);
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides[1].figures.resize(maxFigures - 1, {.name = "Bandit"});
    const SetupPtr setup = setupFor(scenario);
    std::set<int> cards;
    for (const FigureState& figure : setup->start.figures) cards.insert(figure.card);
    EXPECT_EQ(cards.size(), 240U);
    scenario.sides[0].figures[0].card = scenario.sides[1].figures[0].card = "AS";
    EXPECT_THAT(faultOf(scenario), testing::EndsWith("You already has the A♠."));
}

TEST(Deployment, WithoutPositionsSidesTakeOppositeEdges) {
    const SetupPtr setup =
        setupFor({.sides = {{.name = "A", .figures = {{.name = "a"}}}, {.name = "B", .figures = {{.name = "b"}}}}});
    EXPECT_EQ(setup->start[0].at, (Point{1, 12}));
    EXPECT_EQ(setup->start[1].at, (Point{35, 12}));
    EXPECT_TRUE(setup->start.hostile(0, 1));
}

TEST(LastSideStanding, IgnoresBystandersAndWaitsForLateArrivals) {
    State state = setupFor(withBystander(duel(figureOf("cowboys")), figureOf("townsmen")))->start;
    EXPECT_FALSE(lastSideStanding(state));
    state[foe].status = Status::Waiting;
    EXPECT_FALSE(lastSideStanding(state));
    state[foe].status = Status::Fled;
    EXPECT_EQ(lastSideStanding(state), (Outcome{Grade::Win, 1}));
    state[you].status = Status::Dead;
    EXPECT_EQ(lastSideStanding(state), Outcome{Grade::Tie});
}

}  // namespace
}  // namespace lonestar
