#include "core/roster/rows.h"

#include <gmock/gmock.h>

#include "core/roster/cells.h"
#include "tests/core/roster/fixtures.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<FigureEntry> pasted(std::string_view text) {
    std::vector<FigureEntry> figures;
    for (const PastedFigure& row : readRows(text, catalogueOf()).figures) figures.push_back(row.figure);
    return figures;
}

std::string pasteRefusal(const std::string& text) {
    return refusalOf([&] { pasted(text); });
}

Scenario emptySides() { return {.sides = {{.name = "Posse", .control = Control::Human}, {.name = "Gang"}}}; }

TEST(RosterRows, OneRosterReadsTheSameHoweverItWasSaved) {
    const std::vector<FigureEntry> expected{{.name = "Zeke", .class_ = "outlaws", .weapons = {"Rifle", "Knife"}},
                                            {.name = "Ana", .class_ = "heroes", .weapons = {"Colt 45"}}};
    for (const char* text : {
             "Zeke\toutlaws\tRifle, Knife\nAna\theroes\tColt 45",
             "NAME\tCLASS\tWEAPONS\r\n\r\nZeke\tOUTLAW\tRifle, Knife\r\n\t\t\r\nAna\tHero\tColt 45\r\n",
             "\ufeffname,class,weapons\nZeke,outlaws,\"Rifle, Knife\"\nAna,heroes,Colt 45\n",
             "Name;Class;Weapons\rZeke;outlaws;Rifle, Knife\rAna;heroes;Colt 45\r",
             "Zeke, outlaws, Rifle; Knife\nAna, heroes, Colt 45",
             "\t Zeke\u00a0\toutlaws\tRifle and Knife\t\t\n\tAna\theroes\tColt 45",
             ("My posse\n\nWeapon 1\tWeapon 2\tName\tClass\tHorse\nRifle\tKnife\tZeke\toutlaws\tno\nColt "
              "45\t-\tAna\theroes\tFALSE"),
         }) {
        EXPECT_EQ(pasted(text), expected) << text;
    }
}

TEST(RosterRows, EveryColumnIsRead) {
    const FigureEntry expected{.name = "Zeke",
                               .weapons = {"Bow and arrows"},
                               .traits = {"strong", "left-handed"},
                               .stats = {{"action", -2}},
                               .control = Control::Human,
                               .mounted = true,
                               .card = "Q♥",
                               .colour = "#1f4e79",
                               .note = "red shirt,\nno hat"};
    EXPECT_THAT(
        pasted(
            "Name\tWeapons\tTraits\tAction modifier\tControl\tHorse\tCard\tBase color\tNotes\n"
            "Zeke\tBow and arrows\tStrong, left handed\t−2\tYou\tYes\tqueen of hearts\tblue\t\"red shirt,\r\nno hat\""),
        ElementsAre(expected));
}

TEST(RosterRows, WhatIsLeftOutIsReported) {
    const PastedRows rows = readRows("Gang list\n\nName\tPoints\nZeke\t12\nTotal\t12\n```", catalogueOf());
    EXPECT_THAT(rows.unusedColumns, ElementsAre("Points"));
    EXPECT_THAT(rows.unusedRows, ElementsAre("Gang list", "Total"));
    EXPECT_EQ(rows.figures.size(), 1U);
}

TEST(RosterRows, AFaultNamesItsRowAndValue) {
    EXPECT_EQ(pasteRefusal("Name\tClass\n\nZeke\toutlwas"),
              "Row 3: Unknown class \"outlwas\". Did you mean \"outlaws\"?");
    EXPECT_THAT(pasteRefusal("Name\tAction\nZeke\t1,000"), HasSubstr("Row 2: Action roll must be a whole number"));
    EXPECT_THAT(pasteRefusal("Name\tClass\n\toutlaws"), HasSubstr("Row 2: A figure needs a name"));
    EXPECT_THAT(pasteRefusal("Name,Weapons\nZeke,Rifle,Knife"), HasSubstr("Row 2: It has more cells"));
    EXPECT_THAT(pasteRefusal("Class\tWeapons\noutlaws\tRifle"), HasSubstr("\"Name\" column"));
    EXPECT_THAT(pasteRefusal("Name\n"), HasSubstr("no figures"));
    EXPECT_THAT(pasteRefusal(std::string(maxPastedBytes + 1, 'x')), HasSubstr("1 MB"));
}

TEST(RosterRows, ANameStaysOnOneLine) { EXPECT_EQ(pasted("\"Big\nJim\"\theroes")[0].name, "Big Jim"); }

TEST(RosterRows, AFormulaIsWrittenAsText) {
    EXPECT_EQ(joinCells({{"=1+1", "+x", "@home", "-2", "-Kid-"}}), "'=1+1\t'+x\t'@home\t-2\t'-Kid-\n");
    EXPECT_EQ(pasted("=SUM(A1)\toutlaws")[0].name, "=SUM(A1)");
}

TEST(RosterRows, QuotesAroundPartOfANameAreKept) {
    EXPECT_EQ(pasted("\"Doc\" Pruitt\theroes")[0].name, "\"Doc\" Pruitt");
}

TEST(RosterRows, CopiedRowsPasteBackLetterForLetter) {
    Scenario scenario = emptySides();
    scenario.sides[0].name = "Law & <i>Order</i>";
    for (const char* name : {"Élodie d'Ávila", "Иван Грозный", "\"Doc\"", "A/B & <b>C</b>", "=HYPERLINK(\"x\")",
                             "'=odd", "Smith, John; Jr."}) {
        scenario.sides[0].figures.push_back(
            {.name = name, .class_ = "lawmen", .weapons = {"Old Betsy, a rifle", "Knife"}, .note = name});
    }
    scenario.sides[1].figures = {{.name = "Zeke",
                                  .class_ = "indians",
                                  .traits = {"frail"},
                                  .stats = {{"action", -3}},
                                  .control = Control::Acc,
                                  .horse = true,
                                  .card = "10♦",
                                  .colour = "#123456"},
                                 {.name = "Ike", .class_ = "cowboys", .control = Control::Npc, .mounted = true}};
    const std::string text = writeRows(scenario, berthsOf(scenario), catalogueOf());
    Scenario back = emptySides();
    addRows(back, readRows(text, catalogueOf()), 0);
    scenario.sides[1].figures[0].control.reset();
    EXPECT_EQ(back, scenario) << text;
}

TEST(RosterRows, NewSidesTakeOverEmptyOnesBeforeMoreAreMade) {
    Scenario scenario = emptySides();
    addRows(scenario,
            readRows("Name\tSide\tControl\nZeke\tApaches\tacc\nAna\tLaw\thuman\nTom\tTown\tnpc\nIke\tapaches",
                     catalogueOf()),
            0);
    ASSERT_EQ(scenario.sides.size(), 3U);
    EXPECT_EQ(scenario.sides[0].name, "Law");
    EXPECT_EQ(scenario.sides[1].figures.size(), 2U);
    EXPECT_EQ(scenario.sides[2].control, Control::Npc);
}

}  // namespace
}  // namespace lonestar::test
