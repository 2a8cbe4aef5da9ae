#include "core/game/command.h"
#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/lone_star/events.h"
#include "tests/core/rules/special/story.h"

namespace lonestar::test {
namespace {

TEST(AttitudeEffect, LeavesABystanderInPanic) {
    Story bank(shippedWith("bank-robbery"));
    bank.usuallyRolls("The deputies ride in", 1).begin()["Widow Ames"].attitude = Attitude::Panic;
    EXPECT_EQ(bank.shoot("Kid Laredo")["Widow Ames"].attitude, Attitude::Panic);

    Story story(
        smallSetup("rule = [{ name = 'Rally', when = 'start', then = "
                   "{ do = 'attitude', who = 'Gang', attitude = 'aggressive' } }]"));
    story["Bo"].control = story["Bud"].control = Control::Npc;
    story["Bo"].attitude = story["Bix"].attitude = Attitude::Panic;
    EXPECT_EQ(story.begin()["Bo"].attitude, Attitude::Panic);
    EXPECT_EQ(story["Bud"].attitude, Attitude::Aggressive);
    EXPECT_EQ(story["Bix"].attitude, Attitude::Aggressive) << "An ACC never really panics.";
}

/// Whether Ann has drunk at the well, 16″ off, after these lines of her turn.
bool drinksAfter(std::initializer_list<const char*> lines) {
    Game game(smallSetup("rule = [{ name = 'Drink', if = { is = 'at', who = 'Law', place = 'the well' }, "
                         "then = { do = 'disarm' } }]"),
              1, OwnDice::All);
    perform(ActNext{0}, game);
    playLine(game, "20");
    for (const char* line : lines) playLine(game, line);
    playLine(game, "done");
    return game.state()[0].unarmed;
}

TEST(PlaceButton, CountsOnlyWhereTheTurnEnds) {
    EXPECT_TRUE(drinksAfter({"move 3", "fact 1 ann"}));
    EXPECT_TRUE(drinksAfter({"fact 1 ann", "move 3"})) << "The miniature was moved first.";
    EXPECT_FALSE(drinksAfter({"move 3", "fact 1 ann", "move 2"}));
    EXPECT_TRUE(drinksAfter({"move 3", "fact 1 ann", "move 1", "fact 1 ann"}));
}

TEST(PlaceQuestion, DoesNotSuggestAManWhoHasWalkedAway) {
    for (const double inches : {2.0, 4.0}) {
        Story bank(shippedWith("bank-robbery"), false);
        const FigureId joe = bank.id("Powder Joe");
        bank.usually("wound", 9);
        bank.usuallyRolls("The deputies ride in", 1).begin().move(joe, {.heading = Heading::Free, .inches = 10});
        bank.press(ConditionKind::At, "Powder Joe").move(joe, {.heading = Heading::Free, .inches = inches});
        EXPECT_EQ(bank.playTo(3)["Powder Joe"].boxes(), inches <= 3 ? 2 : 0);
    }
}

TEST(NoiseEffect, MakesNoShooterOfAManWhoNeverFired) {
    Story bank(shippedWith("bank-robbery"));
    bank.usually("wound", 9).usually("actions", 10);
    bank.usuallyRolls("The deputies ride in", 1).begin().walk("Powder Joe", "the safe").playTo(3);
    std::iter_swap(bank.state.order.begin(), std::ranges::find(bank.state.order, bank.id("Widow Ames")));
    bank.setup.rules->step(bank);
    EXPECT_EQ(bank.all<lone_star::Twisted>().at(0).twist, lone_star::Twist::NoEnemyButNoise);
}

}  // namespace
}  // namespace lonestar::test
