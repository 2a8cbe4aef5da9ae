#pragma once

namespace lonestar {

/// Makes a limit on file size a failed write, which the player is told of, and not the end of the program.
void surviveFileSizeLimit();

/// Whether a window can be opened. Without a display Qt would abort.
bool hasDisplay();

}  // namespace lonestar
