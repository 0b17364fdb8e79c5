#include "app/gui/state/latest_job.h"

#include "core/support/error.h"

namespace ampscope {

LatestJob::LatestJob(QObject* owner) : QObject(owner) {
    // A second thread lets a new job start while a cancelled one is still unwinding.
    pool_.setMaxThreadCount(2);
}

LatestJob::~LatestJob() {
    stop_.request_stop();
    pool_.waitForDone();
}

void LatestJob::start(Work work) {
    stop_.request_stop();
    stop_ = {};
    pool_.clear();
    setRunning(true);
    pool_.start([this, work = std::move(work), stop = stop_.get_token()] {
        const Post post = [&](std::function<void()> step) {
            QMetaObject::invokeMethod(
                this,
                [stop, step = std::move(step)] {
                    if (!stop.stop_requested())
                        step();
                },
                Qt::QueuedConnection);
        };
        try {
            work(stop, post);
        } catch (const Cancelled&) {
            return;
        } catch (const std::bad_alloc&) {
            post([this] { Q_EMIT failed(tr("there is not enough memory")); });
        } catch (const std::exception& error) {
            post([this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); });
        }
        post([this] { setRunning(false); });
    });
}

void LatestJob::cancel() {
    stop_.request_stop();
    setRunning(false);
}

void LatestJob::setRunning(bool isRunning) {
    if (std::exchange(isRunning_, isRunning) != isRunning)
        Q_EMIT runningChanged();
}

} // namespace ampscope
