#include "app/screens/balance/balance_lab.h"

#include <QGridLayout>

#include "app/widgets/boxes.h"
#include "app/words/errors.h"
#include "app/words/simulation_words.h"
#include "core/analysis/simulation.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

Panel* chartPanel(const QString& caption, QWidget* note, QWidget* chart) {
    auto* panel = new Panel(caption);
    panel->column()->setSpacing(4);
    addTo(panel->column(), {note, spacer(2), {chart, 1}});
    return panel;
}

/// A long list of shares is scrolled by the keyboard too.
QScrollArea* scrollingChart(ShareChart* chart) {
    QScrollArea* area = scrolling(chart);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(chart->accessibleName());
    return area;
}

}  // namespace

BalanceLab::BalanceLab(QWidget* parent) : QWidget(parent) {
    Panel* outcomes =
        chartPanel(tr("Who wins"), noteLabel(tr("Each share with its 95 % interval.")), scrollingChart(outcomes_));
    Panel* falls = chartPanel(tr("Where figures fall"), noteLabel(tr("The darker the stain, the more often.")), falls_);
    Panel* survival =
        chartPanel(tr("Who survives"), noteLabel(tr("Those who flee count as alive.")), scrollingChart(survival_));
    auto* left = columnOf({{outcomes, 4}, {even_, 6}}, theme::gap);
    auto* middle = columnOf({{falls, 7}, {chartPanel(tr("How long it lasts"), lengthNote_, lengths_), 3}}, theme::gap);
    rowIn(results_, {{left, 10}, {middle, 11}, {survival, 7}}, theme::gap);

    auto* contents = new QWidget;
    columnIn(contents, {makeHeader(), {results_, 1}, slack()}, theme::gap);
    columnIn(this, {scrolling(contents)});

    connect(&run_, &BalanceRun::advanced, this, &BalanceLab::showForecast);
    connect(&run_, &BalanceRun::failed, this, &BalanceLab::showReason);
    connect(even_, &EvenPanel::chosen, this, [this](const Scenario& scenario) {
        setScenario(scenario);
        Q_EMIT edited(scenario, tr("even it up"));
    });
    setRunning(false);
}

QWidget* BalanceLab::makeHeader() {
    for (const int count : {1'000, 10'000, 100'000}) games_->addItem(BalanceWords::games(count), count);
    games_->setCurrentIndex(1);
    games_->setAccessibleName(tr("Games to play"));
    connect(games_, &QComboBox::activated, this, &BalanceLab::restart);
    progress_->setAccessibleName(tr("Games played"));
    progress_->setFormat({});
    progress_->setFixedHeight(8);
    connect(runButton_, &QPushButton::clicked, this, [this] {
        if (!running_) return restart();
        run_.stop();
        wanted_ = false;
        setRunning(false);
        if (progress_->value() == 0) showReason(tr("Cancelled"));
    });
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(games_, 0, 1);
    grid->addWidget(runButton_, 0, 2);
    grid->addWidget(method_, 1, 0);
    grid->addWidget(progress_, 1, 1, 1, 2);
    grid->setColumnStretch(0, 1);
    auto* header = new Panel;
    header->column()->setContentsMargins(18, 8, 18, 10);
    header->column()->addLayout(grid);
    return header;
}

void BalanceLab::setScenario(const Scenario& scenario) {
    position_.reset();
    even_->show();
    try {
        setup_ = setupFor(scenario);
    } catch (const InputError& error) {
        setup_ = nullptr;
        showReason(worded(error));
    }
    even_->setSetup(setup_);
    restart();
}

void BalanceLab::setPosition(SetupPtr setup, const State& state) {
    setup_ = std::move(setup);
    position_ = state;
    even_->hide();
    restart();
}

void BalanceLab::restart() {
    run_.stop();
    wanted_ = setup_ != nullptr;
    setRunning(wanted_ && isVisible());
    if (!running_) return;
    const int games = games_->currentData().toInt();
    headline_->setText(tr("Playing it out…"));
    progress_->setRange(0, games);
    progress_->setValue(0);
    run_.start({.setup = [setup = setup_] { return setup; }, .start = position_, .games = games});
}

void BalanceLab::setRunning(bool running) {
    running_ = running;
    runButton_->setText(running ? tr("Cancel") : tr("Run again"));
    runButton_->setEnabled(setup_ != nullptr);
    progress_->setVisible(running);
}

void BalanceLab::showForecast(const Forecast& forecast) {
    const SimulationResult& result = forecast.result;
    const QString games = BalanceWords::games(result.games);
    QStringList method{position_ ? tr("%1 from round %2.").arg(games).arg(std::max(position_->round, 1))
                       : forecast.setup->scenario->terrain.empty() ? tr("%1 on a table with no terrain.").arg(games)
                                                                   : tr("%1 on the scenario’s map.").arg(games)};
    if (position_ && !position_->onMap) method << tr("Positions are estimates from the ranges that you gave.");
    if (playerSide(forecast.start) != none) method << SimulationWords::policy(*forecast.setup, forecast.start);
    if (forecast.stall) method.prepend(SimulationWords::cause(*forecast.setup, *forecast.stall));
    headline_->setText(BalanceWords::headline(forecast));
    method_->setText(method.join(' '));
    progress_->setValue(static_cast<int>(result.games));

    outcomes_->setShares(BalanceWords::outcomes(forecast, BalanceWords::MarginalWins::Apart));
    survival_->setShares(BalanceWords::survival(forecast));
    lengths_->setResult(result);
    lengthNote_->setText(result.unfinished == result.games
                             ? tr("No game ended within %1 rounds.").arg(SimulationRequest().roundLimit)
                             : tr("Half are over by round %1, and nine in ten by round %2.")
                                   .arg(result.roundsAt(0.5))
                                   .arg(result.roundsAt(0.9)));
    falls_->setForecast(forecast);
    results_->show();
    if (!forecast.complete) return;
    wanted_ = false;
    setRunning(false);
}

void BalanceLab::showReason(const QString& reason) {
    wanted_ = false;
    setRunning(false);
    headline_->setText(tr("No games have been played"));
    method_->setText(reason);
    results_->hide();
}

void BalanceLab::showEvent(QShowEvent* /*event*/) {
    if (wanted_) restart();
}

void BalanceLab::hideEvent(QHideEvent* /*event*/) {
    run_.stop();
    setRunning(false);
}

}  // namespace lonestar
