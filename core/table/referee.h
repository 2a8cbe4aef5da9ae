#pragma once

#include <optional>

#include <limits>
#include "core/table/move.h"

namespace lonestar {

struct Sighting {
    FigureList nearest;  ///< Empty if it sees nobody; several on a tie.
    double range = 0;
};

struct Shelter {
    Point at;
    double inches = 0;  ///< The way there.
    Cover cover = Cover::Cover;
};

/// Answers for distances, sight and cover: the player beside the miniatures, or the map's geometry.
/// Straight-line ranges come from State::range in both modes.
class Referee {
public:
    virtual ~Referee() = default;

    /// The nearest visible enemy (State::isEnemy) who is not in melee. Beside the miniatures this is the turn's
    /// one question.
    virtual Sighting nearestEnemy(FigureId figure) = 0;
    /// Beside the miniatures these two are questions too.
    /// The map spares itself a search beyond `within`; the player may still name cover that is further off.
    virtual std::optional<Shelter> nearestCoverWithin(FigureId figure, FigureId threat, double within) = 0;
    std::optional<Shelter> nearestCover(FigureId figure, FigureId threat) {
        return nearestCoverWithin(figure, threat, std::numeric_limits<double>::infinity());
    }
    virtual double wayToEdge(FigureId figure) = 0;

    /// Beside the miniatures the rest come from toggles and estimates, and ask nothing.
    virtual bool sees(FigureId figure, FigureId other) = 0;
    virtual Cover cover(FigureId shooter, FigureId target) = 0;
    virtual bool inWoods(FigureId figure) = 0;
    /// A living NPC, not hostile to the shooter, in the line of fire; or nobody.
    virtual FigureId bystanderInLine(FigureId shooter, FigureId target) = 0;
    /// Whether it stands where it could climb to a roof.
    virtual bool underRoof(FigureId figure) = 0;
    /// Takes note of a range that the player gave with an action. The map ignores it.
    virtual void measured(FigureId figure, FigureId other, double inches) = 0;

    /// Sets the figure's position and facing, slowed by the ground and State::movement. Rules call Table::move.
    virtual Travel move(FigureId figure, const Move& move) = 0;
    /// The way that the last move took, from its start. Asked for only when events are read.
    virtual Path lastPath() = 0;
    /// Hostile, alert ACCs who have not acted, could not see the figure before its last move, and see it now.
    /// Beside the miniatures there are none: the player says when.
    virtual FigureList crossedSights(FigureId figure) = 0;
};

}  // namespace lonestar
