#include <gtest/gtest.h>

#include "core/model/figure_fields.h"
#include "core/rules/barsoom/tables.h"
#include "core/rules/segments/orders.h"
#include "core/table/events.h"

namespace lonestar {
namespace {

using codec::Json;

FigureState manAimingAt(FigureId mark) {
    FigureState man{.rules = RuleFields(segments::FigureFields{})};
    segments::intend(man, segments::Intention::Aim, mark, 1);
    return man;
}

TEST(NamedState, ARuleSetsFieldsAreSavedByNameAndReadWithoutASetup) {
    const FigureState man = manAimingAt(0);
    EXPECT_EQ(codec::encode(man), Json::parse(R"({"rules":{"kind":"segments","intention":"aim","mark":0,"gun":1}})"));
    const auto read = Event::of(FigureCorrected{1, man, manAimingAt(2)}).as<FigureCorrected>();
    ASSERT_TRUE(read);
    EXPECT_EQ(read->before, man);
    EXPECT_NE(read->after, man);
    EXPECT_EQ(segments::markOf(read->after), 2);
}

TEST(NamedState, AnotherRuleSetsFieldsAreRefused) {
    EXPECT_THROW(barsoom::fields(manAimingAt(0)), std::bad_cast);
    EXPECT_ANY_THROW(codec::decode<FigureState>(Json::parse(R"({"rules":{"kind":"chess"}})")));
}

TEST(NamedState, AnyFieldOfAFigureIsReachedByItsKey) {
    FigureState man = manAimingAt(0);
    EXPECT_EQ(figureField(man, "hemmed_in").value().dump(), "false");
    EXPECT_EQ(figureField(man, "tread").value().dump(), R"("run")");
    EXPECT_FALSE(figureField(man, "big_man").has_value());
    EXPECT_TRUE(setFigureField(man, "hemmed_in", true));
    EXPECT_TRUE(setFigureField(man, "hundredths_left", 250));
    EXPECT_FALSE(setFigureField(man, "big_man", true));
    EXPECT_TRUE(man.hemmedIn);
    EXPECT_EQ(segments::inchesLeft(man), 2.5);
}

TEST(NamedState, MemoryFollowsItsRuleWhenOthersComeAndGo) {
    ScriptMemory saved{.rules = {{.name = "Gone", .happened = true}, {.name = "Fuse", .dueRound = 0}},
                       .items = {{"gold", 3}}};
    saved = codec::decode<ScriptMemory>(codec::encode(saved));
    fitMemory(saved, {.rules = {{"Fuse"}, {"Dawn"}}, .items = {{"keys"}, {"gold"}}});
    EXPECT_EQ(saved,
              (ScriptMemory{.rules = {{.name = "Fuse", .dueRound = 0}, {"Dawn"}}, .items = {{"keys"}, {"gold", 3}}}));
}

}  // namespace
}  // namespace lonestar
