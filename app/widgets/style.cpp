#include "app/widgets/style.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QPainter>
#include <QStyleOption>

#include <QComboBox>
#include <QKeyEvent>
#include "app/drawing/theme/shapes.h"

namespace lonestar::theme {
namespace {

constexpr double controlRadius = 6;

bool has(const QStyleOption* option, QStyle::StateFlag flag) { return option->state.testFlag(flag); }

bool hovered(const QStyleOption* option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

bool keyboardIsHere(const QStyleOption* option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

void drawButtonFace(const QStyleOption* option, QPainter& painter, bool inked, bool flat) {
    const Colours& c = colours();
    QColor fill = inked ? c.ink : c.panel;
    const bool pressed = has(option, QStyle::State_Sunken) || (has(option, QStyle::State_On) && !inked);
    if (pressed || hovered(option)) fill = mix(fill, c.wash, inked ? 0.15 : pressed ? 1 : 0.45);
    if (!has(option, QStyle::State_Enabled)) fill = inked ? c.wash : mix(c.panel, c.window, 0.6);
    if (!flat || pressed || inked || hovered(option)) {
        const QColor border = inked || flat ? fill : hovered(option) ? c.muted : mix(c.line, c.muted, 0.2);
        drawBox(painter, option->rect, fill, border, 1, controlRadius);
    }
    if (keyboardIsHere(option)) drawFocusRing(painter, option->rect, controlRadius);
}

void drawField(const QStyleOption* option, QPainter& painter, bool filled = true) {
    const Colours& c = colours();
    const bool focused = has(option, QStyle::State_HasFocus);
    const QColor fill = has(option, QStyle::State_Enabled) ? c.field : c.window;
    drawBox(painter, option->rect, filled ? fill : QColor(),
            focused ? c.ink : mix(c.line, c.muted, hovered(option) ? 1 : 0.35), focused ? 2 : 1, controlRadius);
}

void drawIndicator(const QStyleOption* option, QPainter& painter, bool round) {
    const Colours& c = colours();
    const double side = std::min(option->rect.width(), option->rect.height());
    QRectF box(0, 0, side, side);
    box.moveCenter(QRectF(option->rect).center());
    const bool on = !has(option, QStyle::State_Off);
    const QColor ink = has(option, QStyle::State_Enabled) ? c.ink : c.line;
    drawBox(painter, box, on && !round ? ink : c.field, on || hovered(option) ? ink : mix(ink, c.field, 0.35), 1.4,
            round ? side / 2 : 4);
    if (!on) return;
    if (round) return drawBox(painter, box.adjusted(4, 4, -4, -4), ink, {}, 0, side / 2 - 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(side / 16, side / 16);
    painter.setPen(QPen(c.panel, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(has(option, QStyle::State_On) ? QPolygonF{{4, 8.5}, {7, 11.5}, {12, 5}}
                                                       : QPolygonF{{4, 8}, {12, 8}});
    painter.restore();
}

void drawTab(const QStyleOption* option, QPainter& painter) {
    const QRect rect = option->rect;
    if (hovered(option)) drawBox(painter, rect, mix(colours().window, colours().wash, 0.6), {}, 0, 4);
    if (has(option, QStyle::State_Selected))
        painter.fillRect(rect.left() + 4, rect.bottom() - 2, rect.width() - 8, 3, colours().accent);
}

void drawBottomRule(QPainter& painter, const QRect& rect) {
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, colours().line);
}

}  // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* menu = qobject_cast<QMenu*>(widget)) menu->setToolTipsVisible(true);
    if (auto* combo = qobject_cast<QComboBox*>(widget)) combo->view()->installEventFilter(this);
}

// Qt 6.4 closes a drop-down list at Esc and then gives the same key to the page's shortcut, which leaves the page.
bool Style::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
        return QProxyStyle::eventFilter(watched, event);
    }
    event->accept();
    return true;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Colours& c = colours();
    switch (element) {
    case PE_PanelButtonCommand: return drawButtonFace(option, *painter, false, false);
    case PE_PanelButtonTool: return drawButtonFace(option, *painter, false, has(option, State_AutoRaise));
    case PE_PanelLineEdit:
        // The editor inside a spin box or combo box has no frame, and lets its parent show through.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return drawField(option, *painter);
        if (widget && (widget->parent() == nullptr ||
                       !(widget->parent()->inherits("QAbstractSpinBox") || widget->parent()->inherits("QComboBox"))))
            break;
        return;
    case PE_FrameLineEdit: return drawField(option, *painter, false);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return drawIndicator(option, *painter, false);
    case PE_IndicatorRadioButton: return drawIndicator(option, *painter, true);
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange) && !(widget && widget->inherits("QToolButton")))
            drawBox(*painter, option->rect, {}, c.focus, 1.5, 3);
        return;
    case PE_Frame: return drawBox(*painter, option->rect, {}, keyboardIsHere(option) ? c.focus : c.line, 1, 1);
    case PE_FrameGroupBox:
    case PE_FrameTabWidget: return drawBox(*painter, option->rect, c.panel, c.line);
    case PE_FrameTabBarBase: return drawBottomRule(*painter, option->rect);
    case PE_PanelMenu: return drawBox(*painter, option->rect, c.panel, c.muted, 1, 0.5);
    case PE_PanelScrollAreaCorner:
    case PE_FrameMenu: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const Colours& c = colours();
    switch (element) {
    case CE_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option)) {
            const bool hasMenu = button->features.testFlag(QStyleOptionButton::HasMenu);
            const bool inked = has(option, State_On) && !hasMenu;
            drawButtonFace(option, *painter, inked, button->features.testFlag(QStyleOptionButton::Flat));
            QStyleOptionButton label = *button;
            if (inked && has(option, State_Enabled)) label.palette.setColor(QPalette::ButtonText, c.panel);
            if (hasMenu)
                drawChevron(*painter, QPointF(option->rect.right() - 13, option->rect.center().y() + 1), Qt::DownArrow,
                            c.muted);
            return QProxyStyle::drawControl(CE_PushButtonLabel, &label, painter, widget);
        }
        break;
    case CE_TabBarTabShape: return drawTab(option, *painter);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea: painter->fillRect(option->rect, c.window); return drawBottomRule(*painter, option->rect);
    case CE_Splitter:
        if (hovered(option)) drawBox(*painter, option->rect, c.wash, {}, 0, 3);
        return;
    case CE_ProgressBarGroove: return drawBox(*painter, option->rect, c.window, c.line, 1, 4);
    case CE_ProgressBarLabel:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            drawItemText(painter, bar->rect, Qt::AlignCenter, bar->palette, true, bar->text, QPalette::Text);
        return;
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar && bar->maximum > bar->minimum) {
            QRectF done = option->rect;
            done.setWidth(done.width() * std::max(0, bar->progress - bar->minimum) / (bar->maximum - bar->minimum));
            return drawBox(*painter, done, mix(c.window, c.brass, 0.55), {}, 0, 4);
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    switch (control) {
    case CC_ScrollBar: return drawScrollBar(option, *painter, widget);
    case CC_SpinBox: return drawSpinBox(option, *painter, widget);
    case CC_ComboBox:
        drawField(option, *painter);
        return drawChevron(*painter,
                           QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center() - QPointF(2, 0),
                           Qt::DownArrow, colours().muted);
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawScrollBar(const QStyleOptionComplex* option, QPainter& painter, const QWidget* widget) const {
    const Colours& c = colours();
    const QWidget* area = widget && widget->parentWidget() ? widget->parentWidget()->parentWidget() : nullptr;
    if (const auto* view = qobject_cast<const QAbstractScrollArea*>(area);
        view && view->viewport()->autoFillBackground())
        painter.fillRect(option->rect, view->viewport()->palette().color(view->viewport()->backgroundRole()));
    const QRect handle = subControlRect(CC_ScrollBar, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
    drawBox(painter, handle, mix(c.line, c.muted, hovered(option) ? 0.9 : 0.35), {}, 0, 3);
}

void Style::drawSpinBox(const QStyleOptionComplex* option, QPainter& painter, const QWidget* widget) const {
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    drawField(option, painter);
    if (!spin || spin->buttonSymbols == QAbstractSpinBox::NoButtons) return;
    for (const bool up : {true, false}) {
        const SubControl part = up ? SC_SpinBoxUp : SC_SpinBoxDown;
        const bool enabled =
            spin->stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled : QAbstractSpinBox::StepDownEnabled);
        const QColor colour = !enabled                          ? colours().line
                              : spin->activeSubControls == part ? colours().accent
                                                                : colours().muted;
        const QPointF centre = QRectF(subControlRect(CC_SpinBox, option, part, widget)).center();
        drawChevron(painter, centre + QPointF(-1, up ? 1 : -1), up ? Qt::UpArrow : Qt::DownArrow, colour);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && bar) {
        // No arrow buttons: the groove is the whole bar.
        const bool across = bar->orientation == Qt::Horizontal;
        const int length = across ? bar->rect.width() : bar->rect.height();
        const double whole = std::max(1.0, double(bar->maximum) - bar->minimum + bar->pageStep);
        const int handle = std::min(length, std::max(32, int(length * (bar->pageStep / whole))));
        const int start =
            sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - handle, bar->upsideDown);
        const auto span = [&](int from, int size) {
            return across ? QRect(from, 0, size, bar->rect.height()) : QRect(0, from, bar->rect.width(), size);
        };
        switch (part) {
        case SC_ScrollBarGroove: return span(0, length);
        case SC_ScrollBarSlider: return span(start, handle);
        case SC_ScrollBarSubPage: return span(0, start);
        case SC_ScrollBarAddPage: return span(start + handle, length - start - handle);
        default: return {};
        }
    }
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool text = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                      (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return text ? rect.adjusted(4, 0, 0, 0) : rect;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(5, 0, -5, 0) : rect;
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const QSize control(0, scaled(30));
    switch (type) {
    case CT_PushButton: return QSize(contents.width() + scaled(24), contents.height() + 8).expandedTo(control);
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox: return (size + QSize(10, 0)).expandedTo(control);
    case CT_TabBarTab: return size.expandedTo({0, scaled(34)});
    case CT_ItemViewItem:
    case CT_HeaderSection: return size.expandedTo({0, scaled(26)});
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        return item && item->menuItemType != QStyleOptionMenuItem::Separator
                   ? (size + QSize(12, 0)).expandedTo({0, scaled(27)})
                   : size;
    }
    default: return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 12;
    case PM_FocusFrameHMargin: return widget && widget->inherits("QListView") ? 6 : 2;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return scaled(18);
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return 8;
    case PM_SplitterWidth: return gap;
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return 5;
    case PM_MenuHMargin: return 1;
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    case SH_Table_GridLineColor: return static_cast<int>(colours().line.rgba());
    case SH_ItemView_ScrollMode: return QAbstractItemView::ScrollPerPixel;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

}  // namespace lonestar::theme
