#pragma once

#include <QWidget>

#include "core/model/scenario.h"

namespace lonestar {

/// A scenario's chances at a glance. The games are played on other threads, so it never holds up an edit.
class BalanceBar : public QWidget {
    Q_OBJECT
public:
    explicit BalanceBar(QWidget* parent = nullptr);

    void setScenario(const Scenario& scenario);

private:
    Scenario scenario_;
};

}  // namespace lonestar
