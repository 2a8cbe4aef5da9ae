#pragma once

#include <string>

#include "core/model/setup.h"

namespace lonestar {

/// The one weapon that version 0.1.0 took a name for. Its saves hold only the names, so this must never change.
/// Throws an InputError if it knew no word of it.
Weapon weaponAsFirstRead(const std::string& text, const Catalogue& catalogue);

}  // namespace lonestar
