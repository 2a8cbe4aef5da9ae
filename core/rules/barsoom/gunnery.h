#pragma once

#include "core/rules/barsoom/tables.h"
#include "core/rules/tactics/gunnery.h"
#include "core/table/table.h"

namespace lonestar::barsoom {

/// One activation, for the tactics.
class Gunnery final : public tactics::Gunnery {
public:
    /// `spare` is the points that the figure does not keep for its defence.
    Gunnery(const Table& table, FigureId figure, int spare)
        : state_(table.state), tables_(tablesOf(table.setup)), figure_(figure), spare_(spare) {}

    Arms arms() const override;
    bool runsLow() const override;
    double stride(FigureId figure, bool now) const override;
    double harm(FigureId attacker, FigureId target, const tactics::Mark& mark,
                const tactics::Effort& effort) const override;
    bool coverCounts() const override { return false; }

private:
    int pointsFor(FigureId figure, bool now) const;

    const State& state_;
    const Tables& tables_;
    FigureId figure_;
    int spare_;
};

}  // namespace lonestar::barsoom
