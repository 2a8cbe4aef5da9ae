#pragma once

#include <QAbstractTableModel>
#include <QStringList>
#include <memory>
#include <vector>

#include "core/model/rule_data.h"

namespace lonestar {

/// One of a rule set's tables as a grid, laid out from its cells' paths.
class RuleGrid : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The tables that have cells worth editing, by the first part of their paths.
    static std::vector<std::string> tablesIn(const RuleData& data);
    static QString titleOf(const std::string& table);

    /// `book` is the tables without house rules, and `inForce` the same cells with them and with their limits.
    void show(const std::string& table, const RuleData& book, std::shared_ptr<const RuleData> inForce);
    /// Null where a row has no such cell.
    const RuleCell* cellAt(const QModelIndex& index) const;
    /// What the cell may hold, what the book says, and whose number it is.
    QString describe(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// The grid changes only when it is shown new tables.
    void cellEdited(const std::string& path, const lonestar::RuleValue& value);

private:
    std::string table_;
    const RuleData* book_ = nullptr;
    std::shared_ptr<const RuleData> inForce_;
    QStringList rows_;
    QStringList columns_;
};

}  // namespace lonestar
