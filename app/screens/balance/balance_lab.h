#pragma once

#include <QWidget>

#include "app/screens/balance/balance_run.h"
#include "core/analysis/balancing.h"
#include "core/model/scenario.h"
#include "core/model/setup.h"

class QComboBox;
class QProgressBar;
class QPushButton;

namespace lonestar {

class EvenPanel;
class FallMap;
class Label;
class LengthChart;
class ShareChart;

/// Plays a game thousands of times and shows how it tends to go. It needs a page's width, and works only while shown.
class BalanceLab : public QWidget {
    Q_OBJECT
public:
    explicit BalanceLab(QWidget* parent = nullptr);

    /// From the first round, with "Even it up".
    void setScenario(const Scenario& scenario);
    /// The chances from here. The state must be one between two steps.
    void setPosition(SetupPtr setup, const State& state);
    void evenItUp(Difficulty difficulty);

    QString headline() const;
    bool running() const { return running_; }

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeResults();
    void restart();
    void setRunning(bool running);
    void showForecast(const Forecast& forecast);
    void showReason(const QString& reason);

    SetupPtr setup_;
    std::optional<State> position_;
    bool running_ = false;
    bool wanted_ = false;  ///< A run is due as soon as the lab shows.

    Label* headline_;
    Label* method_;
    QComboBox* games_;
    QProgressBar* progress_;
    QPushButton* runButton_;
    ShareChart* outcomes_;
    Label* lengthNote_;
    LengthChart* lengths_;
    FallMap* falls_;
    ShareChart* survival_;
    EvenPanel* even_;
    QWidget* results_ = nullptr;
    BalanceRun run_;
};

}  // namespace lonestar
