#include "app/screens/balance/balance_bar.h"

#include <QGridLayout>
#include <QThread>

#include "app/words/simulation_words.h"
#include "core/storage/rule_tables.h"

namespace lonestar {

BalanceBar::BalanceBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Balance"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(count_, 0, 1);
    grid->addWidget(strip_, 1, 0, 1, 2);
    grid->addWidget(cause_, 2, 0, 1, 2);
    cause_->hide();
    grid->setColumnStretch(0, 1);

    // A burst of typing starts one run, and one core is left to the window.
    pause_.setSingleShot(true);
    pause_.setInterval(80);
    connect(&pause_, &QTimer::timeout, this, [this] {
        run_.start({.setup = wanted_,
                    .games = 2000,
                    .threads = std::max(1, QThread::idealThreadCount() - 1),
                    .patience = std::chrono::seconds(4)});
    });
    connect(&run_, &BalanceRun::advanced, this, &BalanceBar::showForecast);
    connect(&run_, &BalanceRun::failed, this, &BalanceBar::showReason);
}

void BalanceBar::setScenario(const Scenario& scenario) {
    follow([shared = std::make_shared<const Scenario>(scenario)] { return setupFor(*shared); });
}

void BalanceBar::setSetup(const SetupPtr& setup) {
    follow([setup] { return setup; });
}

void BalanceBar::follow(std::function<SetupPtr()> setup) {
    run_.stop();
    wanted_ = std::move(setup);
    strip_->setStale(true);
    if (!showsForecast_) headline_->setText(tr("Playing it out…"));
    headline_->setTone(&theme::Colours::muted);
    if (isVisible()) pause_.start();
}

void BalanceBar::showReason(const QString& reason) {
    pause_.stop();
    run_.stop();
    wanted_ = {};
    headline_->setText(reason);
    headline_->setTone(&theme::Colours::muted);
    showsForecast_ = false;
    count_->clear();
    cause_->hide();
    strip_->setShares({});
    setAccessibleDescription(reason);
}

void BalanceBar::showForecast(const Forecast& forecast) {
    const std::vector<Share> shares = BalanceWords::outcomes(forecast);
    headline_->setText(BalanceWords::headline(forecast));
    headline_->setTone(&theme::Colours::ink);
    const QString games = BalanceWords::games(forecast.result.games);
    count_->setText(forecast.setup->scenario->terrain.empty() ? tr("%1, no terrain").arg(games) : games);
    count_->setToolTip(plainToolTip(SimulationWords::policy(*forecast.setup, forecast.start)));
    strip_->setShares(shares);
    showsForecast_ = true;
    cause_->setText(forecast.stall ? SimulationWords::cause(*forecast.setup, *forecast.stall) : QString());
    cause_->setVisible(forecast.stall.has_value());
    QStringList spoken{headline_->text(), BalanceWords::spoken(shares)};
    if (forecast.stall) spoken.insert(1, cause_->text());
    setAccessibleDescription(spoken.join('\n'));
    if (forecast.complete) wanted_ = {};
}

void BalanceBar::showEvent(QShowEvent* /*event*/) {
    if (wanted_) pause_.start();
}

void BalanceBar::hideEvent(QHideEvent* /*event*/) {
    pause_.stop();
    run_.stop();
}

}  // namespace lonestar
