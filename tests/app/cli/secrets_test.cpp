#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QTemporaryDir>
#include <sstream>

#include "app/cli/game_json.h"
#include "app/cli/play_session.h"
#include "app/drawing/pages/print_job.h"
#include "app/drawing/report/report.h"
#include "app/files/preferences.h"
#include "app/screens/briefing/table_plan.h"
#include "app/screens/play/first_hints.h"
#include "core/grammar/typed_line.h"
#include "core/rules/barsoom/tables.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/backstage.h"
#include "tests/support/app/paper_samples.h"
#include "tests/support/app/played_window.h"
#include "tests/support/core/refusal.h"

// Each secret is hidden in two ways, and every output must be the same for both.
namespace lonestar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr FigureId red = 1;

Scenario ambush(const std::string& gun, const std::string& surprise) {
    return {.title = "Ambush",
            .sides = {{.name = "Law",
                       .control = Control::Human,
                       .figures = {{.name = "Ann", .weapons = {"Marlin"}, .at = Point{6, 12}, .concealed = true}}},
                      {.name = "Gang",
                       .figures = {{.name = "Red",
                                    .weapons = {gun, "Schofield"},
                                    .at = Point{30, 12},
                                    .held = true,
                                    .concealed = true},
                                   {.name = "Slim", .at = Point{34, 4}},
                                   {.name = "Tex", .at = Point{34, 20}}}}},
            .specialRules = {{.name = "Whistle",
                              .text = surprise,
                              .hidden = true,
                              .if_ = {{.is = ConditionKind::Declared, .who = {"Ann"}, .text = "whistles"}},
                              .then = {{.do_ = EffectKind::Release, .who = {"Red"}}}}}};
}

struct Outputs {
    std::map<std::string, std::string> texts;
    QImage screen;
};

std::string everyWordOf(const PlayedWindow& played) {
    QStringList words{played.text()};
    for (const QWidget* widget : played.window.findChildren<QWidget*>()) {
        // The others name the save files.
        if (!widget->isVisible() || widget->objectName() == "saved") continue;
        words << widget->toolTip() << widget->accessibleName() << widget->accessibleDescription();
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) words << button->text();
        const auto* list = qobject_cast<const QAbstractItemView*>(widget);
        for (int row = 0; list != nullptr && list->model() != nullptr && row < list->model()->rowCount(); ++row)
            words << list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return words.join('\n').toStdString();
}

Outputs outputsOf(const Scenario& scenario, bool onMap, const std::function<void(Game&)>& play) {
    Outputs outputs;
    FirstHints::reset();
    PlayedWindow played;
    played.start(setupFor(scenario), 1, OwnDice::None, onMap);
    backstage(played.document(), play);
    played.document().select(red);
    if (onMap) played.click("Sheet");
    played.press(Qt::Key_F3, Qt::NoModifier);
    QApplication::processEvents();
    outputs.texts["window"] = everyWordOf(played);
    outputs.screen = played.window.grab().toImage();

    for (const auto style : {cli::PlaySession::Style::Json, cli::PlaySession::Style::Terminal}) {
        std::istringstream lines("figures\nset red loaded 1 3\nhelp\n");
        std::ostringstream said;
        cli::PlaySession(played.game(), nullptr, style, said).run(lines);
        outputs.texts[style == cli::PlaySession::Style::Json ? "json" : "terminal"] = said.str();
    }
    const PlayerView& view = played.document().view();
    const PrintOptions all{partsFor(view.setup())};
    outputs.texts["paper"] = pdfText(pdfOf(makeBooklet(view.sharedSetup(), view.state(), all))).toStdString();
    outputs.texts["scenario's paper"] = pdfText(pdfOf(makeBooklet(setupFor(scenario), {}, all))).toStdString();
    const Report report = makeReport(view);
    outputs.texts["html"] = htmlOf(report).toStdString();
    outputs.texts["markdown"] = markdownOf(report).toStdString();
    outputs.texts["newspaper"] = pdfText(pdfOf(newspaperOf(report, Paper::A4))).toStdString();
    return outputs;
}

void expectAlike(const Outputs& one, const Outputs& other) {
    for (const auto& [output, text] : one.texts) EXPECT_EQ(text, other.texts.at(output)) << output;
    EXPECT_TRUE(one.screen == other.screen);
}

TEST(Secrets, AConcealedGunAndAHiddenRuleAreInNoOutput) {
    const auto play = [](Game& game) {
        acceptDefaults(game, 2);
        perform(SetField{red, "spare", 7}, game);
    };
    for (const bool onMap : {false, true}) {
        const Outputs outputs = outputsOf(ambush("Greener", "Apaches wait behind the ridge."), onMap, play);
        for (const auto& [output, text] : outputs.texts)
            EXPECT_THAT(text, AllOf(HasSubstr("Red"), Not(HasSubstr("Greener")), Not(HasSubstr("ridge")))) << output;
        EXPECT_THAT(outputs.texts.at("window"), AllOf(HasSubstr("Long gun"), HasSubstr("whistles")));
        expectAlike(outputs, outputsOf(ambush("Sharps", "The bridge is mined."), onMap, play));
    }
}

TEST(Secrets, TheBriefingAndCheckKeepThemToo) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("ambush.toml"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(writeScenario(ambush("Greener", "Apaches wait behind the ridge.")).c_str());
    file.close();
    PlayedWindow played;
    played.window.open(file.fileName());
    QApplication::processEvents();
    for (const std::string& text :
         {everyWordOf(played), outputOf({"check", file.fileName()}), outputOf({"check", file.fileName(), "--json"})})
        EXPECT_THAT(text, AllOf(HasSubstr("Long gun"), Not(HasSubstr("Greener")), Not(HasSubstr("ridge"))));
}

/// A clock and a trap, which bring on a man of the Gang and a side of its own. Every name has the word in it.
Scenario withSecretRules(const std::string& word, const std::string& wait, Point spot) {
    Scenario scenario = ambush("Sharps", {});
    scenario.sides[1].figures.push_back(
        {.name = word + " Joe", .weapons = {word + " rifle"}, .at = spot, .waiting = true});
    scenario.sides.push_back(
        {.name = word + " riders", .figures = {{.name = word + " Sam", .at = spot, .waiting = true}}});
    scenario.places = {{.name = word + " mine", .at = spot}};
    scenario.specialRules = {
        {.name = word + " clock",
         .text = word + " Joe was waiting all along.",
         .when = RuleTime::Start,
         .wait = wait,
         .then = {{.do_ = EffectKind::Arrive, .who = {word + " Joe"}}},
         .secret = true},
        {.name = word + " trap",
         .when = RuleTime::RoundEnd,
         .if_ = {{.is = ConditionKind::Roll, .dice = wait, .least = 1},
                 {.is = ConditionKind::At, .who = {"Law"}, .place = word + " mine"}},
         .then = {{.do_ = EffectKind::Arrive, .who = {word + " riders"}, .place = word + " mine"}},
         .secret = true},
        {.name = word + " whistle",
         .if_ = {{.is = ConditionKind::Declared, .who = {"Ann"}, .text = "whistles"}},
         .then = {{.do_ = EffectKind::Release, .who = {"Red"}}},
         .secret = true},
        {.name = "Nerves", .when = RuleTime::Start, .then = {{.do_ = EffectKind::Hold, .who = {"Gang"}}}}};
    scenario.victories = {{.winner = {"Gang"},
                           .if_ = {{.is = ConditionKind::Happened, .rule = word + " trap"},
                                   {.is = ConditionKind::Out, .who = {"Gang"}, .all = true}}}};
    return scenario;
}

TEST(Secrets, ASecretRuleWithItsDiceFiguresAndPlacesIsInNoOutput) {
    const auto play = [](Game& game) {
        game.correct([](State& state) { state.ownDice = OwnDice::All; });
        while (game.state().round < 3) acceptDefaults(game, 1);
    };
    for (const bool onMap : {false, true}) {
        const Outputs outputs = outputsOf(withSecretRules("Comanche", "d3+3", {18, 4}), onMap, play);
        for (const auto& [output, text] : outputs.texts) EXPECT_THAT(text, Not(HasSubstr("omanche"))) << output;
        expectAlike(outputs, outputsOf(withSecretRules("Yankee", "2d6+9", {24, 20}), onMap, play));
    }
}

TEST(Secrets, ASecretRuleIsToldWhenItTakesEffect) {
    const Outputs outputs = outputsOf(withSecretRules("Comanche", "1", {16, 4}), false, [](Game& game) {
        while (game.state().round < 2) acceptDefaults(game, 1);
    });
    EXPECT_THAT(outputs.texts.at("terminal"),
                AllOf(HasSubstr("Comanche Joe arrives. Put Comanche Joe 16″ from the west edge and 4″ from the north"),
                      HasSubstr("waiting all along")));
    for (const auto& [output, text] : outputs.texts) EXPECT_THAT(text, Not(HasSubstr("Comanche Sam"))) << output;
}

TEST(Secrets, TheBriefingAndCheckKeepSecretRulesAndTheDecksStrangerUnderEveryRuleSet) {
    for (const RuleSet* ruleSet : ruleSets()) {
        Scenario scenario = withSecretRules("Comanche", "d3+3", {18, 4});
        scenario.rules = ruleSet->id;
        scenario.surprises.events = true;
        scenario.sides[0].figures[0].weapons = scenario.sides[1].figures[0].weapons = {"pistol"};
        const QTemporaryDir folder;
        QFile file(folder.filePath("ambush.toml"));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(writeScenario(scenario).c_str());
        file.close();
        PlayedWindow played;
        played.window.open(file.fileName());
        QApplication::processEvents();
        EXPECT_THAT(everyWordOf(played), HasSubstr("Our deck of events"));
        Game game(setupFor(scenario), 1, OwnDice::All);
        std::istringstream lines("\n\n\nfigures\nset zzz down yes\nset @zzz down yes\nadd zzz, Al\n");
        std::ostringstream said;
        cli::PlaySession(game, nullptr, cli::PlaySession::Style::Terminal, said).run(lines);
        for (const std::string& text : {everyWordOf(played), outputOf({"check", file.fileName()}),
                                        outputOf({"check", file.fileName(), "--json"}), said.str()})
            EXPECT_THAT(text, AllOf(HasSubstr("Slim"), Not(HasSubstr("omanche")), Not(HasSubstr("The Str"))))
                << ruleSet->id;
    }
}

/// The gang is behind a wall that all but crosses the table, and Slim walks a beat there.
Scenario behindTheWall(double south, Surprises surprises) {
    Scenario scenario = ambush("Sharps", {});
    scenario.surprises = surprises;
    scenario.terrain = {{.kind = TerrainKind::HighWall, .outline = {{18, 0}, {18, 22}}}};
    scenario.places = {{.name = "Lookout", .at = Point{22, south}, .radius = 0}};
    scenario.plans = {{.name = "Beat", .route = {"Lookout"}, .always = true}};
    scenario.sides[0].figures[0].at.reset();
    scenario.sides[1].figures[0].at = Point{28, south};
    scenario.sides[1].figures[0].horse = true;
    scenario.sides[1].figures[1].plan = "Beat";
    return scenario;
}

TEST(Secrets, WhatTheFogHidesIsInNoOutput) {
    const auto fogged = [](double south) {
        return outputsOf(behindTheWall(south, {.fog = true}), true, [](Game& game) {
            acceptDefaults(game, 4);
            ASSERT_NE(game.state()[2].at, game.setup().start[2].at);
        });
    };
    const Outputs outputs = fogged(3);
    for (const auto& [output, text] : outputs.texts) EXPECT_THAT(text, Not(HasSubstr("Lookout"))) << output;
    EXPECT_THAT(outputs.texts.at("window"), HasSubstr("unseen"));
    expectAlike(outputs, fogged(21));
}

TEST(Secrets, TheOtherSideIsInNoOutputUntilHeHasSetOutHisOwn) {
    for (const bool onMap : {false, true}) {
        const auto deploying = [&](double south) {
            Scenario scenario = behindTheWall(south, {.deployment = true});
            scenario.terrain.clear();
            return outputsOf(scenario, onMap, [](Game& game) { playLine(game, "put ann to 4 5"); });
        };
        expectAlike(deploying(3), deploying(21));
    }
}

TEST(Secrets, TheBriefingShowsNeitherTheirPlacesNorTheirRoutes) {
    const QTemporaryDir folder;
    const auto briefed = [&](double south, Surprises surprises) {
        const QString path = folder.filePath("wall.toml");
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(writeScenario(behindTheWall(south, surprises)).c_str());
        file.close();
        PlayedWindow played;
        played.window.open(path);
        QApplication::processEvents();
        const auto plan = played.window.findChild<TablePlan*>();
        return std::tuple(plan->grab().toImage(), plan->accessibleDescription(), outputOf({"check", path, "--json"}));
    };
    EXPECT_FALSE(briefed(3, {}) == briefed(21, {}));
    EXPECT_TRUE(briefed(3, {.fog = true}) == briefed(21, {.fog = true}));
    EXPECT_TRUE(briefed(3, {.deployment = true}) == briefed(21, {.deployment = true}));
}

TEST(Secrets, TheOrderOfABagIsInNoOutput) {
    const auto bag = [](bool reversed) {
        return outputsOf(*loadScenario("barsoom-patrol")->scenario, false, [=](Game& game) {
            game.correct([&](State& state) {
                const auto undrawn = state.drawOrder.begin() + barsoom::fields(state).cursor + 1;
                std::sort(undrawn, state.drawOrder.end());
                if (reversed) std::reverse(undrawn, state.drawOrder.end());
            });
        });
    };
    expectAlike(bag(false), bag(true));
}

TEST(Secrets, WhatAMarkerHidesIsInNoOutput) {
    Scenario scenario = ambush("Sharps", {});
    scenario.table.visibility = 6;
    scenario.surprises.markers = true;
    for (const bool onMap : {false, true}) {
        const auto dealt = [&](int marker) {
            return outputsOf(scenario, onMap, [=](Game& game) {
                // The toggle makes it a click, even if the seed dealt them so.
                game.correct([=](State& state) {
                    state[2].hiding.marker = state[3].hiding.marker = marker;
                    state[2].ready = state[3].ready = true;
                });
                while (game.state().round < 2) acceptDefaults(game, 1);
                ASSERT_EQ(game.state().markers.size(), 2);
            });
        };
        const Outputs outputs = dealt(1);
        EXPECT_THAT(outputs.texts.at("window"), HasSubstr("hidden"));
        EXPECT_THAT(outputs.texts.at("json"), HasSubstr(R"("markers":[{"number":1,"side":"Gang")"));
        EXPECT_THAT(outputs.texts.at("paper"), HasSubstr("Hidden markers"));
        expectAlike(outputs, dealt(2));
    }
}

TEST(Secrets, TheOrderOfFaceDownCardsIsNotInTheWindow) {
    const auto dealt = [](const std::vector<FigureId>& order) {
        return outputsOf(ambush("Sharps", {}), false, [&](Game& game) {
            game.correct([](State& state) { state.order = {1, 2, 3, 0}; });
            game.correct([&](State& state) { state.order = order; });
        });
    };
    EXPECT_NE(dealt({0, 1, 2, 3}).texts.at("window"), dealt({0, 3, 2, 1}).texts.at("window"));
    Preferences::instance().setHideUndrawnCards(true);
    EXPECT_EQ(dealt({0, 1, 2, 3}).texts.at("window"), dealt({0, 3, 2, 1}).texts.at("window"));
    Preferences::instance().setHideUndrawnCards(false);
}

TEST(Secrets, AGunIsNamedOnceRevealedAndAlwaysToItsOwner) {
    Game game(setupFor(ambush("Greener", {})), 1);
    const auto roster = [&] {
        const PlayerView view(game);
        return cli::figuresJson(view.setup(), view.state()).dump();
    };
    EXPECT_THAT(roster(), AllOf(HasSubstr(R"({"name":"Marlin","loaded":10,"spare":30)"),
                                HasSubstr(R"({"name":"Long gun","loaded":null,"spare":null,"kind":"concealed"})"),
                                HasSubstr(R"({"name":"Schofield","loaded":6,"spare":18)")));
    EXPECT_THAT(refusalOf([&] { playLine(game, "set red loaded 1 0"); }), HasSubstr("Reveal it first"));
    playLine(game, "set red concealed no");
    EXPECT_THAT(roster(), HasSubstr(R"({"name":"Greener","loaded":2,"spare":10)"));
}

}  // namespace
}  // namespace lonestar::test
