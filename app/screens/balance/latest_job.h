#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <stop_token>

namespace lonestar {

/// Long work off the GUI thread, of which only the latest matters. Starting and stopping never wait.
class LatestJob : public QObject {
public:
    struct Context {
        std::stop_token stop;
        /// Has the GUI thread call the function, unless the job has been stopped by then.
        std::function<void(std::function<void()>)> post;
    };

    LatestJob();
    ~LatestJob() override;

    /// Stops the job before it. `failed` gets the message of an exception, on the GUI thread.
    void start(std::function<void(const Context&)> work, std::function<void(const QString&)> failed);
    void stop() { source_.request_stop(); }

private:
    std::stop_source source_;
    QThreadPool pool_;
};

}  // namespace lonestar
