#pragma once

#include "core/rules/segments/tables.h"
#include "core/rules/tactics/gunnery.h"

namespace lonestar::segments {

/// One man's move of six segments, for the tactics.
class Gunnery final : public tactics::Gunnery {
public:
    Gunnery(const Table& table, FigureId figure) : table_(table), tables_(tablesOf(table.setup)), figure_(figure) {}

    Arms arms() const override;
    bool runsLow() const override;
    double stride(FigureId figure, bool now) const override;
    double harm(FigureId attacker, FigureId target, const tactics::Mark& mark,
                const tactics::Effort& effort) const override;

private:
    const Table& table_;
    const Tables& tables_;
    FigureId figure_;
};

}  // namespace lonestar::segments
