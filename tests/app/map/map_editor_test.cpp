#include "app/screens/map_editor/map_editor.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include "app/drawing/map/backdrop_picture.h"
#include "app/drawing/map/map_import.h"
#include "app/files/document.h"
#include "app/screens/map_editor/terrain_words.h"
#include "app/screens/map_editor/tool_list.h"
#include "app/widgets/banner.h"
#include "app/widgets/map/map_canvas.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/terrain/terrain.h"
#include "tests/support/app/map_hand.h"
#include "tests/support/app/path_text.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string pngOf(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::darkGreen);
    QBuffer bytes;
    image.save(&bytes, "png");
    return bytes.data().toStdString();
}

/// Ten squares by eight, with one wall.
std::string smallVtt() {
    return R"({"format": 0.3, "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 8},
        "pixels_per_grid": 4}, "line_of_sight": [[{"x": 2, "y": 1}, {"x": 2, "y": 6}]], "portals": [], "image": ")" +
           QByteArray::fromStdString(pngOf({40, 32})).toBase64().toStdString() + "\"}";
}

Scenario twoSides() {
    return {.title = "Depot",
            .sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Marshal", .at = Point{4, 20}}}},
                      {.name = "Gang", .figures = {{.name = "Bandit"}}}}};
}

class MapEditing : public testing::Test {
protected:
    MapEditing() {
        QObject::connect(&editor, &MapEditor::edited, [this](const Scenario& edited, const QString& label) {
            scenario = edited;
            labels << label;
        });
        editor.setScenario(scenario);
        editor.resize(1250, 570);
        editor.show();
        editor.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&editor));
        hand.emplace(editor);
    }

    void take(const QString& tool) {
        auto* tools = editor.findChild<MapToolList*>();
        const QRect row = tools->visualItemRect(tools->findItems(tool, Qt::MatchExactly).at(0));
        QTest::mouseClick(tools->viewport(), Qt::LeftButton, {}, row.center());
    }
    void drawHouse() {
        take("Building");
        hand->drag({10, 8}, {18, 12});
    }
    void type(const QString& field, const QString& text) {
        auto* widget = editor.findChild<QWidget*>(field);
        ASSERT_NE(widget, nullptr);
        widget->setFocus();
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
        QTest::keyClick(widget, Qt::Key_Return);
    }
    /// The inches between a piece's box and its handles: a token's radius and two pixels.
    double handleGap() const {
        const double perInch = hand->canvas().transform().m11();
        return 15 / perInch;
    }
    std::string banner() const { return editor.findChild<Banner*>()->text().toStdString(); }

    Scenario scenario = twoSides();
    QStringList labels;
    MapEditor editor;
    std::optional<test::MapHand> hand;
    test::ScratchFolder folder;
};

TEST_F(MapEditing, EveryKindIsDrawnByOneDragAndCanBePlayedOn) {
    for (const TerrainKind kind : TerrainWords::kinds) {
        take(TerrainWords::name(kind));
        hand->drag({20, 4}, {26, 9});
        ASSERT_FALSE(scenario.terrain.empty());
        EXPECT_EQ(scenario.terrain.back().kind, kind);
    }
    EXPECT_EQ(labels.size(), std::ssize(TerrainWords::kinds));
    EXPECT_EQ(setupFor(scenario)->scenario->terrain.size(), TerrainWords::kinds.size());
}

TEST_F(MapEditing, ClicksMakeAnOutlineOnTheGrid) {
    take("Woods");
    hand->click({10.1, 4.9});
    hand->click({16, 5});
    hand->doubleClick({13, 9.3});
    ASSERT_EQ(scenario.terrain.size(), 1U);
    EXPECT_THAT(scenario.terrain[0].outline, ElementsAre(Point{10, 5}, Point{16, 5}, Point{13, 9.25}));
    hand->doubleClick({13, 5});
    EXPECT_EQ(scenario.terrain[0].outline.size(), 4U);
    ASSERT_TRUE(hand->pick({16, 5}, "Remove this corner"));
    EXPECT_THAT(scenario.terrain[0].outline, ElementsAre(Point{10, 5}, Point{13, 5}, Point{13, 9.25}));
}

TEST_F(MapEditing, ADoorOpensABuildingAndGoesWhereItGoes) {
    drawHouse();
    editor.findChild<QCheckBox*>("Stairs to the roof")->click();
    EXPECT_TRUE(scenario.terrain[0].roof);
    EXPECT_FALSE(Terrain(scenario.table.size, scenario.terrain).path({14, 10}, {14, 20}));
    take("Door");
    hand->click({12, 12.3});
    take("Window");
    hand->click({16, 7.8});
    EXPECT_TRUE(Terrain(scenario.table.size, scenario.terrain).path({14, 10}, {14, 20}));
    take("Select");
    hand->drag({14, 10}, {17, 11});
    EXPECT_THAT(scenario.terrain[0].outline, ElementsAre(Point{13, 9}, Point{21, 9}, Point{21, 13}, Point{13, 13}));
    EXPECT_THAT(scenario.terrain[0].doors, ElementsAre(Point{15, 13}));
    EXPECT_THAT(scenario.terrain[0].windows, ElementsAre(Point{19, 9}));
    hand->click({19, 9});
    hand->key(Qt::Key_Delete);
    EXPECT_TRUE(scenario.terrain[0].windows.empty());
    hand->click({17, 11});
    hand->key(Qt::Key_Delete);
    EXPECT_TRUE(scenario.terrain.empty());
    EXPECT_EQ(labels.back(), "Delete building");
}

TEST_F(MapEditing, AClickSwapsADoorAndAWindow) {
    scenario.terrain = {{.outline = {{10, 8}, {18, 8}, {18, 12}, {10, 12}}, .windows = {{12, 12}}},
                        {.kind = TerrainKind::Door, .outline = {{24, 4}, {25, 4}}}};
    editor.setScenario(scenario);
    take("Door");
    hand->click({12.1, 12});
    EXPECT_THAT(scenario.terrain[0].doors, ElementsAre(Point{12, 12}));
    EXPECT_TRUE(scenario.terrain[0].windows.empty());
    hand->click({24.5, 4});
    EXPECT_EQ(scenario.terrain[1].kind, TerrainKind::Window);
    take("Select");
    hand->click({24.5, 4});
    ASSERT_TRUE(test::clickButtonStarting(editor, "Make it a door"));
    EXPECT_EQ(scenario.terrain[1].kind, TerrainKind::Door);
    ASSERT_TRUE(hand->pick({12, 12}, "Make it a window"));
    EXPECT_THAT(scenario.terrain[0].windows, ElementsAre(Point{12, 12}));
    EXPECT_EQ(labels.size(), 4);
}

TEST_F(MapEditing, AFigureWalledInIsNamedUntilItHasADoor) {
    const auto* warning = editor.findChild<QLabel*>("warning");
    take("Building");
    hand->drag({2, 18}, {8, 22});
    EXPECT_TRUE(warning->isVisible());
    EXPECT_THAT(warning->text().toStdString(), testing::StartsWith("Marshal is cut off"));
    take("Door");
    hand->click({8, 20});
    EXPECT_FALSE(warning->isVisible());
}

TEST_F(MapEditing, AFigureIsPickedUpWhereItWillReallyStand) {
    scenario.terrain = {{.kind = TerrainKind::Impassable, .outline = {{30, 0}, {36, 0}, {36, 24}, {30, 24}}}};
    editor.setScenario(scenario);
    const Point onTheBank = setupFor(scenario)->start[1].at;
    ASSERT_LT(onTheBank.x, 30);
    hand->drag(onTheBank, {20, 5});
    EXPECT_EQ(labels, QStringList{"Move Bandit"});
}

TEST_F(MapEditing, AClickThatEndsTypingStillCounts) {
    drawHouse();
    auto* name = editor.findChild<QLineEdit*>("Name");
    auto* roof = editor.findChild<QCheckBox*>("Stairs to the roof");
    name->setFocus();
    QTest::keyClicks(name, "Bank");
    roof->setFocus();
    roof->click();
    EXPECT_EQ(scenario.terrain[0].name, "Bank");
    EXPECT_TRUE(scenario.terrain[0].roof);
}

TEST_F(MapEditing, HandlesResizeAndTurnAPiece) {
    drawHouse();
    const Point corner = Point{18, 12} + Point{1, 1} * handleGap();
    hand->drag(corner, corner + Point{2, 2});
    EXPECT_THAT(scenario.terrain[0].outline, ElementsAre(Point{10, 8}, Point{20, 8}, Point{20, 14}, Point{10, 14}));
    hand->drag({15, 8 - 2 * handleGap()}, {22, 11});
    EXPECT_THAT(scenario.terrain[0].outline, ElementsAre(Point{18, 6}, Point{18, 16}, Point{12, 16}, Point{12, 6}));
    type("Width", "4");
    EXPECT_THAT(scenario.terrain[0].outline, ElementsAre(Point{18, 6}, Point{18, 10}, Point{12, 10}, Point{12, 6}));
}

TEST_F(MapEditing, FiguresStayOnAShrinkingTable) {
    hand->drag({35, 12}, {30, 22});
    EXPECT_EQ(scenario.sides[1].figures[0].at, (Point{30, 22}));
    hand->key(Qt::Key_Escape);
    type("Width", "24");
    editor.findChild<QCheckBox*>("Night or fog")->click();
    editor.findChild<QComboBox*>("Gang")->setCurrentText("North edge");
    EXPECT_EQ(scenario.sides[1].edge, Edge::North);
    EXPECT_EQ(setupFor(scenario)->start[1].at, (Point{23.5, 22}));
    EXPECT_EQ(setupFor(scenario)->start.visibility, 12);
}

TEST_F(MapEditing, ARouteFollowsItsPlacesThroughRenamingAndDeleting) {
    take("Place");
    hand->click({20, 6});
    take("Route");
    hand->click({28, 6});
    hand->doubleClick({20.2, 6});
    editor.findChild<QCheckBox*>("Gang")->click();
    type("Name", "Raid");
    hand->click({20, 6});
    type("Name", "stop 1");
    EXPECT_THAT(banner(), HasSubstr("is taken"));
    type("Name", "Bank");
    EXPECT_THAT(scenario.plans.at(0).route, ElementsAre("Stop 1", "Bank"));
    EXPECT_EQ(scenario.sides[1].plan, "Raid");
    EXPECT_EQ(setupFor(scenario)->start[1].plan, 0);
    for (const Point stop : {Point{20, 6}, Point{28, 6}}) ASSERT_TRUE(hand->pick(stop, "Delete"));
    EXPECT_EQ(scenario, twoSides());
}

TEST_F(MapEditing, APlaceThatAVictoryNeedsIsKept) {
    scenario.places = {{.name = "Bank", .at = Point{20, 6}}};
    scenario.victories = {{.winner = {"Law"}, .if_ = {{.is = ConditionKind::At, .who = {"Law"}, .place = "bank"}}}};
    editor.setScenario(scenario);
    ASSERT_TRUE(hand->pick({20, 6}, "Delete"));
    EXPECT_THAT(banner(), HasSubstr("uses the place “Bank”"));
    EXPECT_TRUE(labels.isEmpty());
}

TEST_F(MapEditing, UndoInTheMiddleOfADragLetsGo) {
    drawHouse();
    hand->press({14, 10});
    hand->pull({16, 12});
    editor.setScenario(twoSides());
    hand->pull({17, 12});
    hand->canvas().viewport()->repaint();
    hand->release({17, 12});
    EXPECT_EQ(labels, QStringList{"Draw building"});
}

TEST_F(MapEditing, APlainPictureIsOfferedAndScaledByTwoPoints) {
    editor.importMapFile(test::pathText(folder.write("table.png", pngOf({90, 60}))));
    EXPECT_TRUE(labels.isEmpty());
    ASSERT_TRUE(test::clickButtonStarting(editor, "Use it as the background"));
    EXPECT_EQ(scenario.table.picture->size, (Point{36, 24}));
    ASSERT_TRUE(test::clickButtonStarting(editor, "Scale by"));
    hand->click({10, 10});
    hand->click({18, 10});
    EXPECT_NEAR(scenario.table.picture->size.x, 54, 0.01);
    EXPECT_NEAR(scenario.table.picture->at.x, -5, 0.01);
    ASSERT_TRUE(test::clickButtonStarting(editor, "Fit the table"));
    EXPECT_EQ(scenario.table.size, (Point{54, 36}));
}

TEST_F(MapEditing, ABadFileIsNamedAndChangesNothing) {
    editor.importMapFile(test::pathText(folder.write("bad.dd2vtt", "{}")));
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr("bad.dd2vtt"), HasSubstr("resolution")));
    editor.importPictureFile(test::pathText(folder.write("bad.png", "not a picture")));
    EXPECT_THAT(banner(), HasSubstr("bad.png: The picture cannot be read"));
    EXPECT_TRUE(labels.isEmpty());
}

TEST_F(MapEditing, AnImportedMapKeepsTheFiguresApartAtAnyScale) {
    scenario.table.size = {40, 32};
    scenario.sides[0].figures[0].at = Point{30, 8};
    editor.setScenario(scenario);
    const QString map = test::pathText(folder.write("fort.dd2vtt", smallVtt()));
    editor.importMapFile(map);
    EXPECT_EQ(scenario.sides[0].figures[0].at, (Point{7.5, 2}));
    type("One square", "4");
    editor.importMapFile(map);
    EXPECT_EQ(scenario.sides[0].figures[0].at, (Point{30, 8}));
}

TEST_F(MapEditing, ASaveKeepsTheImportedPictureWhenItsFileIsGone) {
    type("One square", "2");
    editor.importMapFile(test::pathText(folder.write("fort.dd2vtt", smallVtt())));
    EXPECT_EQ(scenario.table.size, (Point{20, 16}));
    EXPECT_THAT(scenario.terrain.at(0).outline, ElementsAre(Point{4, 2}, Point{4, 12}));
    const QString save = Document(setupFor(scenario), 1, OwnDice::None, true).path();
    std::filesystem::remove(folder / "fort.dd2vtt");
    const Document document(save);
    EXPECT_EQ(document.game().setup().scenario->table.picture->data, pngOf({40, 32}));
}

TEST(MapPictures, ALargeOneIsKeptSmaller) {
    const KeptPicture kept = keepPicture(pngOf({6144, 200}));
    EXPECT_EQ(decodePicture(kept.bytes).size(), QSize(3072, 100));
    EXPECT_EQ(kept.suffix, "jpg");
}

TEST(ImportMapCommand, WritesTheTableAndLeavesAnotherPictureAlone) {
    const test::ScratchFolder folder;
    const QString map = test::pathText(folder.write("map.dd2vtt", smallVtt()));
    folder.write("fort.png", "someone's photograph");
    const auto run = [&](const QString& output) {
        QProcess program;
        program.start(LONESTAR_PROGRAM, {"import-map", map, "--inches-per-square", "1.5", "--output", output});
        program.waitForFinished(-1);
        return program.exitCode();
    };
    ASSERT_EQ(run(test::pathText(folder / "fort.toml")), 0);
    const Scenario scenario = readScenarioFile(folder / "fort.toml");
    EXPECT_EQ(scenario.table.size, (Point{15, 12}));
    EXPECT_THAT(scenario.terrain.at(0).outline, ElementsAre(Point{3, 1.5}, Point{3, 9}));
    EXPECT_EQ(scenario.table.picture->data, pngOf({40, 32}));
    EXPECT_EQ(test::contentsOf(folder / "fort.png"), "someone's photograph");
    EXPECT_EQ(run(map), 1);
    EXPECT_EQ(test::contentsOf(folder / "map.dd2vtt"), smallVtt());
}

}  // namespace
}  // namespace lonestar
