#pragma once

#include <string_view>

#include "core/rules/lone_star/tables.h"
#include "core/rules/tactics/events.h"
#include "core/table/names.h"

namespace lonestar::lone_star {

LONESTAR_NAMES(asks, alarm, alsoInLine, atEdge, horse, shooter)

/// 4.1: an ACC's attitude and note.
struct Consulted {
    static constexpr std::string_view kind = "lone-star.consulted";
    FigureId figure = nobody;
    std::string row;  ///< The class id.
    double range = 0;
    Band band = Band::Distant;
    double from = 0;  ///< The band's limits; `to` is 0 for the last.
    double to = 0;
    int die = 0;  ///< 0 if the scenario or the player set the attitude.
    bool heldDie = false;
    Attitude attitude = Attitude::Neutral;
    int note = 0;
    Order order;
};
BOOST_DESCRIBE_STRUCT(Consulted, (), (figure, row, range, band, from, to, die, heldDie, attitude, note, order))

/// 4.1 for a seasoned ACC: the attitude is rolled, and its note only says how bold he is.
struct Minded {
    static constexpr std::string_view kind = "lone-star.minded";
    FigureId figure = nobody;
    std::string row;  ///< The class id.
    double range = 0;
    int die = 0;  ///< 0 if the scenario or the player set the attitude.
    Attitude attitude = Attitude::Neutral;
    tactics::Mettle mettle = tactics::Mettle::Steady;
};
BOOST_DESCRIBE_STRUCT(Minded, (), (figure, row, range, die, attitude, mettle))

/// 3.1: a bystander's cell.
struct BystanderOrdered {
    static constexpr std::string_view kind = "lone-star.bystander";
    FigureId figure = nobody;
    Attitude attitude = Attitude::Neutral;
    bool wounded = false;
    Order order;
};
BOOST_DESCRIBE_STRUCT(BystanderOrdered, (), (figure, attitude, wounded, order))

/// Why the order differs from the table's, or why there is none.
BOOST_DEFINE_ENUM_CLASS(Twist, SeesNobody, Undisturbed, NoEnemy, NoMissileCharges, NoMissileHides, Stalemate, InCover,
                        ShootsRatherThanCover, RunsRatherThanShoot, NoCoverShoots, NoCoverGoesDown, LineBlocked,
                        NoLongGun, EmptyGunPanic, Panics, StillFleeing, FollowsPlan, Escapes, HoldsPlace, Startled,
                        FleesWounded, FiresFirst, NoEnemyButNoise)

struct Twisted {
    static constexpr std::string_view kind = "lone-star.twist";
    FigureId figure = nobody;
    Twist twist = Twist::SeesNobody;
    int number = 0;  ///< The die, the plan or the Pace.
    FigureId other = nobody;
};
BOOST_DESCRIBE_STRUCT(Twisted, (), (figure, twist, number, other))

/// 3.1: one class's attitude at the start of a round.
struct AttitudeRolled {
    static constexpr std::string_view kind = "lone-star.attitude";
    int figureClass = 0;
    int check = 0;
    int needs = 0;
    int die = 0;  ///< 0 if the check failed.
    Attitude attitude = Attitude::Neutral;
};
BOOST_DESCRIBE_STRUCT(AttitudeRolled, (), (figureClass, check, needs, die, attitude))

/// 3.2
struct StatusRolled {
    static constexpr std::string_view kind = "lone-star.status";
    FigureId figure = nobody;
    FigureId by = nobody;
    bool menaced = false;
    int die = 0;  ///< 0 if he gets no roll.
    int needs = 0;
    bool changed = false;
    SideId side = 0;
    Control control = Control::Npc;
};
BOOST_DESCRIBE_STRUCT(StatusRolled, (), (figure, by, menaced, die, needs, changed, side, control))

/// 3.3
struct Wandered {
    static constexpr std::string_view kind = "lone-star.wander";
    FigureId figure = nobody;
    int speedDie = 0;
    int directionDie = 0;
    double inches = 0;
    int first = 0;
    int halfway = 0;
    bool slowed = false;
    std::vector<double> legs;  ///< The inches that it covered on each heading, unless they are just those rolled.
    bool turnedBack = false;   ///< At the table's edge.
};
BOOST_DESCRIBE_STRUCT(Wandered, (), (figure, speedDie, directionDie, inches, first, halfway, slowed, legs, turnedBack))

}  // namespace lonestar::lone_star
