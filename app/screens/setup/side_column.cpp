#include "app/screens/setup/side_column.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>

#include "app/drawing/theme/shapes.h"
#include "app/drawing/theme/side_colour.h"
#include "app/files/preferences.h"
#include "app/screens/setup/side_list.h"
#include "app/widgets/buttons.h"
#include "app/words/errors.h"

namespace lonestar {
namespace {

class SideHeading : public QAbstractButton {
public:
    SideHeading(const SetupSession& session, SideId side) : session_(session), side_(side) {
        setAttribute(Qt::WA_Hover);
        setToolTip(SideColumn::tr("This side’s name, colour and enemies, and who plays it"));
    }

    QSize sizeHint() const override { return {100, theme::scaled(46)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& c = theme::colours();
        const SideEntry& side = session_.scenario().sides[side_];
        QPainter painter(this);
        if (underMouse() || session_.selection() == Selection{side_}) theme::drawBox(painter, rect(), c.wash);
        painter.fillRect(0, height() - 3, width(), 3, theme::sideColour(side.colour, side_));
        if (showsFocus(*this)) theme::drawFocusRing(painter, rect());
        const QRect words = rect().adjusted(8, 1, -24, -5);
        theme::drawChevron(painter, QPointF(width() - 13, words.center().y()), Qt::RightArrow, c.muted);
        drawTitleAndNote(painter, words, theme::Font::Heading, QString::fromStdString(side.name),
                         accessibleDescription());
    }

private:
    const SetupSession& session_;
    SideId side_;
};

/// Pasting rows here adds their figures, and while it is empty Undo belongs to the roster.
class NameLine : public QLineEdit {
public:
    NameLine(RosterCommands& commands, SideId side) : commands_(commands), side_(side) {}

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return false;
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QMimeData* data =
            event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->mimeData() : nullptr;
        const QString pasted = data != nullptr ? data->text().trimmed() : QString();
        if (pasted.contains('\t') || pasted.contains('\n')) return commands_.insert(*data, {side_, none});
        QLineEdit::keyPressEvent(event);
    }

private:
    RosterCommands& commands_;
    SideId side_;
};

}  // namespace

SideColumn::SideColumn(RosterCommands& commands, SideId side)
    : session_(commands.session),
      side_(side),
      heading_(new SideHeading(session_, side)),
      nameLine_(new NameLine(commands, side)),
      list_(new SideList(commands, side)) {
    nameLine_->setPlaceholderText(tr("Name, then Enter"));
    nameLine_->setMaxLength(longestTypedName);
    addButton_->setToolTip(tr("Add a figure. With no name typed, one is made up."));
    addButton_->setFocusPolicy(Qt::NoFocus);
    const auto add = [this, &commands] {
        if (commands.addNamed(side_, nameLine_->text())) nameLine_->clear();
    };
    connect(nameLine_, &QLineEdit::returnPressed, this, add);
    connect(addButton_, &QAbstractButton::clicked, this, add);
    connect(heading_, &QAbstractButton::clicked, this, [this] {
        session_.select({side_});
        Q_EMIT headingClicked();
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(6);
    grid->addWidget(heading_, 0, 0, 1, 2);
    grid->addWidget(nameLine_, 1, 0);
    grid->addWidget(addButton_, 1, 1);
    grid->addWidget(problem_, 2, 0, 1, 2);
    grid->addWidget(list_, 3, 0, 1, 2);
    followPreferences(this, [this] {
        setMinimumWidth(theme::scaled(200));
        addButton_->setFixedWidth(addButton_->fontMetrics().horizontalAdvance(addButton_->text()) + theme::scaled(24));
    });
}

QWidgetList SideColumn::controls() const { return {heading_, nameLine_, list_}; }

void SideColumn::refresh() {
    const SideEntry& side = session_.scenario().sides[side_];
    const QString name = QString::fromStdString(side.name);
    const QString count = side.figures.size() == 1 ? tr("1 figure") : tr("%1 figures").arg(side.figures.size());
    heading_->setAccessibleName(name);
    heading_->setAccessibleDescription(controlName(side.control) + " · " + count);
    heading_->update();
    nameLine_->setAccessibleName(tr("New figure for %1").arg(name));
    addButton_->setAccessibleName(tr("Add to %1").arg(name));
    const std::optional<Problem>& problem = session_.problem();
    const bool faulty = problem && problem->side == side_ && problem->figure == none && !session_.awaitsFigures();
    showProblem(*problem_, faulty ? worded(problem->message) : QString());
    list_->refresh();
}

}  // namespace lonestar
