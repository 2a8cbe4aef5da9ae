#include "app/platform/process.h"

#include <fcntl.h>
#include <QtGlobal>
#include <csignal>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>

#include <QString>
#include <iostream>
#include <sstream>
#else
#include <unistd.h>
#endif

namespace lonestar {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

}  // namespace

#ifdef Q_OS_WIN

namespace {

/// The C library writes to a console byte by byte, which tears UTF-8 apart.
class ConsoleBuffer : public std::stringbuf {
public:
    explicit ConsoleBuffer(DWORD stream) : console_(GetStdHandle(stream)) {}

protected:
    int sync() override {
        const QString text = QString::fromStdString(str());
        str({});
        DWORD written = 0;
        return text.isEmpty() || WriteConsoleW(console_, text.utf16(), text.size(), &written, nullptr) ? 0 : -1;
    }

private:
    HANDLE console_;
};

void prepareOutput(std::FILE* file, std::ostream& stream, DWORD handle) {
    _setmode(fileno(file), O_BINARY);
    if (!isTerminal(file)) return;
    // Never freed, since the stream outlives every static object.
    stream.rdbuf(new ConsoleBuffer(handle));
    stream << std::unitbuf;
}

}  // namespace

void prepareProcess() {
    // The console is shared with the shell, which must get its own code page back.
    static const UINT input = GetConsoleCP();
    std::atexit([] { SetConsoleCP(input); });
    SetConsoleCP(CP_UTF8);
    prepareOutput(stdout, std::cout, STD_OUTPUT_HANDLE);
    prepareOutput(stderr, std::cerr, STD_ERROR_HANDLE);
    // With DirectWrite, Qt draws a built-in font into a PDF as outlines, which cannot be searched.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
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
