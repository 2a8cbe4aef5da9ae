#pragma once

#include <array>
#include <optional>
#include <vector>

#include <boost/range/irange.hpp>
#include "core/model/event_deck.h"
#include "core/model/geometry.h"
#include "core/model/hiding.h"
#include "core/model/ids.h"
#include "core/model/kinds.h"
#include "core/model/nerve.h"
#include "core/model/rule_fields.h"
#include "core/model/script_memory.h"
#include "core/model/wits.h"

namespace lonestar {

struct Ammo {
    int loaded = 0;
    int spare = 0;

    bool operator==(const Ammo&) const = default;
};
BOOST_DESCRIBE_STRUCT(Ammo, (), (loaded, spare))

/// What special rules have added to a figure's rolls.
struct Modifiers {
    int action = 0;
    int shooting = 0;
    int melee = 0;

    bool operator==(const Modifiers&) const = default;
};
BOOST_DESCRIBE_STRUCT(Modifiers, (), (action, shooting, melee))

/// What goes with a figure's attitude under Lone Star, whichever rule book resolves its orders.
struct Temper {
    int heldDie = 0;                         ///< The attitude die of an ACC who held his opportunity fire.
    FigureId attackedBy = nobody;            ///< While a bystander rolls to join the fight.
    std::optional<Attitude> beforeStartled;  ///< A wanderer's own attitude, while he is on the defensive.

    bool operator==(const Temper&) const = default;
};
BOOST_DESCRIBE_STRUCT(Temper, (), (heldDie, attackedBy, beforeStartled))

struct FigureState {
    /// Exact on the map. Beside the miniatures it is an estimate, which follows the ranges that the player gives.
    Point at;
    Status status = Status::Removed;
    SideId side = 0;
    Control control = Control::Acc;
    FigureId engaged = nobody;  ///< Its opponent in melee.
    FigureId grudge = nobody;   ///< A personal enemy, whatever their sides. See State::hostile.
    FigureId target = nobody;   ///< The last figure that it measured to.

    bool acted = false;
    bool moved = false;  ///< In this round.
    bool down = false;
    bool mounted = false;
    bool aloft = false;  ///< On a roof.
    bool asleep = false;
    bool held = false;
    bool unarmed = false;
    bool concealed = false;
    bool animal = false;
    bool fired = false;  ///< At any time in the game, which may alarm a bystander.
    bool loud = false;   ///< It has set off a blast, which every bystander heard.
    bool ready = false;  ///< The player's figure pauses an enemy's turn for opportunity fire.

    bool unseen = false;  ///< Only in a player's view, where it then waits off the table. It is never saved.

    // Toggles beside the miniatures. Rules read them through the Referee.
    bool woods = false;
    Cover cover = Cover::Open;
    FigureId inLine = nobody;  ///< A bystander in this figure's line of fire.
    bool hemmedIn = false;     ///< Something may cut its moves short, so the player is asked how each ends.
    // The player's last answers, to prefill the next.
    bool unsighted = false;
    std::optional<Point> goal;        ///< The cover or edge that it is running to.
    std::optional<double> markRange;  ///< To the man that it fires at or closes with, while the last measurement holds.
    double markLeast = 0;             ///< Once it does not, that man is still sure to be this far off.
    /// Beside the miniatures it is sure to be within `strayed` inches of `landmark`, or else of where it started.
    std::optional<Point> landmark;
    double strayed = 0;
    double doubt = 0;       ///< How far off the estimate is likely to be. It only weighs the guesses.
    int sketchedRound = 0;  ///< When the player last dragged it on the sketch.

    Attitude attitude = Attitude::Neutral;
    bool attitudeSet = false;  ///< The next consultation uses `attitude` in place of a die.
    Temper temper;
    Wariness wariness;
    Nerve nerve;
    Hiding hiding;
    int card = 0;         ///< A PlayingCard's number.
    int activations = 0;  ///< Turns finished; it keys the dice.
    int plan = none;
    int waypoint = 0;
    Point facing{1, 0};
    Modifiers modifiers;
    SideSet safeFrom;  ///< Sides that may not attack it.

    std::array<int, maxAreas> wounds{};
    std::array<Ammo, maxWeapons> ammo{};
    RuleFields rules;

    bool active() const { return status == Status::Active; }
    bool fallen() const { return status == Status::Dead || status == Status::Incapacitated; }
    /// Out of the fight but still on the table: fallen, or with his hands up.
    bool subdued() const { return fallen() || status == Status::Surrendered; }
    /// His nerve has gone, and he makes for an edge or has left by one.
    bool runaway() const { return nerve.broken && control == Control::Acc && (active() || status == Status::Fled); }
    /// On the table, or yet to come.
    bool inGame() const { return active() || status == Status::Waiting; }
    /// In the fight, but a marker stands for it.
    bool hidden() const { return status == Status::Waiting && hiding.marker != 0; }
    /// Whether it takes turns at all.
    bool alert() const { return active() && !asleep && !held; }
    int boxes() const { return wounds[0] + wounds[1] + wounds[2] + wounds[3] + wounds[4] + wounds[5]; }
    bool operator==(const FigureState&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureState, (),
                      (at, status, side, control, engaged, grudge, target, acted, moved, down, mounted, aloft, asleep,
                       held, unarmed, concealed, ready, woods, cover, inLine, unsighted, goal, attitude, attitudeSet,
                       card, activations, plan, waypoint, facing, modifiers, safeFrom, wounds, ammo, rules, animal,
                       markRange, hemmedIn, landmark, strayed, loud, fired, temper, markLeast, doubt, sketchedRound,
                       nerve, hiding, wariness))

struct Outcome {
    Grade grade = Grade::Tie;
    SideSet winners;
    int victory = none;  ///< The scenario's condition that decided it; `none` for the last side standing.

    bool operator==(const Outcome&) const = default;
};
BOOST_DESCRIBE_STRUCT(Outcome, (), (grade, winners, victory))

/// Boxes that one figure has given another in this round.
struct Blow {
    FigureId from = nobody;
    FigureId to = nobody;
    int boxes = 0;

    bool operator==(const Blow&) const = default;
};
BOOST_DESCRIBE_STRUCT(Blow, (), (from, to, boxes))

BOOST_DEFINE_ENUM_CLASS(Measured,
                        Said,        // by the player
                        Reckoned,    // from a range that he gave, and a move straight along it
                        PassedOver)  // `one` did not name `other`, whom we took to be his nearest enemy in sight

/// What the player has said of two figures beside the miniatures. It stands until one of them moves.
struct Measure {
    FigureId one = nobody;
    FigureId other = nobody;
    double inches = 0;
    Measured how = Measured::Said;

    bool operator==(const Measure&) const = default;
};
BOOST_DESCRIBE_STRUCT(Measure, (), (one, other, inches, how))

/// Everything that changes in a game. It is a value, with ids in place of pointers.
struct State {
    int round = 0;  ///< 0 before the first step.
    std::vector<FigureState> figures;
    std::vector<SideSet> enemies;  ///< For each side. Always mutual.
    std::vector<FigureId> order;   ///< Every figure once, as the roster lists them.
    std::vector<Point> horses;     ///< Those without a rider.
    std::vector<Marker> markers;   ///< Those that are yet to be turned over.
    std::vector<Blow> blows;
    /// This round's lot or bag of markers, for a rule set that keeps one apart from `order`.
    std::vector<FigureId> drawOrder;
    std::vector<Measure> measures;
    /// How far cover usually is on a table whose terrain is not drawn; 0 once the player has found none.
    double usualCover = 5;
    std::vector<Trace> traces;  ///< By side, then by figure.
    std::vector<Sweep> sweeps;
    EventDeck deck;
    ScriptMemory memory;
    RuleFields rules;
    double visibility = 0;  ///< Inches; 0 for no limit.
    double movement = 1;    ///< The referee slows every move by this factor.
    FigureId lastShooter = nobody;
    int lastWoundRound = 0;
    std::optional<Outcome> outcome;

    int setupVersion = 0;
    OwnDice ownDice = OwnDice::None;
    bool onMap = false;
    bool answered = true;     ///< The player has been asked something in this round.
    bool settingOut = false;  ///< Before the first round: the other sides have yet to come on.

    FigureState& operator[](FigureId id) { return figures[id]; }
    const FigureState& operator[](FigureId id) const { return figures[id]; }
    int count() const { return static_cast<int>(figures.size()); }
    auto ids() const { return boost::irange(count()); }
    template <class Test>
    FigureList where(const Test& test) const {
        return those(ids(), test);
    }

    /// Whether the first takes the second for an enemy. A bystander's grudge is returned once he joins in or fires.
    bool hostile(FigureId a, FigureId b) const {
        return enemies[figures[a].side][figures[b].side] || figures[a].grudge == b ||
               (figures[b].grudge == a && (figures[b].control != Control::Npc || figures[b].fired));
    }
    /// A living person who is no part of this figure's fight.
    bool isBystander(FigureId of, FigureId other) const {
        const FigureState& figure = figures[other];
        return figure.control == Control::Npc && figure.active() && !figure.animal && !hostile(of, other);
    }
    /// A living enemy that it may attack, in melee or not.
    bool isEnemy(FigureId of, FigureId other) const {
        return figures[other].active() && hostile(of, other) && !figures[other].safeFrom[figures[of].side];
    }
    /// One that it may also shoot at or charge, as he is not in melee.
    bool isFreeEnemy(FigureId of, FigureId other) const {
        return isEnemy(of, other) && figures[other].engaged == nobody;
    }
    /// To a hundredth of an inch, so that a measured 12 is never 11.999.
    double range(FigureId a, FigureId b) const { return rounded(distance(figures[a].at, figures[b].at)); }
    static double rounded(double inches) { return std::rint(inches * 100) / 100; }
    /// A weapon's reach, cut short by night or fog.
    double withinSight(double reach) const { return visibility > 0 ? std::min(reach, visibility) : reach; }

    bool operator==(const State&) const = default;
};
BOOST_DESCRIBE_STRUCT(State, (),
                      (round, figures, enemies, order, horses, markers, blows, drawOrder, memory, rules, visibility,
                       movement, lastShooter, lastWoundRound, outcome, setupVersion, ownDice, onMap, answered, measures,
                       usualCover, traces, sweeps, deck, settingOut))

/// A rule set's way to its own structs: `fields(state[id]).points`, `fields(state).cursor`.
template <class OfFigure, class OfTable = void>
struct FieldAccess {
    OfFigure& operator()(FigureState& figure) const { return figure.rules.as<OfFigure>(); }
    const OfFigure& operator()(const FigureState& figure) const { return figure.rules.as<OfFigure>(); }
    auto& operator()(State& state) const { return state.rules.as<OfTable>(); }
    const auto& operator()(const State& state) const { return state.rules.as<OfTable>(); }

    /// RuleSet::prepare gives them to the start.
    void addTo(State& start) const {
        for (FigureState& figure : start.figures) figure.rules = RuleFields(OfFigure{});
        if constexpr (!std::is_void_v<OfTable>) start.rules = RuleFields(OfTable{});
    }
};

}  // namespace lonestar
