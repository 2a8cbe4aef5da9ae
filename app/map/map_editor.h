#pragma once

#include <QWidget>

#include "core/model/scenario.h"

namespace lonestar {

/// Edits a scenario's table: its terrain, picture, places and routes, and where the figures start.
class MapEditor : public QWidget {
    Q_OBJECT
public:
    explicit MapEditor(QWidget* parent = nullptr);

    void setScenario(const Scenario& scenario);

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    Scenario scenario_;
};

}  // namespace lonestar
