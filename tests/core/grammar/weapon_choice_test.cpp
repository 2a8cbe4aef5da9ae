#include <gmock/gmock.h>

#include "core/grammar/answer_text.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/duel.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

/// The slot that a line picks, on a turn of six points with so many rounds in each weapon.
int slotFor(const std::string& line, const std::vector<std::string>& weapons, const std::vector<int>& rounds) {
    ScriptedTable table(setupFor(duel(figureOf("cowboys"), Control::Acc, figureOf("cowboys", weapons))));
    for (std::size_t slot = 0; slot < rounds.size(); ++slot) table.state[you].ammo.at(slot).loaded = rounds[slot];
    table.dice("actions", {18});
    playTurnOf(table, you);
    return readAnswer(line, table.questions.at(0), table.setup, table.state).weapon;
}

TEST(WeaponChoice, ANameThatFitsTwoMeansTheOneThatCanDoIt) {
    EXPECT_EQ(slotFor("shoot foe x1 at 10 with pistol", {"pistol", "pistol"}, {0, 6}), 1);
    EXPECT_EQ(slotFor("shoot foe x1 at 10 with pistol", {"pistol", "pistol"}, {6, 6}), 0);
    EXPECT_EQ(slotFor("shoot foe x3 at 10 with pistol", {"Colt 44", "Colt 45"}, {1, 6}), 1);
    EXPECT_EQ(slotFor("reload rifle", {"Henry", "pistol", "Spencer"}, {10, 0, 2}), 2);
}

TEST(WeaponChoice, ANumberOrAWeaponsOwnNameMeansThatOneOnly) {
    for (const char* line : {"shoot foe at 10 with 1", "shoot foe at 10 with colt 44"}) {
        EXPECT_EQ(refusalOf([&] {
                      slotFor(line, {"Colt 44", "Colt 45"}, {0, 6});
                  }),
                  "\"shoot\" is not possible now with the Colt 44.");
    }
}

TEST(WeaponChoice, WithNoneNamedItIsTheFirstThatReachesTheRangeGiven) {
    EXPECT_EQ(slotFor("shoot foe at 20", {"derringer", "rifle"}, {2, 10}), 1);
}

}  // namespace
}  // namespace lonestar::test
