#include "app/platform/process.h"

#include <QtGlobal>
#include <csignal>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#else
#include <io.h>
#endif

namespace lonestar {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

}  // namespace

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void endInputOnSignal() {
#ifdef Q_OS_UNIX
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
#endif
}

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

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

}  // namespace lonestar
