#pragma once

#include <QComboBox>
#include <QWidget>

#include "app/screens/balance/latest_job.h"
#include "app/screens/setup/setup_session.h"
#include "app/widgets/label.h"
#include "core/analysis/balancing.h"

namespace lonestar {

/// "Quick game", and how hard the player likes a game to be.
class QuickGameControls : public QWidget {
    Q_OBJECT
public:
    explicit QuickGameControls(SetupSession& session);

    Difficulty difficulty() const { return difficulty_->currentData().value<Difficulty>(); }
    /// Makes a game at once, and evens it up in the background unless the player edits it first.
    void start();
    bool working() const { return !status_->text().isEmpty(); }

protected:
    void hideEvent(QHideEvent* /*event*/) override { stop(); }

private:
    void stop();

    SetupSession& session_;
    QComboBox* difficulty_ = new QComboBox;
    Label* status_ = (new Label({}, theme::Font::Body, &theme::Colours::accent))->elided();
    LatestJob job_;
};

}  // namespace lonestar
