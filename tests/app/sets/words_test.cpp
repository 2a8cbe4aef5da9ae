#include <gmock/gmock.h>

#include <QRegularExpression>

#include <set>

#include "app/words/narrator.h"
#include "app/words/odds_wording.h"
#include "app/words/special_wording.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/nerve/events.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/random_player.h"

// The words and sheets of every rule set.
namespace lonestar::test {
namespace {

void expectWordsForQuestion(const Game& game, const Question& question, const Answer& draft) {
    EXPECT_FALSE(promptFor(question, game.setup(), game.state(), Units()).title.contains("%1"));
    for (const Option& option : question.options) {
        const QString label = textFor(question, option, game.setup(), Units()).label;
        EXPECT_FALSE(label.isEmpty() || label.front().isLower()) << option.verb;
    }
    if (question.kind == "roll" && question.subject != nerve::diePurpose &&
        specialPurpose(question.subject, game.setup()).isEmpty()) {
        EXPECT_NE(wordingOf(game.setup()).purpose(question.subject), "") << question.subject;
    }
    for (const FigureOdds& odds : oddsFor(PlayerView(game), draft))
        EXPECT_FALSE(odds.line.contains("  ")) << odds.line.toStdString();
}

void expectSheetsToCorrect(const Game& game, FigureId figure) {
    const SheetFacts facts = wordingOf(game.setup()).sheet(game.setup(), game.state(), figure, Units());
    const auto expectTaken = [&](const SetField& set) {
        Game copy = game;
        EXPECT_NO_THROW(perform(readCommand(writeCommand(set)), copy)) << set.field;
    };
    for (const SheetToggle& toggle : facts.toggles) expectTaken(toggle.flip);
    for (const SheetTrack& track : facts.tracks) {
        for (const int value : {0, track.most}) expectTaken({figure, track.field, value});
    }
}

QString referenceText(const std::string& rules, const HouseRules& house, const Units& units) {
    QStringList texts;
    for (const ReferenceTopic& topic : referenceFor(*sampleSetup(rules, house), units)) {
        texts << topic.title << topic.source << topic.paragraphs;
        EXPECT_NE(topic.table.size(), 1) << topic.id.toStdString();
        for (const QStringList& row : topic.table) {
            EXPECT_EQ(row.size(), topic.table.front().size()) << topic.id.toStdString();
            texts << row;
        }
    }
    return texts.join('\n');
}

TEST(Reference, HasEveryPlaceholderFilledInTheReadersUnit) {
    for (const RuleSet* ruleSet : ruleSets()) {
        const QString text = referenceText(ruleSet->id, {}, {.centimetres = true});
        EXPECT_TRUE(text.contains("\u00a0cm") && !text.contains(QRegularExpression("[{}|″]"))) << text.toStdString();
    }
}

TEST(Reference, FollowsHouseRules) {
    EXPECT_FALSE(referenceText("barsoom", {}, {}).contains("any wound but its last"));
    const QString text = referenceText(
        "barsoom", {{"switch.push.on", true}, {"push.points", 1.0}, {"class.red-men.name", "{Jeds}"}}, {});
    EXPECT_TRUE(text.contains("any wound but its last for 1 action point (our number)."));
    EXPECT_TRUE(text.contains("with 2 action points more") && text.contains("\n{Jeds}\n"));
    EXPECT_TRUE(referenceText("bullets-and-boots", {{"melee.edged", -2.0}}, {}).contains("−2 for a blade"));
}

class SetWords : public testing::TestWithParam<std::string> {};

TEST_P(SetWords, CoverEveryQuestionDieAndReasonOfRandomGames) {
    Scenario scenario = *loadScenario(GetParam() == "own-rules" ? "intruders" : GetParam())->scenario;
    if (GetParam() == "own-rules") scenario.rules = GetParam();
    const SetupPtr setup = setupFor(scenario);
    std::set<QString> topics;
    for (const ReferenceTopic& topic : referenceFor(*setup, Units())) topics.insert(topic.id);
    for (int seed = 0; seed < 4; ++seed) {
        Game game(setup, seed, seed < 2 ? OwnDice::None : OwnDice::All, seed % 2 == 1);
        RandomPlayer player(seed);
        for (int click = 0; click < 150 && game.question() && !HasFailure(); ++click) {
            const Answer answer = click % 2 == 0 ? player.legalAnswer(game) : keenAnswer(game);
            expectWordsForQuestion(game, game.question().value_or(Question{}), answer);
            if (click % 10 == 0) expectSheetsToCorrect(game, player.below(game.state().count()));
            game.answer(answer);
            for (const Passage& passage : narrate(*setup, game.latestEvents(), game.state().round, Units())) {
                EXPECT_FALSE(passage.story.join(' ').contains("nobody.")) << passage.order.toStdString();
                for (const Reason& reason : passage.reasons)
                    EXPECT_TRUE(reason.topic.isEmpty() || topics.contains(reason.topic))
                        << reason.topic.toStdString() << ": " << reason.text.toStdString();
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Unshipped, SetWords, testing::Values("own-rules"));
INSTANTIATE_TEST_SUITE_P(Shipped, SetWords, testing::ValuesIn(shippedScenarioIds()),
                         [](const auto& scenario) { return fold(scenario.param); });

TEST(BarsoomAdvice, IsTwoRedMenForEachGreenMan) {
    Scenario scenario = *loadScenario("barsoom-patrol")->scenario;
    const auto advice = [&] {
        const SetupPtr setup = setupFor(scenario);
        return wordingOf(*setup).advice(*setup).join(' ').toStdString();
    };
    EXPECT_EQ(advice(), "");
    scenario.sides[0].figures.pop_back();
    EXPECT_THAT(advice(), testing::StartsWith("Red patrol is one Red Man short of Green raiders."));
}

TEST(SegmentsTimeline, NamesTheMarshalInTheSegmentThatHeChose) {
    Game game(loadScenario("segments-showdown"), 1);
    game.answer({.verb = "fire", .weapon = 0, .targets = {3}, .distance = 10});
    game.answer({.verb = "segment", .amount = 1});
    while (game.actor() != nobody) game.answer(game.question().value_or(Question{}).preset);
    const std::vector<TrackCell> cells = wordingOf(game.setup()).track(game.setup(), game.state());
    ASSERT_EQ(cells.size(), 7U);
    EXPECT_TRUE(cells[0].past);
    EXPECT_TRUE(cells[1].current);
    EXPECT_THAT(cells[1].text.toStdString(), testing::HasSubstr("Marshal Reed"));
}

}  // namespace
}  // namespace lonestar::test
