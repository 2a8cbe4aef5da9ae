#pragma once

#include "app/words/wording.h"

// The words for what the tape asks about moves and sight lines, and for what special rules ask.
namespace lonestar {

/// With no title if it is another kind of question.
Prompt refereePrompt(const Question& question, const Setup& setup, const Units& units);
/// With no label if it is another kind of option.
OptionText refereeOption(const Question& question, const Option& option);

}  // namespace lonestar
