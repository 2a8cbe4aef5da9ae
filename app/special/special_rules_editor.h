#pragma once

#include <QWidget>

#include "core/model/scenario.h"

namespace lonestar {

/// Forms for a scenario's special rules, places, plans and options.
class SpecialRulesEditor : public QWidget {
    Q_OBJECT
public:
    explicit SpecialRulesEditor(QWidget* parent = nullptr) : QWidget(parent) {}

    void setScenario(const Scenario& scenario) { scenario_ = scenario; }

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    Scenario scenario_;
};

}  // namespace lonestar
