#include "app/drawing/map/map_import.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QScopeGuard>

#include "app/drawing/map/backdrop_picture.h"
#include "app/screens/briefing/briefing_page.h"
#include "app/widgets/banner.h"
#include "core/game/game.h"
#include "core/model/input_error.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/terrain/terrain.h"
#include "tests/support/app/path_text.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string encoded(const QImage& image, const char* format) {
    QBuffer bytes;
    image.save(&bytes, format, 50);
    return bytes.data().toStdString();
}

/// Transparent, but for its western quarter.
QImage inked(QSize size, const QColor& ink) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter(&image).fillRect(0, 0, size.width() / 4, size.height(), ink);
    return image;
}

/// Twenty squares by ten. A wall cuts off the last two columns, with a window in it; a door lies outside the map.
std::string yardVtt(const std::string& picture = {}) {
    return R"({"resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 20, "y": 10}},
        "line_of_sight": [[{"x": 18, "y": 0}, {"x": 18, "y": 10}]],
        "portals": [{"bounds": [{"x": 18, "y": 4}, {"x": 18, "y": 4.78}], "closed": true},
                    {"bounds": [{"x": 40, "y": 4}, {"x": 40, "y": 5}], "closed": true}], "image": ")" +
           QByteArray::fromStdString(picture).toBase64().toStdString() + "\"}";
}

std::string outputOf(const QStringList& arguments) {
    QProcess program;
    program.start(LONESTAR_PROGRAM, arguments);
    program.waitForFinished(-1);
    EXPECT_EQ(program.exitCode(), 0);
    return program.readAllStandardOutput().toStdString();
}

Scenario lawAndGang() {
    return {.title = "Yard",
            .sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Ann", .at = Point{9, 12}}}},
                      {.name = "Gang", .figures = {{.name = "Cole", .at = Point{35, 12}}}}}};
}

TEST(MapImport, TheCommandCountsDoorsAndWindows) {
    const test::ScratchFolder folder;
    EXPECT_THAT(outputOf({"import-map", test::pathText(folder.write("yard.uvtt", yardVtt())), "-o",
                          test::pathText(folder / "a.toml")}),
                HasSubstr("Doors: 0 made, 1 dropped. Windows: 1 made, 0 dropped."));
}

TEST(MapImport, NoFigureIsLeftBehindTheNewWalls) {
    const test::ScratchFolder folder;
    Scenario scenario = lawAndGang();
    importMap(scenario, test::pathText(folder.write("yard.uvtt", yardVtt())), 1);
    EXPECT_EQ(scenario.sides[0].figures[0].at, (Point{5, 5}));
    EXPECT_LT(distance(*scenario.sides[1].figures[0].at, {17.75, 5}), 1);
    EXPECT_TRUE(Terrain(scenario.table.size, scenario.terrain).path({5, 5}, *scenario.sides[1].figures[0].at));
}

TEST(MapImport, ABrokenPictureCostsNoWalls) {
    const test::ScratchFolder folder;
    Scenario scenario;
    const QString report =
        importMap(scenario, test::pathText(folder.write("yard.uvtt", yardVtt("\x89PNG cut short"))), 1);
    EXPECT_THAT(report.toStdString(), HasSubstr("without its picture"));
    EXPECT_EQ(scenario.terrain.size(), 2U);
    EXPECT_FALSE(scenario.table.picture);
}

TEST(MapImport, AFileOfAnotherKindIsNamedForWhatItIs) {
    const test::ScratchFolder folder;
    Scenario scenario;
    const QString photo =
        test::pathText(folder.write("table.heic", std::string("\0\0\0\x18", 4) + "ftypheic and so on"));
    EXPECT_THAT([&] { importBackdrop(scenario, photo); }, testing::ThrowsMessage<InputError>(HasSubstr("HEIC")));
    const QString save = test::pathText(folder / "noon.lonestar");
    Game game(setupFor(lawAndGang()), 1);
    SaveFile::create(folder / "noon.lonestar", game);
    EXPECT_THAT([&] { importBackdrop(scenario, save); }, testing::ThrowsMessage<InputError>(HasSubstr("saved game")));
    EXPECT_THAT([&] { importMap(scenario, save, 1); }, testing::ThrowsMessage<InputError>(HasSubstr("saved game")));
}

TEST(MapImport, APictureOverQtsAllocationLimitIsRead) {
    // A limit of 1 MB makes a small picture stand for a huge one. No Qt scales a WebP or a BMP while reading it.
    const auto restore =
        qScopeGuard([usual = QImageReader::allocationLimit()] { QImageReader::setAllocationLimit(usual); });
    QImageReader::setAllocationLimit(1);
    for (const char* format : {"webp", "bmp", "png"}) {
        QImage image(6144, 64, QImage::Format_RGB32);
        image.fill(QColor(200, 40, 40));
        const QImage kept = decodePicture(keepPicture(encoded(image, format)).bytes);
        EXPECT_EQ(kept.size(), QSize(3072, 32)) << format;
        EXPECT_NEAR(kept.pixelColor(1500, 16).red(), 200, 8) << format;
        EXPECT_EQ(QImageReader::allocationLimit(), 1);
    }
}

TEST(MapImport, InkOnATransparentPictureCanStillBeSeen) {
    for (const QSize size : {QSize(4096, 32), QSize(64, 32)}) {
        for (const char* format : {"png", "webp"}) {
            const auto greys = [&](const QColor& ink) {
                const QImage kept = decodePicture(keepPicture(encoded(inked(size, ink), format)).bytes);
                return std::pair(qGray(kept.pixel(kept.width() / 8, 8)), qGray(kept.pixel(kept.width() / 2, 8)));
            };
            EXPECT_THAT(greys(Qt::black), testing::Pair(testing::Lt(30), testing::Gt(220))) << format;
            EXPECT_THAT(greys(Qt::white), testing::Pair(testing::Gt(220), testing::Lt(80))) << format;
        }
    }
}

TEST(SealedIn, CheckAndTheBriefingWarn) {
    Scenario scenario = lawAndGang();
    scenario.terrain = {{.outline = {{30, 8}, {36, 8}, {36, 16}, {30, 16}}}};
    const test::ScratchFolder folder;
    const QString file = test::pathText(folder.write("jail.toml", writeScenario(scenario)));
    EXPECT_THAT(outputOf({"check", file}),
                AllOf(HasSubstr("Warning: Cole is cut off"), testing::Not(HasSubstr("ready to play"))));
    EXPECT_THAT(outputOf({"check", file, "--json"}), HasSubstr(R"("warnings":["Cole is cut off)"));

    BriefingPage page;
    const auto warned = [&] {
        return std::ranges::any_of(page.findChildren<Banner*>(), [](const Banner* banner) {
            return !banner->isHidden() && banner->text().startsWith("Cole is cut off");
        });
    };
    page.brief(scenario);
    EXPECT_TRUE(warned());
    EXPECT_NE(page.setup(), nullptr);
    scenario.terrain[0].doors = {{30, 12}};
    page.brief(scenario);
    EXPECT_FALSE(warned());
}

}  // namespace
}  // namespace lonestar
