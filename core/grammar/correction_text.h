#pragma once

#include <string>
#include <vector>

#include "core/game/command.h"
#include "core/grammar/phrase.h"

namespace lonestar {

/// Reads `FIGURE FIELD VALUE`, such as `zeke down yes` or `zeke wounds head 1`. Throws an InputError.
Command readCorrection(Phrase& phrase, const Setup& setup);
const std::vector<std::string>& correctableFields();

/// "yes", "on" or "true", or their opposites. With no word left it is yes.
bool readYesOrNo(Phrase& phrase);
SideId readSide(Phrase& phrase, const Setup& setup);

}  // namespace lonestar
