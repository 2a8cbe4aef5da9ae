#pragma once

#include <map>
#include <memory>

#include "core/model/scenario.h"
#include "core/referee/map_referee.h"
#include "core/rules/play_step.h"
#include "core/table/table.h"
#include "tests/support/core/scripted_table.h"

// What the two sides of the parity test share.
namespace lonestar::test {

/// Passes every call on, so that a subclass can watch a few.
class RelayReferee : public Referee {
public:
    std::unique_ptr<Referee> real;

    Sighting nearestEnemy(FigureId figure) override { return real->nearestEnemy(figure); }
    std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) override {
        return real->nearestCoverWithin(figure, threat, within);
    }
    double wayToEdge(FigureId figure) override { return real->wayToEdge(figure); }
    std::optional<double> look(FigureId figure, FigureId other) override { return real->look(figure, other); }
    FigureList which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) override {
        return real->which(query, candidates, test);
    }
    bool whether(const Query& query, const Geometry<bool>& test) override { return real->whether(query, test); }
    double howFar(const Query& query, const Geometry<double>& measure) override { return real->howFar(query, measure); }
    bool sees(FigureId figure, FigureId other) override { return real->sees(figure, other); }
    bool seesSpot(FigureId figure, Point spot) override { return real->seesSpot(figure, spot); }
    Cover cover(FigureId shooter, FigureId target) override { return real->cover(shooter, target); }
    Cover coverFrom(Point spot, FigureId target) override { return real->coverFrom(spot, target); }
    bool inWoods(FigureId figure) override { return real->inWoods(figure); }
    FigureId bystanderInLine(FigureId shooter, FigureId target) override {
        return real->bystanderInLine(shooter, target);
    }
    bool underRoof(FigureId figure) override { return real->underRoof(figure); }
    double leastRange(FigureId figure, FigureId other) override { return real->leastRange(figure, other); }
    double mostRange(FigureId figure, FigureId other) override { return real->mostRange(figure, other); }
    double leastDistance(FigureId figure, Point spot) override { return real->leastDistance(figure, spot); }
    void measured(FigureId figure, FigureId other, double inches) override { real->measured(figure, other, inches); }
    void noNearerThan(FigureId figure, FigureId other, double inches) override {
        real->noNearerThan(figure, other, inches);
    }
    Travel move(FigureId figure, const Move& move) override { return real->move(figure, move); }
    Path lastPath() override { return real->lastPath(); }
    FigureList crossedSights(FigureId figure) override { return real->crossedSights(figure); }
    FigureList lastSights(FigureId figure, const Move& move) override { return real->lastSights(figure, move); }
};

/// One step at a table, with the dice that a Game of this seed rolls. Its referee is itself, relaying to the real one.
class WatchedTable : public Table, protected RelayReferee {
public:
    WatchedTable(const Setup& theSetup, State& theState, std::uint64_t seed) : Table(theSetup, theState), seed_(seed) {
        referee_ = this;
        playerPresent_ = listening_ = true;
    }

    int roll(const Die& die, FigureId roller) override {
        return keyedRoll(die, {.seed = seed_,
                               .round = state.round,
                               .roller = roller,
                               .activation = roller == nobody ? 0 : state[roller].activations,
                               .ordinal = ordinals_[{roller, std::string(die.purpose)}]++});
    }

    std::vector<Event> events;

private:
    void record(const Event& event) override { events.push_back(event); }

    std::uint64_t seed_;
    std::map<std::pair<FigureId, std::string>, int> ordinals_;
};

/// Where the miniatures stand: all that the player takes from the map.
struct Miniatures {
    struct Stand {
        Point at;
        Point facing;
        bool aloft = false;
    };
    std::vector<Stand> stands;
    std::vector<Point> horses;

    Miniatures() = default;
    explicit Miniatures(const State& state) : horses(state.horses) {
        for (const FigureState& figure : state.figures) stands.push_back({figure.at, figure.facing, figure.aloft});
    }
};

/// The real table as the player sees it: the miniatures where they stand, and the game as the screen shows it.
class Board : private OwnedState, public Table {
public:
    Board(const Table& screen, const Miniatures& miniatures)
        : OwnedState{screen.state}, Table(screen.setup, ownedState), geometry(state, *setup.terrain) {
        referee_ = &geometry;
        state.onMap = true;
        state.horses = miniatures.horses;
        for (FigureId id = 0; id < state.count(); ++id) {
            state[id].at = miniatures.stands[id].at;
            state[id].facing = miniatures.stands[id].facing;
            state[id].aloft = miniatures.stands[id].aloft;
        }
    }
    int roll(const Die& /*die*/, FigureId /*roller*/) override { throw std::logic_error("A look rolls no dice."); }

    MapReferee geometry;
};

/// Something in one step on the map that the player must do or see again beside the miniatures.
struct Deed {
    enum class Kind {
        Move,       ///< A miniature is moved.
        Choice,     ///< The player decides something.
        Crossing,   ///< The last move brought it into the sight of `figures`,
        Vanishing,  ///< or the next will take it from theirs.
        Blast,      ///< A grenade lands among `figures`,
        BlastCover  ///< at `order.point`.
    };

    Kind kind = Kind::Move;
    FigureId figure = nobody;
    Move order;
    Travel travel;
    bool obstructed = false;  ///< Something cut the move short, or bent it on a bare table.
    Miniatures after;
    Question question;
    Answer answer;
    FigureList figures;
    bool done = false;
};

/// One step on the map.
struct Example {
    State start;
    State end;
    Miniatures before;
    Miniatures after;
    std::vector<Deed> deeds;
    std::map<FigureId, FigureList> tiePicks;  ///< Whom the die chose, each time, among a figure's equally near enemies.
};

}  // namespace lonestar::test
