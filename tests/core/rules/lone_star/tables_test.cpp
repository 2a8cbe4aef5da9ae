#include <gmock/gmock.h>

#include "core/rules/bullets_and_boots/turn.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/duel.h"

// Every cell of Lone Star's three tables, against the rule text.
namespace lonestar::lone_star {
namespace {

const std::vector<std::string> classIds{"townsmen", "cowboys", "lawmen", "outlaws", "heroes", "indians"};

const Tables& printed() {
    static const SetupPtr setup = setupFor(test::duel(test::figureOf("cowboys")));
    return bullets_and_boots::booksOf(*setup).star;
}

char letterOf(Attitude attitude) { return keywordOf(attitude).front(); }

TEST(AccTable, GivesThePrintedNoteForEveryClassBandAndDie) {
    const std::array<double, 5> ranges{30, 20, 15, 6, 0.5};
    const std::array<std::string, 5> attitudes{"dnnnna", "ddnnna", "ddnnaa", "ddnnaa", "dddnna"};
    const std::array<std::string, 6> rows{"540502558558997", "440400577576987", "000002570706877",
                                          "000002570706877", "000001770866777", "220002577706777"};
    const AccTable& acc = printed().acc;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t band = 0; band < ranges.size(); ++band) {
            for (int die = 1; die <= 6; ++die) {
                SCOPED_TRACE(classIds[row] + " at " + std::to_string(ranges[band]) + ", d6 " + std::to_string(die));
                const char expected = attitudes[band][die - 1];
                const Attitude attitude = acc.attitude(acc.band(ranges[band]), die);
                EXPECT_EQ(letterOf(attitude), expected);
                EXPECT_EQ(acc.note(acc.row(classIds[row]), acc.band(ranges[band]), attitude),
                          rows[row][3 * band + std::string("dna").find(expected)] - '0');
            }
        }
    }
}

TEST(AccTable, BandsMeetWithoutGaps) {
    using enum Band;
    const std::pair<double, Band> cases[]{{24, Distant}, {23.99, Far}, {18, Far},    {17.5, Middle}, {12, Middle},
                                          {11.99, Near}, {1.01, Near}, {1, Contact}, {0, Contact}};
    for (const auto& [range, band] : cases) EXPECT_EQ(printed().acc.band(range), band) << range;
}

TEST(AccTable, HasTheTenPrintedNotes) {
    const auto note = [](Motion move, Fire fire) { return Order{move, Pace::Full, fire, Reload::Yes}; };
    EXPECT_THAT(printed().acc.notes,
                testing::ElementsAre(note(Motion::Advance, Fire::No), note(Motion::Advance, Fire::LongGun),
                                     note(Motion::Stand, Fire::LongGun), note(Motion::Cover, Fire::LongGun),
                                     note(Motion::Stand, Fire::No), note(Motion::Cover, Fire::No),
                                     note(Motion::Advance, Fire::Yes), note(Motion::Stand, Fire::Yes),
                                     note(Motion::Cover, Fire::Yes),
                                     Order{Motion::Flee, Pace::Full, Fire::No, Reload::InCover}));
}

TEST(AttitudeTable, GivesThePrintedAttitudeForEveryClassAndDie) {
    const std::array<std::string, 6> rows{"pddddnnnna", "ddddnnnnaa", "dddnnnnaaa",
                                          "dddnnnnaaa", "ddnnnaaaaa", "ddddnnaaaa"};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::string letters;
        for (const Attitude attitude : printed().classes[row].attitudes) letters += letterOf(attitude);
        EXPECT_EQ(letters, rows[row]) << classIds[row];
    }
}

/// Defensive, neutral and aggressive, each sound then wounded.
template <class Describe>
void expectNpcRows(const std::array<std::string, 6>& rows, Describe describe) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::string text;
        for (const auto& cell : printed().classes[row].npc) {
            text += (text.empty() ? "" : " | ") + describe(cell[0]) + ", " + describe(cell[1]);
        }
        EXPECT_EQ(text, rows[row]) << classIds[row];
    }
}

TEST(NpcTable, HasThePrintedMovement) {
    expectNpcRows(
        {"back 1/2, panic | stand, panic | advance 1/2, stand", "cover, panic | stand, cover 1/2 | advance 1/2, stand",
         "stand, cover 1/2 | stand, stand | advance 2/3, advance 1/2",
         "stand, cover 1/2 | stand, stand | advance 2/3, advance 1/2",
         "stand, cover 1/2 | advance 1/2, stand | advance, advance 1/2",
         "cover, stand | advance 2/3, advance 1/2 | advance, advance 2/3"},
        [](const Order& order) {
            return keywordOf(order.move) + std::array{"", " 2/3", " 1/2"}[static_cast<int>(order.pace)];
        });
}

TEST(NpcTable, HasThePrintedShooting) {
    expectNpcRows(
        {"no, no | no, no | yes, yes", "no, no | no, no | yes, yes",
         "minus-one, minus-die | if-clear, minus-one-if-clear | yes, minus-die",
         "minus-one, minus-die | yes, minus-one | yes, minus-die", "yes, minus-die | yes, minus-one | yes, minus-die",
         "yes, minus-die | yes, minus-die | yes, minus-die"},
        [](const Order& order) { return keywordOf(order.fire); });
}

TEST(NpcTable, HasThePrintedReloading) {
    expectNpcRows({"panic, no | no, no | yes, yes", "in-cover, slow-in-cover | yes, slow | yes, slow",
                   "in-cover, slow-in-cover | yes, slow | yes, yes", "in-cover, slow-in-cover | yes, slow | yes, yes",
                   "yes, slow | yes, slow | yes, yes", "yes, slow | yes, slow | yes, yes"},
                  [](const Order& order) { return keywordOf(order.reload); });
}

TEST(WanderTable, HasThePrintedTurns) {
    std::vector<std::pair<int, int>> turns;
    for (const WanderTurn& turn : printed().wander) turns.emplace_back(turn.first, turn.halfway);
    EXPECT_EQ(turns, (std::vector<std::pair<int, int>>{
                         {0, 0}, {45, 0}, {90, 0}, {90, 45}, {180, 0}, {-90, -45}, {-90, 0}, {-45, 0}}));
}

}  // namespace
}  // namespace lonestar::lone_star
