#pragma once

#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QWidget>
#include <memory>

#include "app/screens/rule_editor/rule_grid.h"
#include "app/widgets/banner.h"
#include "app/widgets/label.h"
#include "core/model/scenario.h"

namespace lonestar {

/// The rule set's tables, with the scenario's house rules in them.
class HouseRulesEditor : public QWidget {
    Q_OBJECT
public:
    explicit HouseRulesEditor(QWidget* parent = nullptr);

    void setScenario(const Scenario& scenario);

Q_SIGNALS:
    void edited(const lonestar::Scenario& scenario, const QString& undoLabel);

private:
    QWidget* makeGridPanel();
    void adopt(HouseRules house, const QString& label);
    void resetSelection();
    void showTables();
    void showGrid();

    Scenario scenario_;
    const RuleData* book_ = nullptr;
    std::shared_ptr<const RuleData> inForce_;
    std::vector<std::string> tables_;

    QListWidget* list_ = new QListWidget;
    RuleGrid* grid_ = new RuleGrid(this);
    QTableView* view_ = new QTableView;
    Label* title_ = new Label({}, theme::Font::Heading);
    Label* help_ = noteLabel();
    Banner* banner_ = new Banner;
    QPushButton* resetCells_ = new QPushButton(tr("Reset selected cells"));
    QPushButton* resetAll_ = new QPushButton(tr("Reset every table"));
    QPushButton* keep_ = new QPushButton(tr("Keep for later games"));
    QPushButton* useKept_ = new QPushButton(tr("Use the kept rules"));
};

}  // namespace lonestar
