#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace ampscope {

/// Runs work off the GUI thread. Starting a job cancels the one before it, whose results are dropped.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// Hands a step to the GUI thread, which takes it unless the job has become stale.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token&, const Post&)>;

    explicit LatestJob(QObject* owner);
    ~LatestJob() override;

    void start(Work work);
    void cancel();
    bool isRunning() const { return isRunning_; }

Q_SIGNALS:
    void failed(const QString& message);
    void runningChanged();

private:
    void setRunning(bool isRunning);

    QThreadPool pool_;
    std::stop_source stop_;
    bool isRunning_ = false;
};

} // namespace ampscope
