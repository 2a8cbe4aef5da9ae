#include "app/screens/setup/library_panel.h"

#include <QListWidget>
#include <QStyledItemDelegate>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/boxes.h"
#include "app/widgets/panel.h"
#include "app/words/errors.h"

namespace lonestar {
namespace {

/// The title over one line of what is in it.
class LibraryCard : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, theme::scaled(52)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const theme::Colours& c = theme::colours();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(0, 2, 0, -2);
        theme::drawBox(*painter, card, c.window, selected ? c.ink : c.line, selected ? 2 : 1);
        if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange)) {
            theme::drawFocusRing(*painter, card);
        }
        drawTitleAndNote(*painter, card.adjusted(10, 5, -10, -6), theme::Font::Subheading, index.data().toString(),
                         index.data(Qt::AccessibleDescriptionRole).toString());
    }
};

class LibraryList : public QListWidget {
public:
    explicit LibraryList(const Library& library) : library_(library) {
        setAccessibleName(LibraryPanel::tr("Library"));
        setDragDropMode(DragOnly);
        layBare(*this);
        setItemDelegate(new LibraryCard(this));
    }

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        return posseMimeData(library_.entries().at(row(items.front())).posse);
    }
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

private:
    const Library& library_;
};

/// A posse's members, or a lone figure's weapons.
QString contentsOfPosse(const Scenario& posse) {
    const Berths berths = berthsOf(posse);
    QStringList words;
    for (const Berth berth : berths) words << QString::fromStdString(figureAt(posse, berth).name);
    if (berths.size() > 1)
        return LibraryPanel::tr("%1 figures: %2").arg(QString::number(berths.size()), words.join(", "));
    const FigureEntry& figure = figureAt(posse, berths.front());
    words = {QString::fromStdString(figure.class_)};
    for (const std::string& weapon : figure.weapons) words << QString::fromStdString(weapon);
    words.removeAll({});
    return words.join(", ");
}

}  // namespace

LibraryPanel::LibraryPanel(RosterCommands& commands) : commands_(commands), list_(new LibraryList(commands.library)) {
    add_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    columnIn(this, {note_, faults_, list_, rowOf({{add_, 1}, remove_})});
    connect(list_, &QListWidget::activated, this, &LibraryPanel::add);
    connect(list_, &QListWidget::itemSelectionChanged, this, &LibraryPanel::showButtons);
    connect(add_, &QPushButton::clicked, this, &LibraryPanel::add);
    connect(remove_, &QPushButton::clicked, this, &LibraryPanel::removeOrRestore);
    connect(&commands.library, &Library::changed, this, &LibraryPanel::showEntries);
    connect(&commands.session, &SetupSession::selectionChanged, this, &LibraryPanel::showButtons);
}

void LibraryPanel::showEntries() {
    const Library& library = commands_.library;
    list_->clear();
    for (const Library::Entry& entry : library.entries()) {
        const QString contents = contentsOfPosse(entry.posse);
        auto* item = new QListWidgetItem(QString::fromStdString(entry.posse.title), list_);
        item->setData(Qt::AccessibleDescriptionRole, contents);
        item->setToolTip(plainToolTip(contents));
    }
    note_->setText(library.entries().empty() ? tr("Your own figures and posses are kept here between games. Choose a "
                                                  "figure or a side, and press “Keep in library”.")
                                             : tr("Drag a posse or a figure to any side, or double-click it."));
    showProblem(*faults_, library.faults().mid(0, 3).join('\n'));
    showButtons();
}

void LibraryPanel::showButtons() {
    const SetupSession& session = commands_.session;
    const SideId side = session.selection().side;
    const bool chosen = !list_->selectedItems().isEmpty();
    if (chosen) removed_.reset();
    add_->setEnabled(chosen && side != none);
    add_->setText(
        side == none
            ? tr("Add")
            : tr("Add to %1").arg(withoutMnemonic(QString::fromStdString(session.scenario().sides[side].name))));
    remove_->setEnabled(chosen || removed_);
    remove_->setText(removed_ ? tr("Put it back") : tr("Delete"));
}

void LibraryPanel::add() {
    if (!add_->isEnabled()) return;
    commands_.insertPosse(commands_.library.entries().at(list_->currentRow()).posse,
                          {commands_.session.selection().side, none});
}

void LibraryPanel::removeOrRestore() {
    try {
        if (removed_) {
            commands_.library.keep(*removed_);
            removed_.reset();
        } else {
            const Library::Entry entry = commands_.library.entries().at(list_->currentRow());
            commands_.library.remove(entry.path);
            removed_ = entry.posse;
        }
    } catch (const InputError& error) {
        Q_EMIT commands_.session.refused(worded(error));
    }
    showButtons();
}

}  // namespace lonestar
