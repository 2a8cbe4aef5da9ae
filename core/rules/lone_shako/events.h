#pragma once

#include <string_view>

#include "core/rules/lone_shako/tables.h"
#include "core/table/names.h"

namespace lonestar::lone_shako {

LONESTAR_NAMES(asks, behind, follow, freshGroup, friends, frontRank, inCommand, marksman, orderFor, orderReach, result,
               shelter, standBy, touching, volley, volleyTarget)
LONESTAR_NAMES(verbs, activate, order, power, volley)

using Dice = std::array<int, diceCount>;

/// The Quality dice of one model, or of a group.
struct Activated {
    static constexpr std::string_view kind = "shako.activated";
    FigureList figures;
    int rank = 0;  ///< Its step in the order of activation; 0 for the player's choice.
    int quality = 0;
    bool led = false;
    bool marksman = false;
    bool last = false;
    int d4 = 0;  ///< 0 if it was not needed.
    Dice dice{};
    int counted = 0;
    int actions = 0;

    bool turnover() const { return counted - actions >= 2; }
};
BOOST_DESCRIBE_STRUCT(Activated, (), (figures, rank, quality, led, marksman, last, d4, dice, counted, actions))

/// What a model adds to its Combat value for the behaviour tables.
struct Nerve {
    int combat = 0;
    int mounted = 0;
    int friends = 0;
    int commanding = 0;
    int shock = 0;
    int marksman = 0;

    int total() const { return combat + mounted + friends + commanding + shock + marksman; }
};
BOOST_DESCRIBE_STRUCT(Nerve, (), (combat, mounted, friends, commanding, shock, marksman))

struct RowChosen {
    static constexpr std::string_view kind = "shako.row";
    FigureId figure = nobody;
    Behaviour behaviour = Behaviour::Line;
    Dice dice{};
    Nerve nerve;
    int successes = 0;
};
BOOST_DESCRIBE_STRUCT(RowChosen, (), (figure, behaviour, dice, nerve, successes))

struct CellRead {
    static constexpr std::string_view kind = "shako.cell";
    FigureId figure = nobody;
    Behaviour behaviour = Behaviour::Line;
    int successes = 0;
    int actionsLeft = 0;
    Action printed = Action::Hold;
    Action taken = Action::Hold;
};
BOOST_DESCRIBE_STRUCT(CellRead, (), (figure, behaviour, successes, actionsLeft, printed, taken))

BOOST_DEFINE_ENUM_CLASS(Deed, Wait, Stand, Reload, StartReload, Order, OrderVolley, Shelter, Follow, Lead, ChangeGroup,
                        Carrier, Turnover, Pass, Split, MoraleReminder, TooFew, Stay, NoVolley)

struct Did {
    static constexpr std::string_view kind = "shako.deed";
    FigureId figure = nobody;
    Deed deed = Deed::Wait;
    FigureList others;
    double inches = 0;  ///< Of a move that did not get him behind his friend.
};
BOOST_DESCRIBE_STRUCT(Did, (), (figure, deed, others, inches))

struct Attacked {
    static constexpr std::string_view kind = "shako.attack";
    FigureList figures;  ///< Several for a volley.
    FigureId target = nobody;
    bool melee = false;
    bool heavy = false;  ///< An aimed shot or a power attack.
    double range = 0;
};
BOOST_DESCRIBE_STRUCT(Attacked, (), (figures, target, melee, heavy, range))

/// One side of the stand-in's opposed roll.
struct Score {
    FigureId figure = nobody;
    int die = 0;
    int combat = 0;
    int foes = 0;
    int mounted = 0;
    int fallen = 0;
    int range = 0;
    int cover = 0;
    int pressed = 0;  ///< By a power attack or an aimed shot.
    int volley = 0;
    int special = 0;

    int total() const { return die + combat + foes + mounted + fallen + range + cover + pressed + volley + special; }
};
BOOST_DESCRIBE_STRUCT(Score, (), (figure, die, combat, foes, mounted, fallen, range, cover, pressed, volley, special))

struct Clashed {
    static constexpr std::string_view kind = "shako.clash";
    Score attacker;
    Score defender;
};
BOOST_DESCRIBE_STRUCT(Clashed, (), (attacker, defender))

BOOST_DEFINE_ENUM_CLASS(Harm, Unharmed, Recoils, Falls, Out)

struct Harmed {
    static constexpr std::string_view kind = "shako.harm";
    FigureId figure = nobody;
    Harm harm = Harm::Unharmed;
    double inches = 0;
};
BOOST_DESCRIBE_STRUCT(Harmed, (), (figure, harm, inches))

struct MoraleRolled {
    static constexpr std::string_view kind = "shako.morale";
    FigureId figure = nobody;
    bool leaderLost = false;
    int quality = 0;
    Dice dice{};
    int failures = 0;
};
BOOST_DESCRIBE_STRUCT(MoraleRolled, (), (figure, leaderLost, quality, dice, failures))

}  // namespace lonestar::lone_shako
