#pragma once

#include <QWidget>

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

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    Scenario scenario_;
    SetupPtr setup_;
    State state_;
};

}  // namespace lonestar
