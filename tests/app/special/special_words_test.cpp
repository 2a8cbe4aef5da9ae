#include <QMenu>
#include <QTest>

#include "app/screens/play/rules_card.h"
#include "app/widgets/label.h"
#include "app/words/narrator.h"
#include "app/words/special_phrases.h"
#include "app/words/special_wording.h"
#include "app/words/units.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string everythingTold(const Story& story) {
    QStringList lines;
    for (const Passage& passage : narrate(story.setup, story.events, 1, Units())) {
        lines << passage.order << passage.outcomes;
        for (const Reason& reason : passage.reasons) lines << reason.text;
    }
    return lines.join('\n').toStdString();
}

std::string joinedTexts(const std::vector<NamedText>& texts) {
    QStringList lines;
    for (const NamedText& text : texts) lines << text.name + " | " + text.text;
    return lines.join('\n').toStdString();
}

TEST(SpecialWords, TellTheDiceAndTheRuleBehindAnEffect) {
    Story story(shippedWith("night-camp"));
    story.rolls("Out of the dark", {3}).begin();
    story["Black Eagle"].moved = story["Bad Moose"].moved = true;
    const std::string told = everythingTold(story.rolls("A twig snaps", {3, 4, 1, 1}).endRound());
    EXPECT_THAT(told, HasSubstr("Out of the dark: d6 = 3"));
    EXPECT_THAT(told, HasSubstr("Bad Moose come on at the west edge."));
    EXPECT_THAT(told, HasSubstr("A twig snaps: 2d6 = 7 for Black Eagle, but it takes 2 or less"));
    EXPECT_THAT(told, HasSubstr("A twig snaps under Bad Moose. Skinner and Johnston wake."));
}

TEST(SpecialWords, ShowClocksAndWhatDecidedTheGame) {
    Story story(shippedWith("intruders", {"The column is coming"}));
    story.rolls("The column arrives", {5, 5, 1}).begin();
    EXPECT_EQ(clockTexts(story.setup, story.state), QStringList{"The column arrives after round 11"});
    EXPECT_THAT(describeOutcome(story.playTo(12).state.outcome.value(), story.setup, Units()).toStdString(),
                HasSubstr("The column arrives while a scout is alive."));
}

TEST(SpecialWords, LeaveOutWhatAnOptionRulesOut) {
    EXPECT_THAT(joinedTexts(specialRuleTexts(*shippedWith("night-camp"), Units())), HasSubstr("beyond 14″"));
    EXPECT_THAT(joinedTexts(specialRuleTexts(*shippedWith("night-camp", {"Daylight"}), Units())),
                Not(HasSubstr("wake")));
    EXPECT_THAT(joinedTexts(victoryTexts(*shippedWith("intruders"), Units())), Not(HasSubstr("column")));
    EXPECT_THAT(joinedTexts(deploymentTexts(*shippedWith("intruders"), {})), HasSubstr("mounted, aggressive"));
}

TEST(SpecialWords, FollowThePlayersUnit) {
    EXPECT_EQ(Units{.centimetres = true}.inProse("Within 8″, or 1.2″ of 2d6."),
              "Within 20\u00a0cm, or 3\u00a0cm of 2d6.");
}

TEST(SpecialWords, WordARuleThatHasNoText) {
    const SetupPtr setup = smallSetup(R"([[rule]]
        name = '%1'
        when = 'round-end'
        if = [{ is = 'dead', who = 'Gang', least = 2 }, { is = 'mounted', who = 'Bo', not = true }]
        then = [{ do = 'roll', dice = 'd6' }, { do = 'withdraw', on = '5-6' }])");
    EXPECT_EQ(joinedTexts(specialRuleTexts(*setup, Units())),
              "%1 | Once, after a round, if 2 or more of Gang are dead and Bo is not mounted: roll d6; on 5-6, "
              "withdraw them.");
}

TEST(SpecialPanel, AFactIsOneClickAndOneUndo) {
    PlayedWindow played;
    played.start(shippedWith("night-camp"));
    played.click("One of Warband within 8″ of Miners");
    EXPECT_FALSE(played.game().state()[0].asleep);
    EXPECT_EQ(played.button("One of Warband"), nullptr);
    played.document().apply(Undo{});
    EXPECT_TRUE(played.game().state()[0].asleep);
    EXPECT_FALSE(played.button("One of Warband")->isChecked());
}

TEST(SpecialPanel, AsksWhoWhereItMatters) {
    PlayedWindow played;
    played.start(shippedWith("intruders"));
    played.click("Who has left the table?");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    QTest::keyClick(menu, Qt::Key_Down);
    QTest::keyClick(menu, Qt::Key_Return);
    for (int click = 0; click < 5 && played.game().state()[1].active(); ++click) played.press(Qt::Key_Enter);
    EXPECT_EQ(played.game().state()[1].status, Status::Fled);
}

TEST(SpecialPanel, TheCardShowsHowNearEachVictoryIs) {
    PlayedWindow played;
    played.start(shippedWith("intruders"));
    played.document().apply(SetField{3, "status", "dead"});
    played.click("Rules and victory");
    auto* card = played.window.findChild<RulesCard*>();
    ASSERT_NE(card, nullptr);
    QStringList lines;
    for (const Label* label : card->findChildren<Label*>()) lines << label->text();
    EXPECT_THAT(lines.join('\n').toStdString(), HasSubstr("all of Apaches are dead (1 of 4)"));
    QTest::keyClick(card, Qt::Key_Escape);
    EXPECT_FALSE(card->isVisible());
}

}  // namespace
}  // namespace lonestar::test
