#pragma once

#include <QWidget>

#include "app/screens/balance/latest_job.h"
#include "app/screens/setup/setup_session.h"
#include "core/analysis/balancing.h"

class QComboBox;
class QPushButton;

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
    bool working() const;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void stop();

    SetupSession& session_;
    QPushButton* button_;
    QComboBox* difficulty_;
    Label* status_;
    LatestJob job_;
};

}  // namespace lonestar
