#pragma once

#include "core/model/state.h"
#include "core/table/question.h"

namespace lonestar {

/// What is filled in for a player who has chosen only this option, and perhaps its targets. A bystander is never the
/// default target. An estimate beyond the option's reach is left as it is, to be refused and not quietly shortened.
Answer defaultAnswer(const Question& question, const Option& option, const State& state,
                     const FigureList& targets = {});

}  // namespace lonestar
