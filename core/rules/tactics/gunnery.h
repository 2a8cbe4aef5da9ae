#pragma once

#include "core/model/geometry.h"
#include "core/model/ids.h"
#include "core/rules/common/arms.h"

namespace lonestar::tactics {

/// A target as an attacker would have him.
struct Mark {
    double range = 0;
    Cover cover = Cover::Open;
    bool woods = false;
    bool down = false;
};

/// What an attacker does in his turn before he attacks.
struct Effort {
    bool now = false;  ///< In the turn that is being played. Otherwise in a usual one.
    double inches = 0;
    bool drops = false;
};

/// What the tactics need to know of a rule set, for one figure's turn. It rolls nothing and asks nothing.
class Gunnery {
public:
    virtual ~Gunnery() = default;

    virtual Arms arms() const = 0;
    /// Whether a gun is low enough to be worth a quiet turn.
    virtual bool runsLow() const = 0;
    /// The inches that a figure covers in a turn that he gives to moving.
    virtual double stride(FigureId figure, bool now) const = 0;
    /// What one turn's attack is expected to do, as a share of the target's life.
    virtual double harm(FigureId attacker, FigureId target, const Mark& mark, const Effort& effort) const = 0;
    /// Whether cover and lying flat make a man harder to hit.
    virtual bool coverCounts() const { return true; }
    /// Whether this turn is enough to get down.
    virtual bool canLieFlat() const { return coverCounts(); }
};

}  // namespace lonestar::tactics
