#include "app/screens/balance/latest_job.h"

#include <exception>
#include "app/words/errors.h"

namespace lonestar {

LatestJob::LatestJob() { pool_.setMaxThreadCount(1); }

LatestJob::~LatestJob() {
    stop();
    pool_.waitForDone();
}

void LatestJob::start(std::function<void(const Context&)> work, std::function<void(const QString&)> failed) {
    stop();
    source_ = {};
    const std::stop_token token = source_.get_token();
    const auto post = [this, token](std::function<void()> call) {
        const auto unlessStopped = [token, call = std::move(call)] {
            if (!token.stop_requested()) call();
        };
        QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
    };
    pool_.start([context = Context{token, post}, work = std::move(work), failed = std::move(failed)] {
        try {
            if (!context.stop.stop_requested()) work(context);
        } catch (const std::exception& error) {
            context.post([failed, message = worded(error)] { failed(message); });
        }
    });
}

}  // namespace lonestar
