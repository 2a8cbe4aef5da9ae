#pragma once

#include <QTimer>
#include <QWidget>

#include "app/screens/balance/balance_run.h"
#include "app/screens/balance/charts.h"
#include "app/widgets/label.h"
#include "core/model/scenario.h"

namespace lonestar {

/// A scenario's chances at a glance. The games are played on other threads, so it never holds up an edit.
class BalanceBar : public QWidget {
    Q_OBJECT
public:
    explicit BalanceBar(QWidget* parent = nullptr);

    void setScenario(const Scenario& scenario);
    void setSetup(const SetupPtr& setup);
    /// Empties the bar and says why.
    void showReason(const QString& reason);

    QString text() const { return headline_->text(); }
    /// Whether it shows the last word on the latest scenario.
    bool settled() const { return !wanted_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow(std::function<SetupPtr()> setup);
    void showForecast(const Forecast& forecast);

    Label* headline_ = (new Label({}, theme::Font::Subheading))->elided();
    Label* count_ = (new Label({}, theme::Font::Small, &theme::Colours::muted))->elided();
    OutcomeStrip* strip_ = new OutcomeStrip;
    Label* cause_ = noteLabel();        ///< Of a game that stalls.
    std::function<SetupPtr()> wanted_;  ///< Empty once its games have been played.
    bool showsForecast_ = false;
    QTimer pause_;
    BalanceRun run_;
};

}  // namespace lonestar
