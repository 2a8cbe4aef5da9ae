#pragma once

#include <QWidget>

#include "app/balance/latest_job.h"
#include "app/setup/setup_session.h"
#include "core/analysis/balancing.h"

class QComboBox;
class QPushButton;

namespace lonestar {

/// "Quick game", and how hard the player likes a game to be.
class QuickGameControls : public QWidget {
    Q_OBJECT
public:
    explicit QuickGameControls(SetupSession& session);

    Difficulty difficulty() const;
    /// Makes a game and evens it up in the background. An edit meanwhile calls it off.
    void start();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void stop();

    SetupSession& session_;
    QPushButton* button_;
    QComboBox* difficulty_;
    bool working_ = false;
    LatestJob job_;
};

}  // namespace lonestar
