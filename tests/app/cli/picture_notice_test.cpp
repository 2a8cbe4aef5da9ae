#include "app/drawing/map/setup_warnings.h"

#include <gmock/gmock.h>

#include "core/model/scenario.h"

namespace lonestar::test {
namespace {

using testing::HasSubstr;

TEST(PictureNotice, NamesAPictureThatIsAbsentOrUnreadable) {
    using namespace std::string_literals;
    Scenario scenario;
    EXPECT_EQ(pictureNotice(scenario), "");
    scenario.table.picture = {.file = "town.png"};
    EXPECT_THAT(pictureNotice(scenario).toStdString(), HasSubstr("“town.png” was not found"));
    scenario.table.picture->data = "\0\0\0\x18"s + "ftypheic\0\0\0\0"s;
    EXPECT_THAT(pictureNotice(scenario).toStdString(), HasSubstr("a HEIC photo"));
    scenario.table.picture->data = "P1 1 1 0\n";
    EXPECT_EQ(pictureNotice(scenario), "");
}

}  // namespace
}  // namespace lonestar::test
