#include "app/screens/play/roster_view.h"

#include <QDropEvent>
#include <QScopedValueRollback>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/roster_delegate.h"
#include "app/widgets/buttons.h"
#include "app/widgets/panel.h"

namespace lonestar {

RosterView::RosterView(Document& document, QWidget* parent)
    : QListView(parent),
      document_(document),
      delegate_(new RosterDelegate(model_, this)),
      resolve_(new PrimaryButton(tr("Resolve"), viewport())) {
    setModel(&model_);
    setItemDelegate(delegate_);
    setAccessibleName(tr("Figures in initiative order"));
    layBare(*this);
    setUniformItemSizes(true);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    resolve_->setObjectName("resolve");
    resolve_->setAccessibleName(tr("Resolve"));
    resolve_->setFocusPolicy(Qt::NoFocus);
    connect(resolve_, &QPushButton::clicked, this, &RosterView::resolveRequested);
    connect(&document, &Document::selectionChanged, this, &RosterView::showSelection);
}

void RosterView::refresh() {
    const PlayerView& game = document_.view();
    {
        const QScopedValueRollback guard(following_, true);
        model_.follow(game);
    }
    setDragDropMode(Preferences::instance().hideUndrawnCards() ? NoDragDrop : InternalMove);
    showSelection();
    placeButton();
    if (std::exchange(lastActor_, game.actor()) != game.actor())
        scrollTo(model_.indexOf(game.actor()), PositionAtCenter);
}

void RosterView::showSelection() {
    const QScopedValueRollback guard(following_, true);
    selectionModel()->setCurrentIndex(model_.indexOf(document_.selected()), QItemSelectionModel::ClearAndSelect);
}

void RosterView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!following_ && current.isValid()) document_.select(model_.rows()[current.row()].figure);
}

void RosterView::updateGeometries() {
    QListView::updateGeometries();
    placeButton();
}

void RosterView::placeButton() {
    if (delegate_->fitInto(height())) scheduleDelayedItemsLayout();
    const PlayerView& game = document_.view();
    const QModelIndex acting = model_.indexOf(game.actor());
    // On the player's own turn there is nothing to resolve.
    const bool shown = acting.isValid() && game.question() && game.state()[game.actor()].control != Control::Human;
    // Beside the map the roster is narrow, and the name needs the room.
    resolve_->setText(width() < theme::scaled(250) ? QStringLiteral("▶") : tr("Resolve"));
    delegate_->setButtonWidth(shown ? resolve_->sizeHint().width() : 0);
    resolve_->setVisible(shown);
    if (shown) resolve_->setGeometry(delegate_->buttonRect(visualRect(acting)));
}

void RosterView::dropEvent(QDropEvent* event) {
    const QPoint spot = event->position().toPoint();
    const QModelIndex under = indexAt(spot);
    const int row = under.isValid() ? under.row() + (spot.y() > visualRect(under).center().y()) : model_.rowCount();
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    Q_EMIT moveRequested(document_.selected(), row < model_.rowCount() ? model_.rows()[row].figure : nobody);
}

void RosterView::keyPressEvent(QKeyEvent* event) {
    // Enter and the keypad belong to the question; the list would take them for a search.
    if (event->text().isEmpty()) return QListView::keyPressEvent(event);
    event->ignore();
}

}  // namespace lonestar
