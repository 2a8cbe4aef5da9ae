#pragma once

namespace lonestar::theme {

/// Gives the whole application its style.
void apply();

}  // namespace lonestar::theme
