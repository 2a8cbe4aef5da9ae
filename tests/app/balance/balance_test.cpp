#include <gmock/gmock.h>

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <fstream>
#include <nlohmann/json.hpp>

#include "app/screens/balance/balance_bar.h"
#include "app/screens/balance/balance_lab.h"
#include "app/screens/balance/balance_words.h"
#include "app/words/odds_wording.h"
#include "app/words/simulation_words.h"
#include "core/analysis/simulation.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

constexpr int longWait = 300'000;

Scenario shootout(int lawmen, int outlaws) {
    const FigureEntry lawman{.name = "Deputy", .class_ = "lawmen", .weapons = {"Rifle"}};
    const FigureEntry outlaw{.name = "Bandit", .class_ = "outlaws", .weapons = {"Pistol"}};
    return {.table = {.size = {20, 20}},
            .sides = {{.name = "Law", .control = Control::Human, .figures = std::vector(lawmen, lawman)},
                      {.name = "Gang", .figures = std::vector(outlaws, outlaw)}}};
}

/// A wall from edge to edge, and a tie after five rounds.
Scenario walledShootout() {
    Scenario scenario = shootout(1, 1);
    scenario.sides[0].figures[0].at = Point{2, 10};
    scenario.sides[1].figures[0].at = Point{18, 10};
    scenario.terrain = {{.kind = TerrainKind::HighWall, .outline = {{10, 0}, {10, 20}}}};
    scenario.victories = {{.grade = Grade::Tie, .if_ = {{.is = ConditionKind::Round, .least = 5}}}};
    return scenario;
}

QPushButton* buttonIn(const QWidget& widget, const QString& text) {
    for (QPushButton* button : widget.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text() == text) return button;
    }
    return nullptr;
}

QString labelsOf(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible()) texts << label->text();
    }
    return texts.join('\n');
}

TEST(BalanceWording, RareAndNearCertainEventsAreNotRoundedAway) {
    EXPECT_EQ(percentage(0), "0\u00a0%");
    EXPECT_EQ(percentage(0.001), "<1\u00a0%");
    EXPECT_EQ(percentage(0.999), ">99\u00a0%");
    EXPECT_EQ(percentage(1), "100\u00a0%");
}

TEST(BalanceWording, OutcomesPutThePlayerFirstAndAddUpToEveryGame) {
    Scenario scenario = shootout(1, 1);
    std::swap(scenario.sides[0], scenario.sides[1]);
    const SetupPtr setup = setupFor(scenario);
    const Forecast forecast{
        setup,
        setup->start,
        {.games = 100,
         .ties = 10,
         .unfinished = 5,
         .outcomes = {{0b01, Grade::Win, 40}, {0b10, Grade::Win, 30}, {0b10, Grade::MarginalWin, 15}}}};
    std::vector<std::pair<std::string, double>> shares;
    for (const Share& share : BalanceWords::outcomes(forecast))
        shares.emplace_back(share.label.toStdString(), share.estimate.share);
    using testing::Pair;
    EXPECT_THAT(shares,
                testing::ElementsAre(Pair("Law", 0.45), Pair("Tie", 0.1), Pair("Gang", 0.4), Pair("Unfinished", 0.05)));
    EXPECT_EQ(BalanceWords::outcomes(forecast, BalanceWords::MarginalWins::Apart)[1].label, "Law, marginal");
    EXPECT_EQ(BalanceWords::headline(forecast), "You win 45\u00a0%: a fair fight");
}

TEST(BalanceWording, GamesWithoutAWinnerAreNotPassedOffAsFair) {
    const SetupPtr setup = setupFor(shootout(1, 1));
    const auto headline = [&](int wins, int ties, int unfinished) {
        const SimulationResult result{
            .games = 100,
            .ties = ties,
            .unfinished = unfinished,
            .outcomes = {{0b01, Grade::Win, wins}, {0b10, Grade::Win, 100 - wins - ties - unfinished}}};
        return BalanceWords::headline({setup, setup->start, result}).replace(u'\u00a0', ' ').toStdString();
    };
    EXPECT_EQ(headline(13, 84, 0), "The game stalls: 84 % are ties");
    EXPECT_EQ(headline(20, 0, 60), "The game stalls: 60 % are unfinished");
    EXPECT_EQ(headline(20, 30, 30), "The game stalls: 60 % are ties or unfinished");
    EXPECT_EQ(headline(32, 44, 0), "You win 32 % and tie 44 %: a fair fight");
    EXPECT_EQ(headline(10, 0, 30), "You win 10 %, and 30 % are unfinished: long odds");
}

TEST(BalanceWording, ThePolicyIsTheRuleSetsOwnAndSpeaksOfGoalsOnlyWhereThereAreSome) {
    const auto policy = [](const std::string& id) {
        const SetupPtr setup = loadScenario(id);
        return SimulationWords::policy(*setup, setup->start).toStdString();
    };
    using testing::HasSubstr;
    EXPECT_THAT(policy("commando-raid"), testing::AllOf(HasSubstr("seasoned"), HasSubstr("victory conditions")));
    EXPECT_THAT(policy("night-camp"), testing::Not(HasSubstr("victory conditions")));
    EXPECT_THAT(policy("shako-picket"), testing::Not(HasSubstr("seasoned")));
}

TEST(SimulateCommand, ItSaysThatAGameStallsAndWhy) {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("walled.toml").toStdString();
    std::ofstream(file) << writeScenario(walledShootout());
    EXPECT_THAT(test::outputOf({"simulate", QString::fromStdString(file), "--games", "5"}),
                testing::AllOf(testing::HasSubstr("The game stalls"), testing::HasSubstr("is walled off")));
    const auto stalled =
        nlohmann::json::parse(test::outputOf({"simulate", QString::fromStdString(file), "--games", "5", "--json"}));
    EXPECT_EQ(stalled.at("stall").at("cause"), "walled-off");
    EXPECT_EQ(stalled.at("stall").at("side"), "Law");
    const auto plain = nlohmann::json::parse(test::outputOf({"simulate", "good-bad-ugly", "--games", "5", "--json"}));
    EXPECT_TRUE(plain.at("stall").is_null());
    EXPECT_TRUE(plain.at("policy").is_string());
}

TEST(BalanceRuns, BatchesAddUpToOneLongRun) {
    const SetupPtr setup = setupFor(shootout(2, 2));
    BalanceRun run;
    Forecast last;
    QObject::connect(&run, &BalanceRun::advanced, [&](const Forecast& forecast) { last = forecast; });
    run.start({.setup = [&] { return setup; }, .games = 300});
    ASSERT_TRUE(QTest::qWaitFor([&] { return last.complete; }, longWait));
    const SimulationResult whole = simulate(*setup, {.games = 300});
    EXPECT_EQ(last.result.outcomes, whole.outcomes);
    EXPECT_EQ(last.result.falls, whole.falls);
}

TEST(BalanceBarView, ItEndsOnTheLatestScenario) {
    BalanceBar bar;
    bar.show();
    bar.setScenario(shootout(1, 8));
    QTest::qWait(120);
    bar.setScenario(shootout(8, 1));
    EXPECT_FALSE(bar.settled());
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar.settled(); }, longWait));
    EXPECT_TRUE(bar.text().endsWith("a walkover")) << bar.text().toStdString();
}

TEST(BalanceBarView, ItSaysWhyAGameCannotBePlayedOut) {
    BalanceBar bar;
    bar.show();
    Scenario peace = shootout(1, 1);
    peace.sides[0].enemies.emplace();
    bar.setScenario(peace);
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar.settled(); }, longWait));
    EXPECT_TRUE(bar.text().contains("No figure has an enemy"));
}

TEST(BalanceBarView, ItWarnsOfAStallUntilThatIsCured) {
    BalanceBar bar;
    bar.show();
    bar.setScenario(walledShootout());
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar.settled(); }, longWait));
    EXPECT_TRUE(bar.text().startsWith("The game stalls")) << bar.text().toStdString();
    EXPECT_TRUE(labelsOf(bar).contains("“Law” is walled off"));
    bar.setScenario(shootout(1, 1));
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar.settled(); }, longWait));
    EXPECT_FALSE(labelsOf(bar).contains("walled off"));
}

TEST(BalanceLabView, AStalledGameIsNotCalledEven) {
    BalanceLab lab;
    lab.findChild<QComboBox*>()->setCurrentIndex(0);
    lab.show();
    lab.setScenario(walledShootout());
    ASSERT_TRUE(QTest::qWaitFor([&] { return !lab.running(); }, longWait));
    EXPECT_TRUE(labelsOf(lab).contains("“Law” is walled off"));
    buttonIn(lab, "Fair")->click();
    EXPECT_TRUE(QTest::qWaitFor([&] { return labelsOf(lab).contains("no small change to the opposition"); }, longWait));
}

TEST(BalanceLabView, ARunWaitsUntilShownAndCanBeCancelled) {
    BalanceLab lab;
    lab.findChild<QComboBox*>()->setCurrentIndex(2);
    lab.setScenario(shootout(20, 20));
    EXPECT_FALSE(lab.running());
    lab.show();
    ASSERT_TRUE(QTest::qWaitFor([&] { return lab.headline().startsWith("You win"); }, longWait));
    buttonIn(lab, "Cancel")->click();
    const QString shown = labelsOf(lab);
    QTest::qWait(400);
    EXPECT_FALSE(lab.running());
    EXPECT_EQ(labelsOf(lab), shown);
    EXPECT_TRUE(shown.contains("steady, seasoned men"));
}

TEST(BalanceLabView, TheChancesFromMidGameStartFromThatState) {
    const SetupPtr setup = setupFor(shootout(1, 8));
    State state = setup->start;
    for (FigureId id = 2; id < state.count(); ++id) state[id].status = Status::Fled;
    state[1].ammo = {};
    BalanceLab lab;
    lab.findChild<QComboBox*>()->setCurrentIndex(0);
    lab.show();
    lab.setPosition(setup, state);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !lab.running(); }, longWait));
    EXPECT_TRUE(lab.headline().endsWith("a walkover")) << lab.headline().toStdString();
    EXPECT_EQ(buttonIn(lab, "Fair"), nullptr);
}

TEST(BalanceLabView, ASuggestionIsAppliedInOneClick) {
    BalanceLab lab;
    lab.findChild<QComboBox*>()->setCurrentIndex(0);
    std::optional<Scenario> edited;
    QObject::connect(&lab, &BalanceLab::edited, [&](const Scenario& scenario) { edited = scenario; });
    lab.show();
    lab.setScenario(shootout(3, 1));
    buttonIn(lab, "Fair")->click();
    ASSERT_TRUE(QTest::qWaitFor([&] { return buttonIn(lab, "Apply") != nullptr; }, longWait));
    buttonIn(lab, "Apply")->click();
    ASSERT_TRUE(edited);
    EXPECT_GT(edited->sides[1].figures.size(), 1U);
}

}  // namespace
}  // namespace lonestar
