#include "core/model/weapon_names.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "core/model/keyword.h"
#include "tests/core/roster/fixtures.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Readings = std::vector<std::pair<std::string, std::string>>;

/// Each name with its weapons' kinds, parted by spaces.
void expectKinds(const std::string& rules, const Readings& readings) {
    const Catalogue catalogue = catalogueOf(rules);
    for (const auto& [name, expected] : readings) {
        std::string kinds;
        for (const Weapon& weapon : readWeapons(name, catalogue)) {
            kinds += (kinds.empty() ? "" : " ") + catalogue.weapons[weapon.kind].id;
        }
        EXPECT_EQ(kinds, expected) << name;
    }
}

std::vector<std::string> weaponsNamedIn(const std::string& text) { return namesOf(readWeapons(text, catalogueOf())); }

std::string doubtAbout(const std::string& text) {
    return refusalOf([&] { weaponsNamedIn(text); });
}

TEST(WeaponNames, NoWeaponPassesForARemarkOnAnother) {
    EXPECT_THAT(doubtAbout("Colt and Winchster"), HasSubstr("Did you mean \"winchester\""));
    EXPECT_THAT(doubtAbout("Tomahwk, shotgun"), HasSubstr("Did you mean \"tomahawk\""));
    EXPECT_THAT(doubtAbout("Colt (knife in boot)"), AllOf(HasSubstr("knife"), HasSubstr("pistol")));
    expectKinds("bullets-and-boots", {{"Colt with silver grips", "pistol"}, {"Betsy (my old rifle)", "rifle"}});
    EXPECT_THAT(doubtAbout("unarmed"), testing::Not(HasSubstr("Did you mean")));
}

TEST(WeaponNames, ANounBeatsAMaker) {
    expectKinds("bullets-and-boots", {{"Sharp axe", "tomahawk"},
                                      {"sharp sword", "sabre"},
                                      {"Dragoon saber", "sabre"},
                                      {"Dragoon carbine", "rifle"},
                                      {"Colt carbine", "rifle"},
                                      {"Colt 45 carbine", "rifle"},
                                      {"Winchester scattergun", "shotgun"},
                                      {"Henry's hatchet", "tomahawk"},
                                      {"Springfield bayonet", "sabre"},
                                      {"Remington rolling block", "rifle"},
                                      {"Colt 1878 coach gun", "shotgun"},
                                      {"Sharps pepperbox", "derringer"},
                                      {"Colt pistol-carbine", "rifle"},
                                      {"Winchester 12-gauge", "shotgun"},
                                      {"Remington derringer pistol", "derringer"}});
}

TEST(WeaponNames, TheKindInBracketsBeatsANoun) {
    expectKinds("bullets-and-boots", {{"Old Henry (sword)", "sabre"},
                                      {"Colt 44 (rifle)", "rifle"},
                                      {"Bowie knife (pistol)", "pistol"},
                                      {"Winchester 44 (shotgun)", "shotgun"},
                                      {"Springfield (rifle)", "rifle"},
                                      {"Machine pistol [derringer]", "derringer"},
                                      {"Carbine (Colt)", "rifle"},
                                      {"Old Henry (Colt)", "pistol"}});
}

TEST(WeaponNames, CommonMakesAreKnown) {
    expectKinds("bullets-and-boots", {{"Remington", "pistol"},
                                      {"Smith & Wesson No. 3", "pistol"},
                                      {"Le Mat", "pistol"},
                                      {"Colt45", "pistol"},
                                      {"Winchester '73", "rifle"},
                                      {"Winchester Model 1897", "shotgun"},
                                      {"Greener", "shotgun"},
                                      {"Springfield Trapdoor", "musket"},
                                      {"Henry's Colt", "pistol"},
                                      {"Shotgun with pistol grip", "shotgun"}});
    expectKinds("barsoom", {{"Radium carbine", "rifle"}, {"longsword & radium revolver", "sword pistol"}});
    expectKinds("lone-shako", {{"Baker sword bayonet", "sword"},
                               {"Charleville pistol", "pistol"},
                               {"India Pattern Brown Bess (with bayonet)", "musket sword"},
                               {"Musket (bayonet)", "musket sword"},
                               {"Sabre-briquet", "sword"}});
}

TEST(WeaponNames, ACountGivesSeveral) {
    for (const char* text : {"2x Colt 45", "Colt 45 x2", "2 × Colt 45", "Colt 45 (x2)", "Colt 45 (2)", "2 Colt 45s",
                             "Two Colt 45s", "a pair of Colt 45s", "Colt 45 2x", "Colt 45*2"}) {
        EXPECT_THAT(weaponsNamedIn(text), ElementsAre("Colt 45", "Colt 45")) << text;
    }
    EXPECT_THAT(weaponsNamedIn("3 throwing knives"), ElementsAre("throwing knife", "throwing knife", "throwing knife"));
    EXPECT_THAT(weaponsNamedIn("Pistol x 2, Knife;"), ElementsAre("Pistol", "Pistol", "Knife"));
    EXPECT_THAT(weaponsNamedIn("2 Sharps"), ElementsAre("Sharps", "Sharps"));
    // The tables give two sticks to one weapon.
    expectKinds("bullets-and-boots", {{"2 grenades", "grenade"}, {"4 sticks of dynamite", "dynamite dynamite"}});
}

TEST(WeaponNames, ACalibreOrAYearIsNoCount) {
    for (const char* text : {"10 gauge shotgun", "12 Gauge", "six shooter", "6-shot revolver", ".44 Henry", "45 Colt",
                             "1873 Winchester", "Mauser 7x57", "Two Moons' lance", "twin barrel shotgun", "Colt (6)",
                             "3 band Enfield", "rifle with 4x scope", "Winchester 44/40"}) {
        EXPECT_THAT(weaponsNamedIn(text), ElementsAre(text));
    }
}

TEST(WeaponNames, AListGivesSeveral) {
    EXPECT_THAT(weaponsNamedIn("Colt 45 and Winchester"), ElementsAre("Colt 45", "Winchester"));
    EXPECT_THAT(weaponsNamedIn("Colt 45, knife"), ElementsAre("Colt 45", "knife"));
    EXPECT_THAT(weaponsNamedIn("Smith and Wesson + 2 knives"), ElementsAre("Smith and Wesson", "knife", "knife"));
    EXPECT_THAT(weaponsNamedIn("Knife, cap and ball revolver"), ElementsAre("Knife", "cap and ball revolver"));
    EXPECT_THAT(weaponsNamedIn("rifle, musket"), ElementsAre("rifle", "musket"));
    for (const char* one :
         {"Bow and arrows", "Old Betsy, a rifle", "Colt with ivory grips", "Colt (nickel, engraved)"}) {
        EXPECT_THAT(weaponsNamedIn(one), ElementsAre(one));
    }
}

TEST(WeaponNames, TrueDoubtIsNamed) {
    EXPECT_THAT(doubtAbout("rifle or shotgun"), AllOf(HasSubstr("kind rifle or shotgun"), HasSubstr("brackets")));
    EXPECT_THAT(doubtAbout("Colt Winchester"), HasSubstr("kind pistol or rifle"));
    EXPECT_THAT(doubtAbout("Remmington"), HasSubstr(R"(Did you mean "remington"?)"));
}

TEST(WeaponNames, AHouseRulesAliasTakesAMaker) {
    const Catalogue catalogue =
        sampleSetup("bullets-and-boots", {{"weapon.rifle.aliases", std::string("Remington")}})->catalogue;
    EXPECT_EQ(catalogue.weapons[findWeapon(catalogue, "old Remington")].id, "rifle");
}

TEST(WeaponNames, InAScenarioEachWeaponGetsItsSlotAndRounds) {
    Scenario scenario = threeBandits();
    scenario.sides[0].figures[0].weapons = {"2x colt 45", "shotgun"};
    const SetupPtr setup = setupFor(scenario);
    EXPECT_THAT(setup->scenario->sides[0].figures[0].weapons, ElementsAre("Colt 45", "Colt 45", "Shotgun"));
    EXPECT_EQ(setup->start[0].ammo[1], (Ammo{6, 18}));
    EXPECT_EQ(setup->start[0].ammo[2], (Ammo{2, 10}));
    scenario.sides[0].figures[0].weapons = {"13 knives"};
    EXPECT_THAT(refusalOf([&] { setupFor(scenario); }), HasSubstr("at most 12 weapons"));
}

TEST(WeaponNames, AnyTextIsRefusedOrGivesNamesThatReadBack) {
    const Catalogue catalogue = catalogueOf();
    const auto pieces = rc::gen::container<std::vector<std::string>>(
        9, rc::gen::element<std::string>(" ", " ", " ", "Colt", "knives", "rifle", "2", "x", "×", "(", ")", ",",
                                         " and ", "'s", "s", "pair", " of ", "\xFF", "é", "(with ", "45"));
    EXPECT_TRUE(rc::check([&] {
        std::string text;
        for (const std::string& piece : *pieces) text += piece;
        std::vector<Weapon> weapons;
        if (!refusalOf([&] { weapons = readWeapons(text, catalogue); }).empty()) return;
        RC_ASSERT(!weapons.empty());
        for (const Weapon& weapon : weapons) RC_ASSERT(findWeapon(catalogue, weapon.name) == weapon.kind);
    }));
}

}  // namespace
}  // namespace lonestar::test
