#pragma once

#include <string_view>

namespace lonestar {

/// Edits, where swapping two neighbours is one.
int editDistance(std::string_view a, std::string_view b);

}  // namespace lonestar
