#pragma once

#include "app/drawing/sheet/drawing.h"
#include "core/model/setup.h"

namespace lonestar {

/// The table in black on white, `width` wide and at most `tallest` high.
Drawing drawInkMap(const SetupPtr& setup, const State& state, double width, double tallest);

}  // namespace lonestar
