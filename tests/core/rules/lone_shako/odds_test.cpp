#include "core/rules/lone_shako/activation.h"
#include "tests/core/rules/lone_shako/platoon.h"
#include "tests/support/core/played_out.h"

namespace lonestar::lone_shako {
namespace {

SetupPtr playersAgainst(const std::vector<FigureEntry>& players, const std::vector<FigureEntry>& automatic) {
    return setupFor({.rules = "lone-shako",
                     .sides = {{.name = "Red", .control = Control::Human, .figures = players},
                               {.name = "Blue", .figures = automatic}}});
}

void expectAttackOdds(test::PlayedOut& table, const Answer& draft, const Attacked& attack) {
    table.listen();
    table.expectOdds(
        table.oddsOf({.kind = "action", .figure = 0}, draft), [&] { resolve(table, tablesOf(table.setup), attack); },
        [&](const Chance& chance) {
            const Harmed harmed = table.all<Harmed>().at(0);
            const bool hit = chance.of == "hit" && keywordOf(harmed.harm) != "unharmed";
            return harmed.figure == chance.figure && (hit || keywordOf(harmed.harm) == chance.of);
        });
}

TEST(ShakoPlayedOdds, OfAnAimedShotIntoCoverAtTheSecondRange) {
    test::PlayedOut table(playersAgainst({model("light", {5, 5})}, {model("soldier", {14, 5})}));
    table.state[1].cover = Cover::Wall;
    expectAttackOdds(table, {.verb = "aim", .targets = {1}, .distance = 9}, {{0}, 1, false, true, 9});
}

TEST(ShakoPlayedOdds, OfAVolley) {
    test::PlayedOut table(playersAgainst({model("soldier", {5, 5}), model("soldier", {5, 6}), model("soldier", {5, 7})},
                                         {model("soldier", {11, 5})}));
    for (const FigureId id : {0, 1, 2}) fields(table.state[id]).ordered = true;
    expectAttackOdds(table, {.verb = "volley", .targets = {3}, .distance = 6}, {{0, 1, 2}, 3, false, false, 6});
}

TEST(ShakoPlayedOdds, OfAPowerAttackOnAFallenManWhoIsInMeleeAlready) {
    test::PlayedOut table(
        playersAgainst({model("grenadier", {5, 5}), model("soldier", {7, 5})}, {model("soldier", {6, 5})}));
    engage(table.state, 1, 2);
    table.state[2].down = true;
    expectAttackOdds(table, {.verb = "power", .targets = {2}}, {{0}, 2, true, true});
}

TEST(ShakoPlayedOdds, OfAnActionAndOfATurnoverWithAndWithoutALeader) {
    for (const double leaderAt : {8.0, 30.0}) {
        for (int dice = 1; dice <= diceCount; ++dice) {
            test::PlayedOut table(playersAgainst({model("soldier", {5, 5}), model("officer", {leaderAt, 5})},
                                                 {model("soldier", {5, 20})}));
            table.useMap();
            Activated rolled;
            table.expectOdds(
                table.oddsOf({.kind = "activate", .figure = 1}, {.verb = "activate", .targets = {0}, .amount = dice}),
                [&] { rolled = activate(table, tablesOf(table.setup), {0}, 0, dice); },
                [&](const Chance& chance) { return chance.of == "turnover" ? rolled.turnover() : rolled.actions > 0; });
        }
    }
}

}  // namespace
}  // namespace lonestar::lone_shako
