#include <benchmark/benchmark.h>

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>
#include <algorithm>

#include "tests/bench/input_files.h"

// The real program, as users start it. These read Linux's /proc.
namespace lonestar::test {
namespace {

QString builtProgram(const QString& name) { return QCoreApplication::applicationDirPath() + '/' + name; }

QStringList preparedWords(const QString& line) {
    const QStringList words = line.split(' ', Qt::SkipEmptyParts);
    std::ranges::for_each(words, prepareInput);
    return words;
}

/// `play` is given 200 empty lines. An input named "over-…" must be refused.
void command(benchmark::State& timer, const QString& line) {
    const QStringList arguments = QStringList{"--format=%M", builtProgram("lonestar")} + preparedWords(line);
    for ([[maybe_unused]] auto run : timer) {
        QDir(inputFolder()).remove("new.lonestar");
        QProcess process;
        process.setWorkingDirectory(inputFolder());
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start("time", arguments);
        process.write(QByteArray(200, '\n'));
        process.closeWriteChannel();
        process.waitForFinished(-1);
        const QByteArray errors = process.readAllStandardError().trimmed();
        if (process.exitCode() != (line.contains("over-") ? 1 : 0)) return timer.SkipWithError(errors);
        timer.counters["peak_MB"] = errors.split('\n').back().toDouble() / 1024;
    }
}

QByteArray procFile(const QProcess& process, const QString& name) {
    QFile file(QString("/proc/%1/%2").arg(process.processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// From the launch until the painted window waits for input, on the X display that scripts/bench provides.
void startUp(benchmark::State& timer, const QString& line) {
    constexpr qint64 idleNanoseconds = 200'000'000;
    const QStringList words = preparedWords(line);
    for ([[maybe_unused]] auto run : timer) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "xcb");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(inputFolder());
        QElapsedTimer clock;
        clock.start();
        process.start(builtProgram(words[0]), words.mid(1));
        process.waitForStarted();
        qint64 lastBusy = clock.nsecsElapsed();
        for (QByteArray used; clock.nsecsElapsed() < lastBusy + idleNanoseconds; QThread::msleep(2)) {
            const QByteArray now = procFile(process, "schedstat");
            if (std::exchange(used, now) != now) lastBusy = clock.nsecsElapsed();
        }
        if (process.waitForFinished(0)) return timer.SkipWithError(process.readAllStandardError());
        timer.SetIterationTime(static_cast<double>(lastBusy) / 1e9);
        timer.counters["peak_MB"] =
            QString(procFile(process, "status")).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
        process.kill();
        process.waitForFinished();
    }
}

const bool registered = [] {
    QStringList commands{"list", "order --class lawmen --distance 17 --die 3", "odds --modifier 0 --shots 3",
                         "odds --modifier 0 --shots 30"};
    for (const QString size : {"usual", "tenfold", "limits"}) {
        for (const QString pattern : {"check %1.toml", "play %1.toml --map --seed 1 --json --save new.lonestar",
                                      "simulate %1.toml --games 10 --seed 1", "print %1.toml --output out.pdf",
                                      "import-map %1.dd2vtt --output out.toml --replace"}) {
            commands << pattern.arg(size);
        }
    }
    for (const QString save : {"usual", "tenfold", "2000-steps", "20000-steps"}) {
        for (const QString kind : {"html", "pdf"}) commands << "report " + save + ".lonestar --output out." + kind;
    }
    for (const QString limit : {"bytes", "figures", "pieces", "table"}) commands << "check over-" + limit + ".toml";
    for (const QString limit : {"bytes", "pieces"})
        commands << "import-map over-" + limit + ".dd2vtt --output out.toml --replace";
    for (const QString& line : commands) {
        benchmark::RegisterBenchmark(qPrintable("command " + line), command, line)
            ->Iterations(3)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    for (const QString line :
         {"bare_window", "lonestar", "lonestar one-dog-town", "lonestar limits.toml", "lonestar usual.lonestar",
          "lonestar tenfold.lonestar", "lonestar 2000-steps.lonestar", "lonestar 20000-steps.lonestar"}) {
        benchmark::RegisterBenchmark(qPrintable("startUp " + line), startUp, line)
            ->Iterations(8)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace lonestar::test
