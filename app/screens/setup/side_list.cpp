#include "app/screens/setup/side_list.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <algorithm>

#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "app/screens/setup/figure_card.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"

namespace lonestar {

class SideList::Model : public QAbstractListModel {
public:
    Model(RosterCommands& commands, SideId side, QObject* parent)
        : QAbstractListModel(parent), commands_(commands), side_(side) {}

    void refresh() {
        const int count = static_cast<int>(commands_.session.scenario().sides[side_].figures.size());
        if (count == count_) {
            if (count > 0) Q_EMIT dataChanged(index(0), index(count - 1));
        } else if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        } else {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }

    QVariant data(const QModelIndex& index, int role) const override {
        const SetupSession& session = commands_.session;
        const Berth berth{side_, index.row()};
        // The view may ask about rows that have gone before it hears that they have.
        const std::vector<SideEntry>& sides = session.scenario().sides;
        if (!index.isValid() || side_ >= std::ssize(sides) || berth.index >= std::ssize(sides[side_].figures))
            return {};
        if (role == Qt::DisplayRole) return QString::fromStdString(session.lineup()[berth].label);
        if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) return {};
        QStringList lines{QString::fromStdString(session.lineup()[berth].label), FigureCard::summary(session, berth),
                          FigureCard::start(session, berth),
                          QString::fromStdString(figureAt(session.scenario(), berth).note)};
        lines.removeAll({});
        return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.mid(1).join(". ");
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    QStringList mimeTypes() const override { return {posseMimeType, "text/plain"}; }

    QMimeData* mimeData(const QModelIndexList& /*indexes*/) const override {
        QMimeData* data = commands_.mimeDataOf(commands_.session.selection().berths);
        data->setProperty(fromRoster, true);
        return data;
    }

    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override {
        return !data->hasUrls() && QAbstractListModel::canDropMimeData(data, action, row, column, parent);
    }

    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int /*column*/,
                      const QModelIndex& /*parent*/) override {
        const Berth to{side_, row < 0 ? none : row};
        if (action == Qt::MoveAction && data->property(fromRoster).toBool()) {
            commands_.move(to);
        } else {
            commands_.insert(*data, to);
        }
        return true;
    }

private:
    /// Marks a drag of this session's chosen figures. It does not reach other programs.
    static constexpr auto fromRoster = "fromRoster";

    RosterCommands& commands_;
    SideId side_;
    int count_ = 0;
};

SideList::SideList(RosterCommands& commands, SideId side)
    : session_(commands.session), side_(side), model_(new Model(commands, side, this)) {
    const QScopedValueRollback guard(refreshing_, true);  // A new model reports a change of selection.
    setModel(model_);
    setItemDelegate(new FigureCard(session_, side, this));
    layBare(*this);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions(commands.listActions());
    connect(this, &QListView::activated, &commands.rename, &QAction::trigger);
    followPreferences(this, [this] { scheduleDelayedItemsLayout(); });
}

void SideList::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    model_->refresh();
    setAccessibleName(tr("Figures of %1").arg(QString::fromStdString(session_.scenario().sides[side_].name)));
    QItemSelection chosen;
    for (const Berth berth : session_.selection().berths) {
        if (berth.side == side_) chosen.select(model_->index(berth.index), model_->index(berth.index));
    }
    QModelIndexList shown = selectedIndexes();
    std::sort(shown.begin(), shown.end());
    if (shown == chosen.indexes()) return;
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
    if (chosen.isEmpty()) return;
    selectionModel()->setCurrentIndex(chosen.last().topLeft(), QItemSelectionModel::NoUpdate);
    scrollTo(currentIndex());
}

void SideList::tellSelection() {
    Selection selection{side_};
    for (const QModelIndex& index : selectedIndexes()) selection.berths.push_back({side_, index.row()});
    std::ranges::sort(selection.berths);
    session_.select(std::move(selection));
}

void SideList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!refreshing_) tellSelection();
}

bool SideList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return QListView::event(event);
    // The list's keys come before the window's, where F2 means something else.
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    for (QAction* action : actions()) {
        if (!action->isEnabled() || action->shortcut() != keys) continue;
        event->accept();
        if (event->type() == QEvent::KeyPress) action->trigger();
        return true;
    }
    return QListView::event(event);
}

void SideList::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    tellSelection();
}

void SideList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model_->rowCount({}) > 0) return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(viewport()->rect()).adjusted(1, 3, -1, -1);
    painter.setPen(QPen(theme::mix(theme::colours().line, theme::colours().muted, 0.4), 1, Qt::DashLine));
    painter.drawRoundedRect(box, theme::radius, theme::radius);
    painter.setPen(theme::colours().muted);
    painter.setFont(theme::font(theme::Font::Small));
    painter.drawText(
        box.adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
        tr("Nobody yet.\n\nType a name above: “Bandit x3” adds three. Or paste rows from a spreadsheet, or "
           "drag figures here."));
}

}  // namespace lonestar
