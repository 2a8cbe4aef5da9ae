#pragma once

#include <cstdio>

namespace lonestar {

/// The standard streams then carry UTF-8 and bare line feeds on every system. A limit on file size makes a write fail,
/// which the player is told of, and does not end the program.
void prepareProcess();
/// On Windows, closes a console that was opened for this process alone, as by a double click.
void closeOwnConsole();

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
