#include "core/storage/vtt_import.h"

#include <gmock/gmock.h>

#include "core/terrain/terrain.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Ten by eight squares, cropped out of a larger map at (2, 1).
std::string vttWith(const std::string& fields) {
    return R"({"resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 10, "y": 8}})" +
           (fields.empty() ? "" : ", " + fields) + "}";
}

ImportedMap importedWith(const std::string& fields, double scale = 1) {
    return readVtt(vttWith(fields), "inn.dd2vtt", scale);
}

void expectVttRefusal(const std::string& content, const std::string& cause, double scale = 1) {
    EXPECT_THAT([&] { readVtt(content, "inn.dd2vtt", scale); },
                ThrowsMessage<InputError>(AllOf(HasSubstr("inn.dd2vtt"), HasSubstr(cause))));
}

TEST(VttImport, SubtractsTheOriginScalesAndClips) {
    const ImportedMap map = importedWith(R"("line_of_sight": [[{"x": 4, "y": 3}, {"x": 50, "y": 3}],
        [{"x": 40, "y": 40}, {"x": 50, "y": 40}], [{"x": 5, "y": 5}, {"x": 5, "y": 5}], []])",
                                         1.5);
    EXPECT_EQ(map.size, (Point{15, 12}));
    ASSERT_EQ(map.pieces.size(), 1);
    EXPECT_EQ(map.pieces[0].kind, TerrainKind::HighWall);
    EXPECT_THAT(map.pieces[0].outline, ElementsAre(Point{3, 3}, Point{15, 3}));
}

TEST(VttImport, AMapNeedsNoWallsNoPictureAndNoKnownFormat) {
    for (const char* fields : {"", R"("format": "1.0")", R"("format": 7, "line_of_sight": [], "portals": null)"}) {
        EXPECT_TRUE(importedWith(fields).pieces.empty());
    }
    EXPECT_EQ(readVtt("\xEF\xBB\xBF" + vttWith("") + "\r\n", "inn.uvtt", 1).size, (Point{10, 8}));
}

/// A wall down the map at x = 7, with a gap from y = 4 to 4 + `width`, and these portals.
ImportedMap wallWith(double width, const std::string& portals, double scale = 1) {
    return importedWith(R"("line_of_sight": [[{"x": 7, "y": 0}, {"x": 7, "y": 4}], [{"x": 7, "y": )" +
                            std::to_string(4 + width) + R"(}, {"x": 7, "y": 20}]], "portals": [)" + portals + "]",
                        scale);
}

std::string portalAt(double x, double y, double width, const std::string& closed = "true") {
    const auto point = [x](double at) {
        return R"({"x": )" + std::to_string(x) + R"(, "y": )" + std::to_string(at) + "}";
    };
    return R"({"closed": )" + closed + R"(, "bounds": [)" + point(y) + ", " + point(y + width) + "]}";
}

TEST(VttImport, WidthTellsADoorFromAWindowWhetherOrNotItBlocksLight) {
    for (const auto& [width, door] : {std::pair{0.762, false}, {0.777, false}, {1.0, true}, {2.0, true}}) {
        for (const double scale : {0.5, 1.0, 2.0}) {
            for (const std::string closed : {"true", "false", "null"}) {
                const ImportedMap map = wallWith(width, portalAt(7, 4, width, closed), scale);
                EXPECT_EQ(map.doors.made, door ? 1 : 0);
                EXPECT_EQ(map.windows.made, door ? 0 : 1);
                const Terrain terrain(map.size, map.pieces);
                EXPECT_TRUE(terrain.sees({Point{1, 3 + width / 2} * scale}, {Point{9, 3 + width / 2} * scale}));
                EXPECT_EQ(terrain.path(Point{1, 1} * scale, Point{9, 1} * scale).has_value(), door);
            }
        }
    }
}

TEST(VttImport, AFrameOverADoorDoesNotBlockIt) {
    const ImportedMap twice = wallWith(2, portalAt(7, 4, 2) + "," + portalAt(7, 4, 2, "false"));
    EXPECT_EQ(twice.doors, (OpeningCount{1, 1}));
    EXPECT_TRUE(Terrain(twice.size, twice.pieces).path({1, 1}, {9, 1}));

    const ImportedMap glazed = wallWith(1, portalAt(7, 4.11, 0.78) + "," + portalAt(7, 4, 1));
    EXPECT_EQ(glazed.doors, (OpeningCount{1, 0}));
    EXPECT_EQ(glazed.windows, (OpeningCount{0, 1}));
    EXPECT_TRUE(Terrain(glazed.size, glazed.pieces).path({1, 1}, {9, 1}));
}

TEST(VttImport, CountsDoubleDoorsAsTwoAndDropsWhatIsOutsideThePicture) {
    const ImportedMap map = wallWith(2, portalAt(7, 4, 1) + "," + portalAt(7, 5, 1) + "," + portalAt(50, 4, 1) + "," +
                                            portalAt(50, 6, 0.78) + "," + portalAt(50, 7, 0.78));
    EXPECT_EQ(map.doors, (OpeningCount{2, 1}));
    EXPECT_EQ(map.windows, (OpeningCount{0, 2}));
}

TEST(VttImport, ClosesAnObjectsOutline) {
    const ImportedMap map =
        importedWith(R"("objects_line_of_sight": [[{"x": 3, "y": 2}, {"x": 6, "y": 2}, {"x": 6, "y": 5}]])");
    EXPECT_THAT(map.pieces.at(0).outline, ElementsAre(Point{1, 1}, Point{4, 1}, Point{4, 4}, Point{1, 1}));
}

TEST(VttImport, JoinsWallsThatWereExportedSegmentBySegment) {
    const ImportedMap map = importedWith(R"("line_of_sight": [[{"x": 4, "y": 2}, {"x": 5, "y": 2}],
        [{"x": 5, "y": 4}, {"x": 5, "y": 2}], [{"x": 3, "y": 2}, {"x": 4, "y": 2}]])");
    ASSERT_EQ(map.pieces.size(), 1);
    EXPECT_THAT(map.pieces[0].outline, ElementsAre(Point{1, 1}, Point{3, 1}, Point{3, 3}));
}

TEST(VttImport, DecodesEachKindOfPicture) {
    const ImportedMap png = importedWith(R"("image": "iVBORw0KGgo=")");
    EXPECT_EQ(png.picture, "\x89PNG\r\n\x1A\n");
    EXPECT_EQ(png.pictureSuffix, "png");
    EXPECT_EQ(importedWith(R"("image": "data:image/jpeg;base64,/9j/\n4A==")").picture, "\xFF\xD8\xFF\xE0");
    EXPECT_EQ(importedWith(R"("image" : "\/9j\u002F4A==")").picture, "\xFF\xD8\xFF\xE0");
    EXPECT_EQ(importedWith(R"("software": "image", "image": "/9j/4A==")").picture, "\xFF\xD8\xFF\xE0");
    EXPECT_EQ(importedWith(R"("image": "")").picture, "");
    EXPECT_EQ(importedWith(R"("image": "UklGRjEyMzRXRUJQ")").pictureSuffix, "webp");
}

TEST(VttImport, RecognisesAPlainPicture) {
    EXPECT_THROW(readVtt("\x89PNG\r\n\x1A\n", "inn.png", 1), PlainPictureError);
}

TEST(VttImport, NamesTheCauseOfARefusal) {
    expectVttRefusal("{}", R"("resolution" is missing)");
    expectVttRefusal("[1]", R"("resolution" is missing)");
    expectVttRefusal(R"({"resolution": {"map_size": {"x": 3}}})", R"("resolution.map_size.y" is missing)");
    expectVttRefusal(vttWith(R"("portals": [{}])"), R"("portals[0].bounds" is missing)");
    expectVttRefusal(vttWith(R"("line_of_sight": [[{"x": "a", "y": 1}]])"),
                     R"("line_of_sight[0][0].x" should be a number)");
    expectVttRefusal(vttWith(R"("image": "no*base64")"), "base64");
    expectVttRefusal(vttWith(R"("image": "aGVsbG8=")"), "PNG, WebP or JPEG");
    expectVttRefusal(vttWith("").substr(0, 30), "cut short");
    expectVttRefusal("\nhello", "line 2");
    expectVttRefusal(vttWith(""), "Choose 24 inches a square or less", 30);
    expectVttRefusal(vttWith(""), "above 0", 0);
}

TEST(VttImport, RefusesTooManyPieces) {
    std::string portals = R"("portals": [)";
    for (int i = 0; i <= 2000; ++i) {
        const auto [row, column] = std::div(i, 50);
        portals += portalAt(2.1 + column * 0.18, 1.1 + row * 0.17, 1) + ",";
    }
    portals.back() = ']';
    expectVttRefusal(vttWith(portals), "more than 2000");
}

TEST(VttImport, ReadsAFileUpToTheLimit) {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("inn.df2vtt", vttWith(""));
    EXPECT_EQ(importVtt(file, 2).size, (Point{20, 16}));
    std::filesystem::resize_file(file, maxMapFileBytes + 1);
    EXPECT_THAT([&] { importVtt(file, 2); }, ThrowsMessage<InputError>(HasSubstr("200 MB")));
}

}  // namespace
}  // namespace lonestar
