#include <gmock/gmock.h>

#include "core/roster/rows.h"
#include "tests/core/roster/fixtures.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;

/// "Name of Side" for each figure, once pasted with the player's posse chosen.
std::vector<std::string> enlisted(std::string_view text) {
    Scenario scenario{.sides = {{.name = "Posse", .control = Control::Human}, {.name = "Gang"}}};
    std::vector<std::string> figures;
    for (const Berth berth : addRows(scenario, readRows(text, catalogueOf()), 0)) {
        figures.push_back(figureAt(scenario, berth).name + " of " + scenario.sides[berth.side].name);
    }
    std::ranges::sort(figures);
    return figures;
}

TEST(MergedRows, ACountInTheNameGivesSoManyFigures) {
    EXPECT_THAT(enlisted("Name;Side\nThug x2;Gang\n2× Spy;Gang\nMalcolm X;Posse\n"),
                ElementsAre("Malcolm X of Posse", "Spy of Gang", "Spy of Gang", "Thug of Gang", "Thug of Gang"));
}

TEST(MergedRows, AnEmptySideIsTheOneAbove) {
    EXPECT_THAT(enlisted("Name\tClass\tWeapons\tSide\nDoc\tHero\tColt\tLaw\nWyatt\tHero\tColt\t\n"
                         "Ike\toutlaw\tColt\tClantons\nBilly\toutlaw\tColt\t\n"),
                ElementsAre("Billy of Clantons", "Doc of Law", "Ike of Clantons", "Wyatt of Law"));
    EXPECT_THAT(enlisted("Team;Name\n;Ann\nApaches;Taza\n\n;Nana\n"),
                ElementsAre("Ann of Posse", "Nana of Apaches", "Taza of Apaches"));
}

TEST(MergedRows, ASideAloneHeadsTheRowsBelow) {
    EXPECT_THAT(enlisted("Side\tName\nRurales\t\n\tPaco\n\tLuis\nGang\n\tRed"),
                ElementsAre("Luis of Rurales", "Paco of Rurales", "Red of Gang"));
}

TEST(MergedRows, AFiguresRowIsNoHeader) {
    EXPECT_THAT(enlisted("Doc\thero\tColt\tPosse\thuman\nWyatt\thero\tColt\tPosse\thuman\n"
                         "Ike\toutlaw\tColt\tGang\tacc\thorse\nBo\toutlaw\tColt\tGang\tacc\n"),
                ElementsAre("Bo of Gang", "Doc of Posse", "Ike of Gang", "Wyatt of Posse"));
    EXPECT_THAT(enlisted("Figure,cowboy,knife,Gang\nGun,,,Posse,,mounted"),
                ElementsAre("Figure of Gang", "Gun of Posse"));
    EXPECT_THAT(refusalOf([] { enlisted("Ike\toutlwa\tColt\tGang\tacc\thorse"); }),
                testing::StartsWith("Row 1: Unknown class"));
}

TEST(MergedRows, AHeaderIsNoFigure) {
    EXPECT_THAT(enlisted("Character\nAnn"), ElementsAre("Ann of Posse"));
    EXPECT_THAT(enlisted("Names\n\nCharacter\tPoints\tTeam\nAnn\t3\tGang"), ElementsAre("Ann of Gang"));
    EXPECT_THAT(enlisted("| Name | Weapons | Side |\n|:--|--|--|\n| Ann | Colt, knife | Gang |\n| Bo | | |"),
                ElementsAre("Ann of Gang", "Bo of Gang"));
}

TEST(MergedRows, AWeaponsCellTakesCounts) {
    EXPECT_THAT(readRows("Ann\thero\t2x Remington, Henry's hatchet", catalogueOf()).figures[0].figure.weapons,
                ElementsAre("Remington", "Remington", "Henry's hatchet"));
}

}  // namespace
}  // namespace lonestar::test
