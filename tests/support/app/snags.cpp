#include "tests/support/app/snags.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <stdexcept>

#include "app/widgets/panel.h"

namespace lonestar::test {
namespace {

QString spokenName(QWidget& widget) {
    return widget.accessibleName() + QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

bool isPartOfAControl(const QWidget& widget) {
    return widget.parent()->inherits("QAbstractSpinBox") || widget.parent()->inherits("QComboBox");
}

/// What lies in a scroll area need only fit the area's contents.
bool isCutOff(const QWidget& widget) {
    for (const QWidget* holder = &widget; !holder->isWindow(); holder = holder->parentWidget()) {
        const QWidget* next = holder->parentWidget();
        const auto* area = qobject_cast<const QAbstractScrollArea*>(next->parentWidget());
        const QRect box(widget.mapTo(next, QPoint()), widget.size());
        if (area != nullptr && area->viewport() == next) {
            return !area->horizontalScrollBar()->isVisible() && (box.left() < 0 || box.right() >= next->width());
        }
        if (!next->rect().contains(box)) return true;
    }
    return false;
}

bool cutsItsWords(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->text().isEmpty()) return false;
    if (label != nullptr && label->wordWrap()) return label->heightForWidth(label->width()) > label->height();
    const QSize least = widget.minimumSizeHint().boundedTo(widget.maximumSize());
    const int leastHeight =
        label != nullptr ? least.height() : std::min(least.height(), widget.fontMetrics().height() + 4);
    return widget.width() < least.width() || widget.height() < leastHeight;
}

}  // namespace

QStringList snagsIn(const QWidget& window) {
    // A new font is posted, and the layouts follow it.
    QApplication::processEvents();
    settleLayouts();
    QApplication::processEvents();
    QStringList snags;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || isPartOfAControl(*widget)) continue;
        const auto note = [&](const char* snag) {
            snags << QString("%1 “%2” in %3 %4")
                         .arg(widget->metaObject()->className(), spokenName(*widget).left(50),
                              widget->parent()->metaObject()->className(), snag);
        };
        const bool control = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        const bool worded = qobject_cast<QLabel*>(widget) != nullptr || qobject_cast<QAbstractButton*>(widget);
        if (control && spokenName(*widget).isEmpty()) note("has no name");
        if ((control || worded) && isCutOff(*widget)) note("is cut off");
        if (worded && cutsItsWords(*widget)) note("is too small for its words");
        if (const auto* area = qobject_cast<QScrollArea*>(widget); area && area->horizontalScrollBar()->isVisible()) {
            note("scrolls sideways");
        }
    }
    return snags;
}

void visitPopup(const std::function<void()>& open, const std::function<void(QWidget&)>& visit) {
    bool visited = false;
    const auto look = [&] {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup == nullptr) popup = QApplication::activeModalWidget();
        if (popup == nullptr || std::exchange(visited, true)) return;
        visit(*popup);
        popup->close();
    };
    QTimer whileItWaits;
    QObject::connect(&whileItWaits, &QTimer::timeout, look);
    whileItWaits.start(1);
    open();
    if (!visited) look();
    if (!visited) throw std::runtime_error("No dialog or menu opened.");
}

}  // namespace lonestar::test
