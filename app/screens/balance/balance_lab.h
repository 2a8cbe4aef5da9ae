#pragma once

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QWidget>

#include "app/screens/balance/balance_run.h"
#include "app/screens/balance/charts.h"
#include "app/screens/balance/even_panel.h"
#include "app/screens/balance/fall_map.h"
#include "app/widgets/label.h"
#include "core/analysis/balancing.h"
#include "core/model/scenario.h"
#include "core/model/setup.h"

namespace lonestar {

/// Plays a game thousands of times and shows how it tends to go. It needs a page's width, and works only while shown.
class BalanceLab : public QWidget {
    Q_OBJECT
public:
    explicit BalanceLab(QWidget* parent = nullptr);

    /// From the first round, with "Even it up".
    void setScenario(const Scenario& scenario);
    /// The chances from here. The state must be one between two steps.
    void setPosition(SetupPtr setup, const State& state);
    void evenItUp(Difficulty difficulty) { even_->search(difficulty); }

    QString headline() const { return headline_->text(); }
    bool running() const { return running_; }

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeHeader();
    void restart();
    void setRunning(bool running);
    void showForecast(const Forecast& forecast);
    void showReason(const QString& reason);

    SetupPtr setup_;
    std::optional<State> position_;
    bool running_ = false;
    bool wanted_ = false;  ///< A run is due as soon as the lab shows.

    Label* headline_ = (new Label({}, theme::Font::Title))->wrapped();
    Label* method_ = noteLabel();
    QComboBox* games_ = new QComboBox;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* runButton_ = new QPushButton;
    ShareChart* outcomes_ = new ShareChart(tr("Who wins"));
    Label* lengthNote_ = noteLabel();
    LengthChart* lengths_ = new LengthChart(tr("How long it lasts"));
    FallMap* falls_ = new FallMap(tr("Where figures fall"));
    ShareChart* survival_ = new ShareChart(tr("Who survives"));
    EvenPanel* even_ = new EvenPanel;
    QWidget* results_ = new QWidget;
    BalanceRun run_;
};

}  // namespace lonestar
