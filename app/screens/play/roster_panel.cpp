#include "app/screens/play/roster_panel.h"

#include <QMenu>
#include <algorithm>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/add_figure_form.h"
#include "app/screens/play/roster_view.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "core/model/keyword.h"

namespace lonestar {

RosterPanel::RosterPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), view_(new RosterView(document)), menu_(new QMenu(this)) {
    auto* add = new ChipButton(tr("Add"));
    add->setAccessibleName(tr("Add a figure"));
    add->setToolTip(withLocalKeys(tr("Add a figure (Ctrl+Shift+A)")));
    add->setShortcut(tr("Ctrl+Shift+A"));
    auto* edit = new ChipButton(tr("Change"));
    edit->setAccessibleName(tr("Change the selected figure"));
    edit->setToolTip(tr("Reorder, revive or remove the selected figure"));
    edit->setMenu(menu_);
    auto* heading = rowOf({{captionLabel(tr("Initiative")), 1}, add, edit}, 4);
    heading->setContentsMargins(4, 0, 0, 0);
    columnIn(this, {heading, {view_, 1}}, 6);

    buildMenu();
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](QPoint spot) { menu_->popup(view_->viewport()->mapToGlobal(spot)); });
    connect(view_, &RosterView::moveRequested, this, &RosterPanel::moveAbove);
    connect(add, &QPushButton::clicked, this, &RosterPanel::toggleForm);
    connect(&document, &Document::changed, this, &RosterPanel::updateMenu);
    connect(&document, &Document::selectionChanged, this, &RosterPanel::updateMenu);
    followPreferences(this, [this] { updateMenu(); });
}

void RosterPanel::buildMenu() {
    actNow_ = menu_->addAction(tr("Act next"), this, [this] { document_.apply(ActNext{document_.selected()}); });
    reordering_ = {menu_->addAction(tr("Move up"), tr("Alt+Up"), this, [this] { moveBy(-1); }),
                   menu_->addAction(tr("Move down"), tr("Alt+Down"), this, [this] { moveBy(1); })};
    acted_ = menu_->addAction(tr("Has acted"), this, [this](bool on) {
        document_.apply(SetField{document_.selected(), "acted", on});
    });
    acted_->setCheckable(true);
    menu_->addSeparator();
    revive_ = menu_->addAction(tr("Revive, unhurt"), this, [this] { document_.apply(Revive{document_.selected()}); });
    menu_->addAction(tr("Remove from the game"), this, [this] {
        document_.apply(SetField{document_.selected(), "status", keywordOf(Status::Removed)});
    });
    addActions(reordering_);
    addAction(tr("Previous figure"), tr("PgUp"), this, [this] { selectBy(-1); });
    addAction(tr("Next figure"), tr("PgDown"), this, [this] { selectBy(1); });
}

void RosterPanel::updateMenu() {
    const FigureId id = document_.selected();
    for (QAction* action : menu_->actions()) action->setEnabled(id != nobody);
    if (id == nobody) return;
    const FigureState& figure = document_.view().state()[id];
    for (QAction* action : reordering_) action->setEnabled(!Preferences::instance().hideUndrawnCards());
    actNow_->setEnabled(figure.alert() && !figure.acted && id != document_.view().actor());
    acted_->setChecked(figure.acted);
    revive_->setEnabled(!figure.active() && !figure.unseen);
    revive_->setText(figure.status == Status::Waiting ? tr("Bring onto the table") : tr("Revive, unhurt"));
}

void RosterPanel::moveAbove(FigureId figure, int row) {
    const std::optional<FigureId> before = view_->roster().successorAt(figure, row);
    if (!before) return;
    document_.apply(Reorder{figure, *before});
    document_.select(figure);
}

void RosterPanel::moveBy(int rows) {
    const int from = view_->roster().indexOf(document_.selected()).row();
    moveAbove(document_.selected(), from + (rows > 0 ? rows + 1 : rows));
}

void RosterPanel::selectBy(int rows) {
    const RosterModel& roster = view_->roster();
    const int count = roster.rowCount();
    if (count > 0)
        document_.select(
            roster.rows()[(std::max(0, roster.indexOf(document_.selected()).row()) + rows + count) % count].figure);
    view_->scrollTo(view_->currentIndex());
}

void RosterPanel::toggleForm() {
    if (form_) {
        form_->hide();
        std::exchange(form_, nullptr)->deleteLater();
        Q_EMIT formClosed();
        return;
    }
    form_ = new AddFigureForm(document_);
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, form_);
    connect(form_, &AddFigureForm::finished, this, &RosterPanel::toggleForm);
    form_->setFocus();
}

}  // namespace lonestar
