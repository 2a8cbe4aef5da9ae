#include "app/screens/balance/balance_run.h"

#include <algorithm>

#include "core/analysis/simulation.h"

namespace lonestar {

void BalanceRun::start(Request request) {
    job_.start([this, request = std::move(request)](const LatestJob::Context& context) { play(request, context); },
               [this](const QString& reason) { Q_EMIT failed(reason); });
}

void BalanceRun::play(const Request& request, const LatestJob::Context& context) {
    using Clock = std::chrono::steady_clock;
    constexpr auto beat = std::chrono::milliseconds(150);
    Forecast forecast{request.setup()};
    const Setup& setup = *forecast.setup;
    forecast.start = request.start.value_or(setup.start);

    const Clock::time_point began = Clock::now();
    Clock::time_point reported = began;
    for (std::int64_t batch = 8; !forecast.complete && !context.stop.stop_requested();) {
        const Clock::time_point batchBegan = Clock::now();
        const std::int64_t played = forecast.result.games;
        forecast.result += simulate(setup, {.games = std::min(batch, request.games - played),
                                            .firstGame = played,
                                            .threads = request.threads,
                                            .start = forecast.start,
                                            .stop = context.stop});
        const Clock::time_point now = Clock::now();
        if (now - batchBegan < beat / 2) batch *= 2;
        forecast.complete = forecast.result.games >= request.games || now - began >= request.patience;
        if (!forecast.complete && now - reported < beat) continue;
        reported = now;
        forecast.stall = stallOf(setup, forecast.start, forecast.result);
        context.post([this, forecast] { Q_EMIT advanced(forecast); });
    }
}

}  // namespace lonestar
