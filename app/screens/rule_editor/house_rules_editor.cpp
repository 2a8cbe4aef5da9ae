#include "app/screens/rule_editor/house_rules_editor.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QSignalBlocker>
#include <QStyledItemDelegate>

#include "app/files/kept_house_rules.h"
#include "app/files/preferences.h"
#include "app/widgets/boxes.h"
#include "app/widgets/number_spin_box.h"
#include "app/widgets/panel.h"
#include "app/words/errors.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

class HouseRuleBox : public DecimalSpinBox {
public:
    using DecimalSpinBox::DecimalSpinBox;

    QString textFromValue(double value) const override { return QString::number(value); }
};

class RuleCellDelegate : public QStyledItemDelegate {
public:
    explicit RuleCellDelegate(RuleGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(theme::scaled(14), 0);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const RuleCell& cell = *grid_->cellAt(index);
        if (!cell.choices.empty()) {
            auto* box = new QComboBox(parent);
            for (const std::string& choice : cell.choices) box->addItem(QString::fromStdString(choice));
            auto* self = const_cast<RuleCellDelegate*>(this);
            connect(box, &QComboBox::activated, self, [self, box] { Q_EMIT self->commitData(box); });
            return box;
        }
        if (!std::holds_alternative<double>(cell.value))
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new HouseRuleBox(parent);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setAlignment(Qt::AlignCenter);
        // Wider than the cell's limits, so that a number beyond them, or a fraction in a whole one, is refused with its
        // reason and not cut short.
        box->setRange(-9999, 9999);
        return box;
    }

private:
    RuleGrid* grid_;
};

}  // namespace

HouseRulesEditor::HouseRulesEditor(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("House rules"));
    auto* tables = new Panel(tr("Tables"));
    followPreferences(tables, [tables] { tables->setFixedWidth(theme::scaled(290)); });
    list_->setAccessibleName(tr("Tables"));
    layBare(*list_);
    addTo(tables->column(), {{list_, 1}, keep_, useKept_});
    rowIn(this, {tables, {makeGridPanel(), 1}}, theme::gap);

    connect(list_, &QListWidget::currentRowChanged, this, &HouseRulesEditor::showGrid);
    connect(grid_, &RuleGrid::cellEdited, this, [this](const std::string& path, const RuleValue& value) {
        HouseRules house = scenario_.house;
        house[path] = value;
        if (value == book_->find(path)->value) house.erase(path);
        adopt(house, tr("change a house rule"));
    });
    connect(resetCells_, &QPushButton::clicked, this, &HouseRulesEditor::resetSelection);
    connect(resetAll_, &QPushButton::clicked, this, [this] {
        // The classes' names are house rules too, but they belong to the story and do not show here.
        HouseRules names = scenario_.house;
        std::erase_if(names, [](const auto& rule) { return !rule.first.ends_with(".name"); });
        adopt(names, tr("reset the house rules"));
    });
    connect(keep_, &QPushButton::clicked, this, [this] {
        keepHouseRules(scenario_.rules, scenario_.house);
        showTables();
        banner_->showHint(scenario_.house.empty() ? tr("Later games go back to the rule text.")
                                                  : tr("Kept. Each briefing for this rule set now offers them."));
    });
    connect(useKept_, &QPushButton::clicked, this, [this] {
        HouseRules house = keptHouseRules(scenario_.rules);
        house.insert(scenario_.house.begin(), scenario_.house.end());
        adopt(house, tr("use the kept house rules"));
    });
}

QWidget* HouseRulesEditor::makeGridPanel() {
    view_->setModel(grid_);
    view_->setAccessibleName(tr("Table cells"));
    view_->setItemDelegate(new RuleCellDelegate(grid_));
    view_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    view_->setTabKeyNavigation(false);
    view_->setCornerButtonEnabled(false);
    view_->setFrameShape(QFrame::NoFrame);
    view_->viewport()->setAutoFillBackground(false);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->verticalHeader()->setHighlightSections(false);
    followPreferences(view_, [this] { view_->horizontalHeader()->setMinimumSectionSize(theme::scaled(52)); });
    view_->addAction(tr("Reset"), QKeySequence::Delete, this, &HouseRulesEditor::resetSelection)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) { help_->setText(grid_->describe(index)); });

    Label* marks =
        noteLabel(tr("Type over any cell. ✎ marks a house rule, and * a value of ours that the rule text lacks. The "
                     "tables give distances in inches."));
    auto* heading = rowOf({{title_, 1}, resetCells_, resetAll_});
    auto* panel = new Panel;
    addTo(panel->column(), {heading, marks, {view_, 1, Qt::AlignTop | Qt::AlignLeft}, banner_, help_});
    return panel;
}

void HouseRulesEditor::setScenario(const Scenario& scenario) {
    scenario_ = scenario;
    banner_->hide();
    try {
        book_ = &shippedTables(ruleSetNamed(scenario_.rules));
    } catch (const InputError& error) {
        setEnabled(false);
        return banner_->showError(worded(error));
    }
    setEnabled(true);
    scenario_.house = book_->spelledExactly(scenario_.house);
    try {
        inForce_ = sampleSetup(scenario_.rules, scenario_.house)->data;
    } catch (const InputError& error) {
        inForce_ = sampleSetup(scenario_.rules, {})->data;
        banner_->showError(worded(error));
        const std::string path = error.path().parts().empty() ? "" : error.path().parts().back().key;
        if (scenario_.house.contains(path)) {
            banner_->addButton(tr("Drop that house rule"), [this, path] {
                Scenario mended = scenario_;
                mended.house.erase(path);
                setScenario(mended);
                Q_EMIT edited(scenario_, tr("drop a house rule"));
            });
        }
    }
    showTables();
}

void HouseRulesEditor::adopt(HouseRules house, const QString& label) {
    if (house == scenario_.house) return;
    try {
        inForce_ = sampleSetup(scenario_.rules, house)->data;
    } catch (const InputError& error) {
        return banner_->showError(worded(error));
    }
    banner_->hide();
    scenario_.house = std::move(house);
    showTables();
    Q_EMIT edited(scenario_, label);
}

void HouseRulesEditor::resetSelection() {
    HouseRules house = scenario_.house;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        if (const RuleCell* cell = grid_->cellAt(index)) house.erase(cell->path);
    }
    adopt(house, tr("reset house rules"));
}

void HouseRulesEditor::showTables() {
    const QSignalBlocker blocker(list_);
    const int row = list_->currentRow();
    tables_ = RuleGrid::tablesIn(*book_);
    while (list_->count() > std::ssize(tables_)) delete list_->takeItem(0);
    for (int index = 0; index < std::ssize(tables_); ++index) {
        if (index == list_->count()) list_->addItem(QString());
        list_->item(index)->setText(RuleGrid::titleOf(tables_[index]) +
                                    (inForce_->overridden(tables_[index]) ? " ✎" : ""));
    }
    list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
    const HouseRules kept = keptHouseRules(scenario_.rules);
    resetCells_->setEnabled(!scenario_.house.empty());
    resetAll_->setEnabled(!scenario_.house.empty());
    keep_->setEnabled(kept != scenario_.house);
    keep_->setText(scenario_.house.empty() && !kept.empty() ? tr("Forget the kept rules") : tr("Keep for later games"));
    useKept_->setEnabled(!kept.empty() && kept != scenario_.house);
    showGrid();
}

void HouseRulesEditor::showGrid() {
    const std::string& table = tables_.at(std::max(list_->currentRow(), 0));
    title_->setText(RuleGrid::titleOf(table));
    grid_->show(table, *book_, inForce_);
    view_->resizeColumnsToContents();
    view_->updateGeometry();
    help_->setText(grid_->describe(view_->currentIndex()));
}

}  // namespace lonestar
