#pragma once

#include <QWidget>
#include <memory>

#include "core/model/scenario.h"

class QListWidget;
class QPushButton;
class QTableView;

namespace lonestar {

class Banner;
class Label;
class RuleGrid;

/// The rule set's tables, with the scenario's house rules in them.
class HouseRulesEditor : public QWidget {
    Q_OBJECT
public:
    explicit HouseRulesEditor(QWidget* parent = nullptr);

    void setScenario(const Scenario& scenario);

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    QWidget* makeTablesPanel();
    QWidget* makeGridPanel();
    void adopt(HouseRules house, const QString& label);
    void resetSelection();
    void showTables();
    void showGrid();

    Scenario scenario_;
    const RuleData* book_ = nullptr;
    std::shared_ptr<const RuleData> inForce_;
    std::vector<std::string> tables_;

    QListWidget* list_;
    RuleGrid* grid_;
    QTableView* view_;
    Label* title_;
    Label* help_;
    Banner* banner_;
    QPushButton* resetCells_;
    QPushButton* resetAll_;
    QPushButton* keep_;
    QPushButton* useKept_;
};

}  // namespace lonestar
