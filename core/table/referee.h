#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/table/move.h"
#include "core/table/names.h"
#include "core/table/question.h"

namespace lonestar {

class Referee;
struct State;

struct Sighting {
    FigureList nearest;  ///< Empty if it sees nobody; several on a tie.
    double range = 0;
};

struct Shelter {
    Point at;
    double inches = 0;  ///< The way there, with slow ground counted at its cost.
    Cover cover = Cover::Cover;
};

/// How a matter of geometry is put to the player. The first four fields are the Question's.
struct Query {
    std::string_view kind;
    FigureId figure = nobody;
    std::string subject;
    FigureId other = nobody;
    std::string_view verb = verbs::these;  ///< Of the option that names figures, or gives inches.
    int most = maxFigures;                 ///< The figures that the answer may name.
    /// A question that the player has met already settles it, so the tape asks nothing and goes by its estimates.
    bool settled = false;
    bool somebody = false;  ///< The test holds of one candidate at least, so "nobody" is no answer.
    bool waits = false;     ///< Too much hangs on it for the estimates to be assumed.
    double mostInches = Option{}.mostDistance;
};

/// A matter of geometry. It reads positions only through its arguments, and asks nothing: the map works it out, and
/// the tape prefills its question from the estimates.
template <class Result, class... About>
using Geometry = std::function<Result(const State&, Referee&, About...)>;

/// Answers for distances, sight and cover: the player beside the miniatures, or the map's geometry. Beside the
/// miniatures State::range is only an estimate, unless the referee has just given that range.
class Referee {
public:
    virtual ~Referee() = default;

    // Beside the miniatures these may be questions, so they are not for use while a Question is being built.

    /// The nearest visible enemy (State::isEnemy) who is not in melee. It is the turn's one question.
    virtual Sighting nearestEnemy(FigureId figure) = 0;
    /// The map spares itself a search beyond `within`; the player may still name cover that is further off.
    virtual std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) = 0;
    std::optional<Shelter> nearestCover(FigureId figure, FigureId threat) {
        return nearestCoverWithin(figure, threat, std::numeric_limits<double>::infinity());
    }
    virtual double wayToEdge(FigureId figure) = 0;
    /// The range, if the figure sees the other. The tape asks unless the answer follows from a range given in this
    /// step, and the other's cover has not since been set for another line of fire. After it, State::range, `sees`,
    /// `cover` and `bystanderInLine` are right for the two.
    virtual std::optional<double> look(FigureId figure, FigureId other) = 0;
    /// As `look`, but nothing beyond so many inches, and no question where that is sure.
    std::optional<double> lookWithin(FigureId figure, FigureId other, double inches) {
        const std::optional<double> range = leastRange(figure, other) > inches ? std::nullopt : look(figure, other);
        return range && *range <= inches ? range : std::nullopt;
    }
    /// The candidates of whom the test holds, in their order, up to Query::most. With none, nothing is asked.
    virtual FigureList which(const Query& query, const FigureList& candidates,
                             const Geometry<bool, FigureId>& test) = 0;
    /// The one that the referee names, or nobody.
    FigureId whichOne(Query query, const FigureList& candidates, const Geometry<bool, FigureId>& test) {
        query.most = 1;
        const FigureList named = which(query, candidates, test);
        return named.empty() ? nobody : named.front();
    }
    virtual bool whether(const Query& query, const Geometry<bool>& test) = 0;
    virtual double howFar(const Query& query, const Geometry<double>& measure) = 0;

    // Beside the miniatures these come from toggles and estimates, and ask nothing.

    virtual bool sees(FigureId figure, FigureId other) = 0;
    virtual bool seesSpot(FigureId figure, Point spot) = 0;
    virtual Cover cover(FigureId shooter, FigureId target) = 0;
    /// What shields the figure from a blast at that spot.
    virtual Cover coverFrom(Point spot, FigureId target) = 0;
    virtual bool inWoods(FigureId figure) = 0;
    /// In cover from that shooter, if there is one, or in woods.
    bool sheltered(FigureId target, FigureId shooter) {
        return inWoods(target) || (shooter != nobody && cover(shooter, target) != Cover::Open);
    }
    /// A living NPC, not hostile to the shooter, in the line of fire; or nobody.
    virtual FigureId bystanderInLine(FigureId shooter, FigureId target) = 0;
    /// Whether it stands where it could climb to a roof.
    virtual bool underRoof(FigureId figure) = 0;
    /// The bounds of a range, which are exact on the map. They spare the questions whose answers cannot matter.
    virtual double leastRange(FigureId figure, FigureId other) = 0;
    virtual double mostRange(FigureId figure, FigureId other) = 0;
    virtual double leastDistance(FigureId figure, Point spot) = 0;
    /// Takes note of a range that the player gave with an action. The map ignores it.
    virtual void measured(FigureId figure, FigureId other, double inches) = 0;
    /// Likewise of a bound that follows from a range given in an earlier step.
    virtual void noNearerThan(FigureId /*figure*/, FigureId /*other*/, double /*inches*/) {}

    /// Sets the figure's position and facing, slowed by the ground and State::movement. Rules call Table::move.
    /// The tape asks how the move ended if it may have reached its goal by a way that nobody has measured.
    virtual Travel move(FigureId figure, const Move& move) = 0;
    /// The way that the last move took, from its start. Asked for only when events are read.
    virtual Path lastPath() = 0;
    /// Hostile, alert ACCs who have not acted, could not see the figure before its last move, and see it now.
    /// Beside the miniatures the player says so of his own figures, and is asked about the others.
    virtual FigureList crossedSights(FigureId figure) = 0;
    /// Likewise before a move: those who see the figure, and will lose it or have it in better cover.
    virtual FigureList lastSights(FigureId figure, const Move& move) = 0;
};

/// What Referee::which answers, if these positions are true.
inline FigureList passingGeometry(const Query& query, const FigureList& candidates,
                                  const Geometry<bool, FigureId>& test, const State& state, Referee& referee) {
    FigureList found;
    for (const FigureId id : candidates) {
        if (std::ssize(found) < query.most && test(state, referee, id)) found.push_back(id);
    }
    return found;
}

}  // namespace lonestar
