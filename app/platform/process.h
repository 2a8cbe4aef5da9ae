#pragma once

#include <cstdio>

namespace lonestar {

/// Makes a limit on file size a failed write, which the player is told of, and not the end of the program.
void surviveFileSizeLimit();

/// From now on Ctrl+C, a hang-up or a request to stop ends standard input, so that the program can finish in order.
void endInputOnSignal();
/// If such a signal came, it now has its usual effect.
void yieldToSignal();
bool wasSignalled();

/// Whether a window can be opened. Without a display Qt would abort.
bool hasDisplay();

/// Whether a person is at the other end, rather than a file or a pipe.
bool isTerminal(std::FILE* stream);

}  // namespace lonestar
