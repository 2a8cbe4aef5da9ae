#pragma once

#include <string>
#include <string_view>

#include "core/model/setup.h"
#include "core/table/question.h"

// Answers as people type them: `14`, `zeke 14`, `nobody`, `shoot zeke x2 at 14 with colt`. See docs/commands.md.
namespace lonestar {

/// What is left out is prefilled, and an empty line is the preset. Throws an InputError unless the answer fits.
Answer readAnswer(std::string_view line, const Question& question, const Setup& setup, const State& state);
/// A line that reads back as this answer.
std::string writeAnswer(const Answer& answer, const Question& question, const Setup& setup, const State& state);
/// `shoot FIGURE x1..3 at INCHES with Colt 45`
std::string usageOf(const Option& option, const Question& question, const Setup& setup);

}  // namespace lonestar
