#include <gmock/gmock.h>

#include <QListWidget>
#include <QTableView>
#include <QTest>

#include "app/screens/rule_editor/house_rules_editor.h"
#include "app/screens/rule_editor/rule_grid.h"
#include "app/widgets/distance_spin_box.h"
#include "core/model/scenario.h"

namespace lonestar::test {
namespace {

class NumberFields : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override { QLocale::setDefault(QLocale(GetParam())); }
    void TearDown() override { QLocale::setDefault(before_); }

    static void typeInto(QAbstractSpinBox& box, const QString& text) {
        box.selectAll();
        for (const QChar letter : text) QTest::sendKeyEvent(QTest::Click, &box, Qt::Key_A, letter, Qt::NoModifier);
        QTest::keyClick(&box, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// The house rules after typing into the cell.
    static HouseRules afterTyping(const std::string& path, const QString& text) {
        HouseRules house;
        HouseRulesEditor editor;
        QObject::connect(&editor, &HouseRulesEditor::edited, [&](const Scenario& now) { house = now.house; });
        editor.setScenario(
            {.sides = {{.name = "A", .figures = {{.name = "a"}}}, {.name = "B", .figures = {{.name = "b"}}}}});
        editor.show();
        auto* list = editor.findChild<QListWidget*>();
        list->setCurrentItem(list->findItems("Weapon", Qt::MatchStartsWith).at(0));
        auto* view = editor.findChild<QTableView*>();
        const auto* grid = editor.findChild<RuleGrid*>();
        for (int place = 0; place < grid->rowCount({}) * grid->columnCount({}); ++place) {
            const QModelIndex index = grid->index(place / grid->columnCount({}), place % grid->columnCount({}));
            if (grid->cellAt(index) != nullptr && grid->cellAt(index)->path == path) view->edit(index);
        }
        typeInto(*view->findChildren<QAbstractSpinBox*>().at(0), text);
        return house;
    }

private:
    QLocale before_;
};

TEST_P(NumberFields, AHouseRuleTakesAPointOrAComma) {
    for (const char* text : {"2.5", "2,5", "٢٫٥", "2 1/2", "2½", "6.25cm"}) {
        EXPECT_EQ(afterTyping("weapon.pistol.short", text), (HouseRules{{"weapon.pistol.short", 2.5}})) << text;
    }
    EXPECT_EQ(afterTyping("weapon.pistol.load", "2.5"), HouseRules{});
    EXPECT_EQ(afterTyping("weapon.pistol.bonus", "−1"), (HouseRules{{"weapon.pistol.bonus", -1.0}}));
}

TEST_P(NumberFields, ADistanceTakesAPointOrAComma) {
    for (const char* text : {"7.25", "7,25", "７．２５"}) {
        DistanceSpinBox box;
        typeInto(box, text);
        EXPECT_EQ(box.inches(), 7.25) << text;
    }
}

TEST_P(NumberFields, ADistanceIsTypedAsItIsReadOffATape) {
    const std::pair<const char*, double> typed[]{
        {"7 1/2", 7.5}, {"10½", 10.5}, {"3/4", 0.75}, {"6 3/8", 6.38}, {"25cm", 10}, {"14\"", 14},  {"9 in", 9},
        {"7-1/2", 7.5}, {"4ft", 48},   {"250mm", 10}, {"71/2", 3},     {"7 1/", 3},  {"2 yards", 3}};
    for (const auto& [text, inches] : typed) {
        DistanceSpinBox box;
        box.setInches(3);
        typeInto(box, text);
        EXPECT_EQ(box.inches(), inches) << text;
    }
}

TEST_P(NumberFields, AWholeNumberNeverJoinsTheDigitsOfAFraction) {
    const std::pair<const char*, int> typed[]{{"1.5", 7}, {"1,5", 7}, {"1,000", 7}, {"1/2", 7},
                                              {"2,0", 2}, {"−3", -3}, {"١٢", 12}};
    for (const auto& [text, value] : typed) {
        WholeSpinBox box;
        box.setRange(-20, 2000);
        box.setKeyboardTracking(false);
        box.setValue(7);
        typeInto(box, text);
        EXPECT_EQ(box.value(), value) << text;
    }
}

INSTANTIATE_TEST_SUITE_P(InLocale, NumberFields, testing::Values("de_DE", "en_US", "fr_FR", "ar_EG"));

}  // namespace
}  // namespace lonestar::test
