#pragma once

#include <QObject>
#include <chrono>
#include <functional>
#include <optional>

#include "app/screens/balance/latest_job.h"
#include "core/analysis/stall.h"

namespace lonestar {

/// The games of one run so far.
struct Forecast {
    SetupPtr setup;
    State start;
    SimulationResult result;
    bool complete = false;
    std::optional<Stall> stall;
};

/// Plays games in the background, and reports the running total a few times a second.
class BalanceRun : public QObject {
    Q_OBJECT
public:
    struct Request {
        std::function<SetupPtr()> setup;  ///< Called off the GUI thread. It may throw an InputError.
        std::optional<State> start;
        std::int64_t games = 0;
        int threads = 0;
        std::chrono::seconds patience = std::chrono::hours(24);  ///< It settles for fewer games after this long.
    };

    void start(Request request);
    void stop() { job_.stop(); }

Q_SIGNALS:
    void advanced(const lonestar::Forecast& forecast);
    void failed(const QString& reason);

private:
    void play(const Request& request, const LatestJob::Context& context);

    LatestJob job_;
};

}  // namespace lonestar
