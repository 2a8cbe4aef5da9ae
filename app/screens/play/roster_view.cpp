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
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    resolve_->setObjectName("resolve");
    resolve_->setAccessibleName(tr("Resolve"));
    resolve_->setFocusPolicy(Qt::NoFocus);
    connect(resolve_, &QPushButton::clicked, this, &RosterView::resolveRequested);
    connect(&document, &Document::selectionChanged, this, &RosterView::showSelection);
    connect(&Preferences::instance(), &Preferences::changed, this, [this] {
        delegate_->forgetSizes();
        arrangeRows();
    });
}

void RosterView::refresh() {
    const PlayerView& game = document_.view();
    {
        const QScopedValueRollback guard(following_, true);
        model_.follow(game);
    }
    setDragDropMode(Preferences::instance().hideUndrawnCards() ? NoDragDrop : InternalMove);
    arrangeRows();
    showSelection();
    if (std::exchange(lastActor_, game.actor()) != game.actor())
        scrollTo(model_.indexOf(game.actor()), PositionAtCenter);
}

void RosterView::showSelection() {
    const QScopedValueRollback guard(following_, true);
    const QModelIndex selected = model_.indexOf(document_.selected());
    // The list must not follow a man who has just been killed to its foot, away from whoever is acting.
    setAutoScroll(!selected.isValid() || !model_.rows()[selected.row()].sunk);
    selectionModel()->setCurrentIndex(selected, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
}

void RosterView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!following_ && current.isValid()) document_.select(model_.rows()[current.row()].figure);
}

void RosterView::updateGeometries() {
    QListView::updateGeometries();
    arrangeRows();
}

void RosterView::arrangeRows() {
    const PlayerView& game = document_.view();
    const QModelIndex acting = model_.indexOf(game.figureInPlay());
    // On the player's own turn there is nothing to resolve.
    const bool shown = acting.isValid() && game.question() && game.state()[game.actor()].control != Control::Human;
    if (shown) {
        // The name has the first claim on the room.
        resolve_->setText(tr("Resolve"));
        if (!delegate_->fitsBesideName(model_.rows()[acting.row()], resolve_->sizeHint().width(), viewport()->width()))
            resolve_->setText(QStringLiteral("▶"));
    }
    if (delegate_->arrange(size(), viewport()->width(), shown ? resolve_->sizeHint().width() : 0))
        scheduleDelayedItemsLayout();
    resolve_->setVisible(shown);
    if (!shown) return;
    const QRect row = visualRect(acting);
    resolve_->setGeometry(delegate_->buttonRect(acting, row));
}

void RosterView::dropEvent(QDropEvent* event) {
    const QPoint spot = event->position().toPoint();
    const QModelIndex under = indexAt(spot);
    const int row = under.isValid() ? under.row() + (spot.y() > visualRect(under).center().y()) : model_.rowCount();
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    Q_EMIT moveRequested(document_.selected(), row);
}

void RosterView::keyPressEvent(QKeyEvent* event) {
    // Enter and the keypad belong to the question; the list would take them for a search.
    if (event->text().isEmpty()) return QListView::keyPressEvent(event);
    event->ignore();
}

}  // namespace lonestar
