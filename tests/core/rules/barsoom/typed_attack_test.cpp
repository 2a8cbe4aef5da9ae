#include "core/grammar/answer_text.h"
#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

TEST(TypedAttack, UsesTheFirstWeaponOfferedUnlessHandsAreNamed) {
    ScriptedTable table(setupFor(skirmish(1)));
    activate(table, Red);
    const Question& question = table.questions.at(0);
    const auto read = [&](const std::string& line) { return readAnswer(line, question, table.setup, table.state); };
    EXPECT_EQ(read("attack").weapon, Sword);
    EXPECT_EQ(read("attack x2").weapon, Sword);
    EXPECT_EQ(read("attack with dagger").weapon, Dagger);
    EXPECT_EQ(read("attack with hands").weapon, hands);
    EXPECT_EQ(read("attack Hands x3"), blows(hands, 3));
    for (const int slot : std::initializer_list<int>{hands, Rifle, Sword})
        EXPECT_EQ(read(writeAnswer(blows(slot), question, table.setup, table.state)), blows(slot));
    EXPECT_TRUE(usageOf(*question.find(blows(hands)), question, table.setup).ends_with(" with hands"));
}

}  // namespace
}  // namespace lonestar::barsoom
