#pragma once

#include <QWidget>

#include "app/screens/balance/latest_job.h"
#include "app/screens/setup/setup_session.h"
#include "core/analysis/balancing.h"

class QComboBox;

namespace lonestar {

class Label;

/// "Quick game", and how hard the player likes a game to be.
class QuickGameControls : public QWidget {
    Q_OBJECT
public:
    explicit QuickGameControls(SetupSession& session);

    Difficulty difficulty() const;
    /// Makes a game at once, and evens it up in the background unless the player edits it first.
    void start();
    bool working() const { return working_; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void stop();

    SetupSession& session_;
    QComboBox* difficulty_;
    Label* status_;
    bool working_ = false;
    LatestJob job_;
};

}  // namespace lonestar
