#pragma once

#include <vector>

#include "core/model/setup.h"
#include "core/table/question.h"

namespace lonestar {

/// The ranges to that target at which the result may change, in order. Each is the last range of its band.
/// It takes a player's view of the setup, so that no line gives a concealed gun away.
std::vector<double> rangeLines(const Setup& setup, const State& state, const Question& question, const Option& option,
                               FigureId target);

}  // namespace lonestar
