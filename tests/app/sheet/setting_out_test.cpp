#include "app/drawing/map/setting_out.h"

#include <gmock/gmock.h>

#include "app/drawing/map/piece_shapes.h"
#include "app/screens/briefing/briefing_page.h"
#include "app/screens/briefing/table_plan.h"
#include "app/widgets/reading_view.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

Scenario farmyard() {
    const TerrainPiece barn{.outline = {{10, 2}, {16, 2}, {16, 7}, {10, 7}}};
    return {
        .terrain = {barn,
                    turned(transformed(barn, QTransform::fromTranslate(0, 12)), 30),
                    {.kind = TerrainKind::Fence, .outline = {{20, 2}, {32, 2}, {32, 8}}}},
        .sides = {{.name = "Law",
                   .control = Control::Human,
                   .figures = {{.name = "Ann", .at = Point{3, 20}, .mounted = true},
                               {.name = "Bo", .at = Point{3, 5}, .horse = true}}},
                  {.name = "Gang",
                   .figures = {{.name = "Cy", .weapons = {"Winchester"}, .at = Point{33, 20}, .concealed = true}}}}};
}

std::vector<std::string> listFor(const Scenario& scenario, const Units& units) {
    std::vector<std::string> lines;
    for (const QStringList& row : piecesNeeded(*setupFor(scenario), units))
        lines.push_back(row.join('|').replace(QChar::Nbsp, ' ').toStdString());
    return lines;
}

TEST(SettingOut, ListsThePiecesInThePlayersUnit) {
    EXPECT_THAT(listFor(farmyard(), Units()),
                testing::ElementsAre("You need|Details", "A table|36 × 24″", "3 figures|1 mounted",
                                     "1 horse|Without a rider", "2 buildings|6 × 5″", "18″ of fence|"));
    EXPECT_THAT(listFor(farmyard(), {.centimetres = true}),
                testing::IsSupersetOf({"A table|90 × 60 cm", "45 cm of fence|"}));
}

TEST(SettingOut, NeedsHorsesOnlyWhereTheRulesHaveThem) {
    Scenario scenario = farmyard();
    scenario.rules = "segments";
    EXPECT_THAT(
        listFor(scenario, Units()),
        testing::Each(testing::Not(testing::AnyOf(testing::HasSubstr("horse"), testing::HasSubstr("mounted")))));
}

TEST(SettingOut, TheBriefingSaysWhereFiguresStartAndKeepsItsSecrets) {
    BriefingPage page;
    page.brief(farmyard());
    QString text;
    for (const ReadingView* view : page.findChildren<ReadingView*>()) text += view->toPlainText();
    EXPECT_TRUE(text.contains("2 buildings") && text.contains("Cy (Long gun)"));
    EXPECT_FALSE(text.contains("Winchester"));

    TablePlan& plan = *page.findChild<TablePlan*>();
    plan.resize(600, 400);
    QStringList tips;
    for (int x = 0; x < plan.width(); x += 12) {
        for (int y = 0; y < plan.height(); y += 12) tips << plan.describe(QPointF(x, y));
    }
    EXPECT_TRUE(tips.contains("Ann starts 3″ from the west edge and 4″ from the south edge."));
    EXPECT_TRUE(
        tips.contains("6\u00a0×\u00a05″\nThe nearest corner is 10″ from the west edge and 2″ from the north edge."));
}

}  // namespace
}  // namespace lonestar
