#pragma once

#include <QWidget>

#include "core/model/scenario.h"

namespace lonestar {

/// Forms for a scenario's victory conditions.
class VictoryEditor : public QWidget {
    Q_OBJECT
public:
    explicit VictoryEditor(QWidget* parent = nullptr) : QWidget(parent) {}

    void setScenario(const Scenario& scenario) { scenario_ = scenario; }

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    Scenario scenario_;
};

}  // namespace lonestar
