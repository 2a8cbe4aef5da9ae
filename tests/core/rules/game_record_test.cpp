#include "core/record/game_record.h"

#include <gtest/gtest.h>

#include "core/table/events.h"

namespace lonestar {
namespace {

TEST(GameRecord, CountsShotsAndHarmAndHeedsACorrection) {
    State state{.round = 2, .figures = {{.status = Status::Active}, {.status = Status::Active}}};
    GameRecord record;
    record.add(std::vector{Event::of(ShotFired{0, 1, true, 1}), Event::of(HarmDone{1, 0, HarmSource::Fall, 1})}, state);
    state.round = 3;
    state[1].status = Status::Dead;
    record.add(std::vector{Event::of(ShotFired{0, 1}), Event::of(HarmDone{0, 0, HarmSource::Blast, 2}),
                           Event::of(HarmDone{1, 0, HarmSource::Melee, 3}), Event::of(WentOut{1, Status::Dead, 0})},
               state);
    const FigureRecord killer = record.figures[0];
    const FigureRecord victim = record.figures[1];
    EXPECT_EQ(std::tuple(killer.shots, killer.hits, killer.boxesDealt, killer.boxesTaken, killer.felled),
              std::tuple(2, 1, 3, 2, 1));
    EXPECT_EQ(std::tuple(victim.boxesTaken, victim.status, victim.outInRound, victim.outBy),
              std::tuple(4, Status::Dead, 3, 0));
    EXPECT_EQ(std::pair(record.firstShotRound, record.firstBloodRound), std::pair(2, 3));

    state[1].status = Status::Active;
    record.add({}, state);
    EXPECT_EQ(record.figures[0].felled, 0);
    EXPECT_EQ(record.figures[1].outInRound, 0);
}

}  // namespace
}  // namespace lonestar
