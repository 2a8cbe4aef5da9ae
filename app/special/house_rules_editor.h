#pragma once

#include <QWidget>

#include "core/model/scenario.h"

namespace lonestar {

/// The rule set's tables, with the scenario's house rules in them.
class HouseRulesEditor : public QWidget {
    Q_OBJECT
public:
    explicit HouseRulesEditor(QWidget* parent = nullptr) : QWidget(parent) {}

    void setScenario(const Scenario& scenario) { scenario_ = scenario; }

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    Scenario scenario_;
};

}  // namespace lonestar
