#include "app/balance/balance_lab.h"

namespace lonestar {

BalanceLab::BalanceLab(QWidget* parent) : QWidget(parent) {}

void BalanceLab::setScenario(const Scenario& scenario) { scenario_ = scenario; }

void BalanceLab::setPosition(SetupPtr setup, const State& state) {
    setup_ = std::move(setup);
    state_ = state;
}

}  // namespace lonestar
