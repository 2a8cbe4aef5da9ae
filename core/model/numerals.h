#pragma once

#include <string>
#include <string_view>

namespace lonestar {

/// A typed number with the digits 0 to 9, a hyphen for its minus sign and a point for its decimal mark, whatever the
/// keyboard: "−٢,٥" gives "-2.5". No field of ours takes thousands, so a comma is always the decimal mark.
std::string plainNumerals(std::string_view text);

}  // namespace lonestar
