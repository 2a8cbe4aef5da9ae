#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include "app/files/kept_house_rules.h"
#include "app/screens/rule_editor/clause_kinds.h"
#include "app/screens/rule_editor/house_rules_editor.h"
#include "app/screens/rule_editor/rule_starters.h"
#include "app/screens/rule_editor/special_rules_editor.h"
#include "app/screens/rule_editor/victory_editor.h"
#include "app/widgets/banner.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

/// An editor on show, and the scenario as its last edit left it.
template <class Editor>
struct Edited {
    explicit Edited(Scenario start) : scenario(std::move(start)) {
        QObject::connect(&editor, &Editor::edited, [this](const Scenario& now) { scenario = now, ++edits; });
        editor.resize(1250, 570);
        editor.setScenario(scenario);
        editor.show();
    }

    template <class Control>
    Control& control(const QString& name) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (Control* each : editor.template findChildren<Control*>()) {
            if (each->accessibleName() == name || each->property("text") == name) return *each;
        }
        throw std::logic_error("No control is named " + name.toStdString());
    }
    void open(const QString& title) {
        auto* list = editor.template findChild<QListWidget*>();
        list->setCurrentItem(list->findItems(title, Qt::MatchStartsWith | Qt::MatchCaseSensitive).at(0));
    }
    void pick(const QString& button, const QString& item) {
        QMenu* menu = control<QPushButton>(button).menu();
        Q_EMIT menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().trimmed() == item) return action->trigger();
        }
        throw std::logic_error("No item reads " + item.toStdString());
    }
    void type(const QString& name, const QString& text) {
        auto& line = control<QLineEdit>(name);
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }
    std::string complaint() {
        const Banner* banner = editor.template findChild<Banner*>();
        return banner->isHidden() ? "" : banner->text().toStdString();
    }

    Scenario scenario;
    int edits = 0;
    Editor editor;
};

Scenario plainScenario() { return *smallSetup("")->scenario; }

TEST(SpecialForms, LookingAtEveryShippedEntryChangesNothing) {
    const auto browse = [](auto& edited) {
        auto* list = edited.editor.template findChild<QListWidget*>();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->flags() != Qt::NoItemFlags) list->setCurrentRow(row);
            EXPECT_EQ(edited.complaint(), "");
        }
        EXPECT_EQ(edited.edits, 0);
    };
    for (const ShippedScenario& shipped : shippedScenarios()) {
        Edited<SpecialRulesEditor> rules(shipped.scenario);
        Edited<VictoryEditor> victories(shipped.scenario);
        Edited<HouseRulesEditor> tables(shipped.scenario);
        browse(rules);
        browse(victories);
        browse(tables);
    }
}

TEST(SpecialForms, EveryStarterAndEveryKindIsValidAsItComes) {
    Scenario scenario = plainScenario();
    for (const EntryStarter& starter : ruleStarters()) starter.add(scenario);
    for (const EntryStarter& starter : victoryStarters()) starter.add(scenario);
    RuleEntry rule{.name = "All", .when = RuleTime::Start};
    for (std::size_t kind = 0; kind < keywordsOf<ConditionKind>().size(); ++kind) {
        changeKind(rule.if_.emplace_back(), static_cast<ConditionKind>(kind), scenario);
    }
    for (std::size_t kind = 0; kind < keywordsOf<EffectKind>().size(); ++kind) {
        changeKind(rule.then.emplace_back(), static_cast<EffectKind>(kind), scenario);
    }
    scenario.specialRules.push_back(rule);
    EXPECT_EQ(refusalOf([&] { setupFor(scenario); }), "");
    EXPECT_EQ(readScenario(writeScenario(scenario), "small.toml"), scenario);
}

TEST(SpecialForms, ARuleIsMadeWithoutTomlAndRuns) {
    Edited<SpecialRulesEditor> edited(plainScenario());
    edited.pick("Add…", "Rule: an alarm");
    edited.control<QAbstractButton>("Remove effect 2").click();
    edited.control<QComboBox>("Effect 1").setCurrentText("Disarm");
    edited.pick("Effect 1: who", "Gang");
    EXPECT_THAT(edited.complaint(), ::testing::StartsWith("Effect 1: Name a figure"));
    edited.pick("Effect 1: who", "Bud");
    EXPECT_EQ(edited.complaint(), "");

    Story story(setupFor(edited.scenario));
    EXPECT_TRUE(story.begin().shoot("Ann")["Bud"].unarmed);
    EXPECT_FALSE(story["Bo"].unarmed);
}

TEST(SpecialForms, ARenameCarriesItsMentionsAlong) {
    Edited<SpecialRulesEditor> edited(*loadScenario("bank-robbery")->scenario);
    for (const auto& [from, to] : {std::pair{"the safe", "the vault"},
                                   {"To the safe", "In"},
                                   {"the west road", "Home"},
                                   {"The safe blows", "Boom"}}) {
        edited.open(from);
        edited.type("Name", to);
    }
    EXPECT_EQ(edited.edits, 4);
    EXPECT_EQ(refusalOf([&] { setupFor(edited.scenario); }), "");
    edited.type("Name", "gunfire");
    EXPECT_THAT(edited.complaint(), ::testing::HasSubstr("a name of its own"));
    EXPECT_EQ(edited.edits, 4);
}

TEST(SpecialForms, VictoriesAreAddedGradedOrderedAndRemoved) {
    Edited<VictoryEditor> edited(plainScenario());
    edited.pick("Add…", "Casualties");
    edited.pick("Add…", "A time limit");
    edited.control<QComboBox>("Result").setCurrentText("A marginal win");
    edited.control<QAbstractButton>("Move up").click();
    EXPECT_EQ(Story(setupFor(edited.scenario)).begin().playTo(13).result(), "marginal-win Law");
    edited.control<QAbstractButton>("Remove").click();
    EXPECT_EQ(edited.scenario.victories.at(0).grade, Grade::Win);
    edited.control<QAbstractButton>("Remove").click();
    EXPECT_TRUE(edited.scenario.victories.empty());
}

TEST(HouseRuleForms, TheAccTableIsAGridWithLimitsResetAndKeeping) {
    Edited<HouseRulesEditor> edited(plainScenario());
    edited.open("ACC table");
    auto* view = edited.editor.findChild<QTableView*>();
    QAbstractItemModel& grid = *view->model();
    ASSERT_EQ(grid.rowCount(), 6);
    ASSERT_EQ(grid.columnCount(), 15);
    const QModelIndex cell = grid.index(1, 8);  // Lone Star 4.1: aggressive cowboys at 12 to 17″ follow note 7.
    EXPECT_EQ(cell.data().toString(), "7");

    grid.setData(cell, 10);
    EXPECT_THAT(edited.complaint(), ::testing::HasSubstr("from 0 to 9"));
    EXPECT_TRUE(edited.scenario.house.empty());
    grid.setData(cell, 6);
    const HouseRules house{{"acc.cowboys.middle.aggressive", 6.0}};
    EXPECT_EQ(edited.scenario.house, house);

    edited.control<QAbstractButton>("Keep for later games").click();
    EXPECT_EQ(keptHouseRules("bullets-and-boots"), house);
    view->setCurrentIndex(cell);
    edited.control<QAbstractButton>("Reset selected cells").click();
    EXPECT_TRUE(edited.scenario.house.empty());
    edited.control<QAbstractButton>("Use the kept rules").click();
    EXPECT_EQ(edited.scenario.house, house);
    keepHouseRules("bullets-and-boots", {});
}

}  // namespace
}  // namespace lonestar::test
