#pragma once

#include <stdexcept>

#include "core/referee/estimates.h"
#include "core/referee/map_referee.h"
#include "core/table/table.h"

namespace lonestar {

/// A copy of a game beside the miniatures, on the map, for a rule that must think in positions. It has no dice.
class SketchTable final : public Table {
public:
    explicit SketchTable(const Table& real)
        : Table(real.setup, sketch_), sketch_(sketchOf(real.setup, real.state)), map_(sketch_, *real.setup.terrain) {
        sketch_.onMap = true;
        referee_ = &map_;
    }

    int roll(const Die& /*die*/, FigureId /*roller*/) override { throw std::logic_error("The sketch has no dice."); }

private:
    State sketch_;
    MapReferee map_;
};

}  // namespace lonestar
