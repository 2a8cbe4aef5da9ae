#include "app/widgets/top_bar.h"

#include <QAction>
#include <QMenu>
#include <QPainter>

#include "app/drawing/theme/shapes.h"
#include "app/files/preferences.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"

namespace lonestar {
namespace {

class BarButton : public QToolButton {
public:
    BarButton(QAction* action, Qt::ArrowType arrow) : arrow_(arrow) {
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        setDefaultAction(action);
    }

    void keepWidth(int width, Qt::Alignment text) {
        steadyWidth_ = width;
        alignment_ = text | Qt::AlignVCenter;
    }

    QSize sizeHint() const override {
        if (steadyWidth_ > 0) return {steadyWidth_, theme::scaled(34)};
        const int textWidth = std::min(fontMetrics().size(Qt::TextShowMnemonic, caption()).width(), theme::scaled(230));
        return {textWidth + 2 * padding + (arrow_ == Qt::NoArrow ? 0 : arrowWidth), theme::scaled(34)};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& c = theme::colours();
        QPainter painter(this);
        // After a menu or dialog, underMouse() is true wherever the pointer has gone.
        const bool pointedAt = underMouse() && rect().contains(mapFromGlobal(QCursor::pos()));
        if (isEnabled() && (pointedAt || isDown() || isChecked()))
            theme::drawBox(painter, rect(), isChecked() ? c.onBarMuted : theme::mix(c.bar, c.onBar, 0.16), {}, 0, 6);
        if (showsFocus(*this)) theme::drawFocusRing(painter, rect(), 6);
        const QColor ink = !isEnabled() ? theme::mix(c.bar, c.onBar, 0.4) : isChecked() ? c.bar : c.onBar;
        QRect box = rect().adjusted(padding, 0, -padding, 0);
        if (arrow_ == Qt::LeftArrow) {
            theme::drawChevron(painter, QPointF(box.left() + 3, height() / 2.0), arrow_, ink);
            box.setLeft(box.left() + arrowWidth);
        } else if (arrow_ == Qt::DownArrow) {
            theme::drawChevron(painter, QPointF(box.right() - 3, height() / 2.0 + 1), arrow_, c.onBarMuted);
            box.setRight(box.right() - arrowWidth);
        }
        painter.setPen(ink);
        drawButtonText(painter, box, caption(), alignment_);
    }

private:
    static constexpr int padding = 10;
    static constexpr int arrowWidth = 13;

    QString caption() const { return defaultAction() ? defaultAction()->text() : text(); }

    Qt::ArrowType arrow_;
    int steadyWidth_ = 0;
    Qt::Alignment alignment_ = Qt::AlignCenter;
};

}  // namespace

TopBar::TopBar(const QString& title, QWidget* parent)
    : QWidget(parent),
      row_(new QHBoxLayout(this)),
      title_((new Label(title, theme::Font::Title, &theme::Colours::onBar))->elided()),
      subtitle_((new Label({}, theme::Font::Body, &theme::Colours::onBarMuted))->elided()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    row_->setContentsMargins(10, 0, 10, 0);
    row_->setSpacing(2);
    title_->setContentsMargins(8, 0, 18, 2);
    subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    addTo(row_, {title_, {subtitle_, 1}});
    followPreferences(this, [this] {
        setFixedHeight(theme::scaled(34) + 16);
        subtitle_->setMinimumWidth(theme::scaled(84));
    });
}

void TopBar::setTitle(const QString& title) { title_->setText(title.simplified()); }

void TopBar::setSubtitle(const QString& subtitle) { subtitle_->setText(subtitle); }

QToolButton* TopBar::addButton(QAction* action, int steadyWidth, Qt::Alignment text) {
    auto* button = new BarButton(action, Qt::NoArrow);
    button->keepWidth(steadyWidth, text);
    row_->addWidget(button);
    return button;
}

QToolButton* TopBar::addMenu(QMenu* menu) {
    auto* button = new BarButton(menu->menuAction(), Qt::DownArrow);
    // After setDefaultAction, which picks a mode in which only the arrow opens the menu.
    button->setPopupMode(QToolButton::InstantPopup);
    row_->addWidget(button);
    return button;
}

QToolButton* TopBar::addBackButton(QAction* action) {
    auto* button = new BarButton(action, Qt::LeftArrow);
    row_->insertWidget(0, button);
    return button;
}

void TopBar::addWidget(QWidget* widget) { row_->addWidget(widget); }

void TopBar::paintEvent(QPaintEvent* /*event*/) { QPainter(this).fillRect(rect(), theme::colours().bar); }

}  // namespace lonestar
