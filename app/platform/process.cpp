#include "app/platform/process.h"

#include <fcntl.h>
#include <QtGlobal>
#include <csignal>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace lonestar {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

}  // namespace

#ifdef Q_OS_WIN

void prepareProcess() {
    // The console is shared with the shell, which must get its own code pages back.
    static const UINT input = GetConsoleCP();
    static const UINT output = GetConsoleOutputCP();
    std::atexit([] {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) _setmode(fileno(stream), O_BINARY);
}

void closeOwnConsole() {
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

// The console itself ends a read at Ctrl+C.
void endInputOnSignal() {
    std::signal(SIGINT, [](int number) { caughtSignal = number; });
}

// isatty() would take NUL for a console.
bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream))), &mode) != 0;
}

#else

void prepareProcess() { std::signal(SIGXFSZ, SIG_IGN); }

void closeOwnConsole() {}

void endInputOnSignal() {
    struct sigaction ending {};
    ending.sa_flags = SA_RESTART | SA_RESETHAND;
    ending.sa_handler = [](int number) {
        caughtSignal = number;
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // Under nohup and the like, a signal is ignored on purpose.
        if (std::signal(number, SIG_IGN) != SIG_IGN) sigaction(number, &ending, nullptr);
    }
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

#endif

bool wasSignalled() { return caughtSignal != 0; }

void yieldToSignal() {
    if (wasSignalled()) std::raise(caughtSignal);
}

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

}  // namespace lonestar
