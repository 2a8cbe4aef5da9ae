#pragma once

#include <string_view>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "core/model/wits.h"

namespace lonestar::tactics {

BOOST_DEFINE_ENUM_CLASS(Mettle, Wary, Steady, Bold)

/// Why a figure with wits does what it does.
BOOST_DEFINE_ENUM_CLASS(Motive,
                        // With an enemy in sight.
                        FiresFromCover, FiresInOpen, FiresPointBlank, FiresInRange, AnswersFire, TakesCover,
                        RunsForCover, KeepsHeadDown, HugsGround, ReloadsInCover, RunsToReload, ReloadsInOpen, Outranged,
                        WaitsOutranged, Presses, Charges, Disarmed, Climbs, StepsAside,
                        // A deadly man's.
                        BestOdds, Concentrates, BetterPlace, Flanks, LiesFlat, FallsBack, KeepsDistance, Ambushes,
                        // With none.
                        TopsUp, FollowsSighting, FollowsNoise, Searches, ShunsSpot, GoesRound, HoldsPost, ReturnsToPost,
                        Waits,
                        // Either.
                        FollowsPlan, PursuesGoal, HoldsGoal, Escorts, KeepsClear, Leaves)

struct Reasoned {
    static constexpr std::string_view kind = "tactics.reason";
    FigureId figure = nobody;
    Wits wits = Wits::Seasoned;
    Motive why = Motive::Waits;
    FigureId about = nobody;
    int plan = none;
};
BOOST_DESCRIBE_STRUCT(Reasoned, (), (figure, wits, why, about, plan))

}  // namespace lonestar::tactics
