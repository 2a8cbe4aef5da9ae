#include "app/screens/rule_editor/rule_grid.h"

#include <QHash>
#include <algorithm>

#include "app/drawing/theme/theme.h"
#include "app/files/kept_house_rules.h"
#include "app/widgets/label.h"
#include "app/words/telling.h"

namespace lonestar {
namespace {

QStringList pathParts(const RuleCell& cell) { return QString::fromStdString(cell.path).split('.'); }

/// Descriptions and spellings are no rules, and the limits of a stat are the form's own.
bool isHouseMatter(const QStringList& parts) {
    return parts.front() != "stat" && parts.back() != "text" && parts.back() != "aliases" && parts.back() != "name" &&
           parts.back() != "usual" && parts.back() != "nouns" && parts.back() != "makers";
}

QString spelledOut(QString id) { return capitalised(id.replace('_', ' ').replace('-', ' ')); }

QString cellText(const RuleValue& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? RuleGrid::tr("yes") : RuleGrid::tr("no");
    if (const auto* number = std::get_if<double>(&value)) return QString::number(*number).replace('-', u'−');
    return QString::fromStdString(std::get<std::string>(value));
}

}  // namespace

std::vector<std::string> RuleGrid::tablesIn(const RuleData& data) {
    std::vector<std::string> tables;
    for (const RuleCell& cell : data.cells()) {
        const QStringList parts = pathParts(cell);
        const std::string table = parts.front().toStdString();
        if (isHouseMatter(parts) && std::ranges::find(tables, table) == tables.end()) tables.push_back(table);
    }
    return tables;
}

QString RuleGrid::titleOf(const std::string& table) {
    const QHash<QString, QString> titles{{"class", tr("Classes")},
                                         {"weapon", tr("Weapons")},
                                         {"area", tr("Wound boxes")},
                                         {"switch", tr("Switches")},
                                         {"band", tr("Distance bands and attitude dice")},
                                         {"acc", tr("ACC table")},
                                         {"note", tr("ACC notes")},
                                         {"npc", tr("NPC table")},
                                         {"attitude", tr("NPC attitude (d10)")},
                                         {"roll", tr("Rolls needed (d6)")},
                                         {"wander", tr("Wandering (d8)")},
                                         {"hit", tr("Hit table (d20)")},
                                         {"actions", tr("The action roll")},
                                         {"cost", tr("Action point costs")},
                                         {"move", tr("Movement")},
                                         {"shot", tr("Shooting modifiers")}};
    const QString id = QString::fromStdString(table);
    return titles.value(id, spelledOut(id));
}

void RuleGrid::show(const std::string& table, const RuleData& book, std::shared_ptr<const RuleData> inForce) {
    if (table == table_ && &book == book_) {
        inForce_ = std::move(inForce);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    table_ = table;
    book_ = &book;
    inForce_ = std::move(inForce);
    // `acc.CLASS.BAND.ATTITUDE` has a row for each class, as printed; any other has a column for its last part.
    rows_.clear();
    columns_.clear();
    for (const RuleCell& cell : book_->cells()) {
        const QStringList parts = pathParts(cell);
        if (parts.front().toStdString() != table_ || !isHouseMatter(parts)) continue;
        const qsizetype rowParts = parts.size() <= 4 ? 1 : parts.size() - 2;
        rows_ << parts.mid(1, rowParts).join('.');
        columns_ << parts.mid(1 + rowParts).join('.');
    }
    rows_.removeDuplicates();
    columns_.removeDuplicates();
    endResetModel();
}

const RuleCell* RuleGrid::cellAt(const QModelIndex& index) const {
    if (!index.isValid()) return nullptr;
    QStringList parts{QString::fromStdString(table_), rows_[index.row()], columns_[index.column()]};
    parts.removeAll(QString());
    return inForce_->find(parts.join('.').toStdString());
}

QString RuleGrid::describe(const QModelIndex& index) const {
    const RuleCell* cell = cellAt(index);
    if (cell == nullptr) return {};
    const RuleCell& printed = *book_->find(cell->path);
    QStringList sentences{
        QString::fromStdString(inForce_->text(table_ + '.' + rows_[index.row()].toStdString() + ".text"))};
    if (cell->least < cell->most) sentences << tr("From %1 to %2.").arg(cellText(cell->least), cellText(cell->most));
    if (cell->value != printed.value) sentences << tr("Your house rule.");
    sentences << (printed.ours ? tr("Ours, since the rule text has none: %1.") : tr("The rule text: %1."))
                     .arg(cellText(printed.value));
    return sentences.join(' ').trimmed();
}

int RuleGrid::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RuleGrid::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant RuleGrid::data(const QModelIndex& index, int role) const {
    const RuleCell* cell = cellAt(index);
    const theme::Colours& colours = theme::colours();
    if (cell == nullptr) return role == Qt::BackgroundRole ? colours.window : QVariant();
    const bool changed = cell->value != book_->find(cell->path)->value;
    const bool* on = std::get_if<bool>(&cell->value);
    switch (role) {
    case Qt::DisplayRole: return cellText(cell->value) + (changed ? " ✎" : (cell->ours ? " *" : ""));
    case Qt::EditRole: return variantOf(cell->value);
    case Qt::CheckStateRole: return on != nullptr ? QVariant(*on ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole: return on != nullptr ? QVariant() : QVariant(Qt::AlignCenter);
    case Qt::FontRole: return theme::font(changed ? theme::Font::Strong : theme::Font::Body);
    case Qt::ForegroundRole: return changed ? colours.accent : colours.ink;
    case Qt::ToolTipRole: return plainToolTip(describe(index));
    case Qt::AccessibleDescriptionRole: return describe(index);
    default: return {};
    }
}

QVariant RuleGrid::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::FontRole) return theme::font(theme::Font::Small);
    if (role != Qt::DisplayRole) return {};
    const bool across = orientation == Qt::Horizontal;
    const QString id = (across ? columns_ : rows_).value(section);
    if (id.isEmpty()) return tr("Value");
    const std::string name = across ? "" : inForce_->text(table_ + '.' + id.toStdString() + ".name");
    if (!name.empty()) return QString::fromStdString(name);
    QStringList parts = id.split('.');
    // A wide table keeps to initials under its headings, as the printed one does.
    if (across && parts.size() > 1 && columns_.size() > 10) parts.back().truncate(3);
    for (QString& part : parts) part = spelledOut(part);
    return parts.join(across ? "\n" : " · ");
}

Qt::ItemFlags RuleGrid::flags(const QModelIndex& index) const {
    const RuleCell* cell = cellAt(index);
    if (cell == nullptr) return Qt::ItemIsEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (std::holds_alternative<bool>(cell->value) ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RuleGrid::setData(const QModelIndex& index, const QVariant& value, int role) {
    const RuleCell* cell = cellAt(index);
    if (cell == nullptr) return false;
    const RuleValue typed =
        role == Qt::CheckStateRole ? RuleValue(value.toInt() == Qt::Checked) : valueLike(cell->value, value);
    if (typed != cell->value) Q_EMIT cellEdited(std::string(cell->path), typed);
    return true;
}

}  // namespace lonestar
