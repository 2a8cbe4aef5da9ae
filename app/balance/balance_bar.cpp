#include "app/balance/balance_bar.h"

namespace lonestar {

BalanceBar::BalanceBar(QWidget* parent) : QWidget(parent) {}

void BalanceBar::setScenario(const Scenario& scenario) { scenario_ = scenario; }

}  // namespace lonestar
