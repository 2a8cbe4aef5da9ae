#include "core/model/name_index.h"

#include <gmock/gmock.h>

#include "core/model/numerals.h"
#include "tests/core/roster/fixtures.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

TEST(NameIndex, AnswersAsAListDoes) {
    const std::vector<std::string> names{"The Well", "the well", "Café", "?", "The Well"};
    const NameIndex index(names);
    const std::pair<const char*, int> expected[]{{"The Well", 0}, {"the well", 1}, {"THE-WELL", 0}, {"CAFE\u0301", 2},
                                                 {"?", 3},        {"!", none},     {"", none},      {"well", none}};
    for (const auto& [text, number] : expected) {
        EXPECT_EQ(findKeyword(text, index), number) << text;
        EXPECT_EQ(findKeyword(text, names), number) << text;
    }
    EXPECT_THAT(refusalOf([&] { requireKeyword("place", "cafe", index); }),
                testing::HasSubstr("Did you mean \"Café\"?"));
}

// Folding every name again for each mention, this would take minutes.
TEST(NameIndex, TheMostPlacesAndPlansAreFoundInAnotherLetterCase) {
    constexpr int most = 2000;
    Scenario scenario = threeBandits();
    for (int number = 0; number < most; ++number) {
        const std::string last = "SPOT " + std::to_string(most - 1);
        scenario.places.push_back({.name = "spot " + std::to_string(number), .at = Point{1, 1}});
        scenario.plans.push_back({"plan " + std::to_string(number), {"SPOT " + std::to_string(number), last, last}});
    }
    scenario.sides[1].plan = "PLAN 1999";
    const EffectEntry put{.do_ = EffectKind::Place, .who = {"MARSHAL"}, .place = "SPOT 1999"};
    for (int number = 0; number < 100; ++number) {
        scenario.specialRules.push_back({.name = std::to_string(number), .then = std::vector(50, put)});
    }
    const SetupPtr setup = setupFor(scenario);
    EXPECT_THAT(setup->plans[1234].route, testing::ElementsAre(1234, 1999, 1999));
    EXPECT_EQ(setup->start[1].plan, 1999);
}

TEST(Numerals, AreMadePlainWhateverTheKeyboard) {
    EXPECT_EQ(plainNumerals("−2,5"), "-2.5");
    EXPECT_EQ(plainNumerals("٢٫٥ ۱۹ ०७ １２．５"), "2.5 19 07 12.5");
    EXPECT_EQ(plainNumerals("7½″ \xFF"), "7½″ \xFF");
}

}  // namespace
}  // namespace lonestar::test
