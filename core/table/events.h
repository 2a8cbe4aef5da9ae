#pragma once

#include <string_view>

#include "core/model/state.h"
#include "core/model/whither.h"
#include "core/table/move.h"

// The events that every rule set shares. The map and the report rely on them.
namespace lonestar {

struct RoundBegan {
    static constexpr std::string_view kind = "round";
    int round = 0;
};
BOOST_DESCRIBE_STRUCT(RoundBegan, (), (round))

struct TurnBegan {
    static constexpr std::string_view kind = "turn";
    FigureId figure = nobody;
};
BOOST_DESCRIBE_STRUCT(TurnBegan, (), (figure))

struct Moved {
    static constexpr std::string_view kind = "moved";
    FigureId figure = nobody;
    Heading heading = Heading::Toward;
    FigureId other = nobody;
    int place = none;
    double inches = 0;
    bool arrived = false;
    bool mounted = false;
    bool down = false;
    bool quiet = false;  ///< Another event puts it into words.
    Path path;
    double gap = 0;                  ///< After a move toward `other`, the range to him.
    double upTo = 0;                 ///< See Travel::upTo.
    std::optional<Whither> whither;  ///< Of a plotted move.
};
BOOST_DESCRIBE_STRUCT(Moved, (),
                      (figure, heading, other, place, inches, arrived, mounted, down, quiet, path, gap, upTo, whither))

/// One shot, for tallies and the map. The rule set's own event puts it into words.
struct ShotFired {
    static constexpr std::string_view kind = "shot";
    FigureId figure = nobody;
    FigureId target = nobody;
    bool hit = false;
    int boxes = 0;
};
BOOST_DESCRIBE_STRUCT(ShotFired, (), (figure, target, hit, boxes))

/// Fall is a rider's, when his horse is hit. Special is a special rule.
BOOST_DEFINE_ENUM_CLASS(HarmSource, Shot, Knife, Blast, Melee, Special, Fall)

/// Boxes that a figure has lost, for the game's record. The rule set's own event puts it into words.
struct HarmDone {
    static constexpr std::string_view kind = "harm";
    FigureId figure = nobody;
    FigureId by = nobody;
    HarmSource source = HarmSource::Shot;
    int boxes = 0;
};
BOOST_DESCRIBE_STRUCT(HarmDone, (), (figure, by, source, boxes))

/// A figure is dead, incapacitated, gone or a prisoner.
struct WentOut {
    static constexpr std::string_view kind = "out";
    FigureId figure = nobody;
    Status status = Status::Dead;
    FigureId by = nobody;
};
BOOST_DESCRIBE_STRUCT(WentOut, (), (figure, status, by))

/// Lone Star 4.4.1: one d6 for each of the nearest enemies. A tie gives a second event.
struct TieRolled {
    static constexpr std::string_view kind = "tie";
    FigureList targets;
    std::vector<int> dice;
};
BOOST_DESCRIBE_STRUCT(TieRolled, (), (targets, dice))

struct FigureCorrected {
    static constexpr std::string_view kind = "corrected";
    FigureId figure = nobody;
    FigureState before;
    FigureState after;
};
BOOST_DESCRIBE_STRUCT(FigureCorrected, (), (figure, before, after))

struct GameEnded {
    static constexpr std::string_view kind = "end";
    Outcome outcome;
};
BOOST_DESCRIBE_STRUCT(GameEnded, (), (outcome))

}  // namespace lonestar
