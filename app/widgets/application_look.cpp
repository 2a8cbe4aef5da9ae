#include <QApplication>
#include <QToolTip>
#include <QWidget>

#include "app/drawing/theme/art.h"
#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "app/widgets/style.h"

namespace lonestar::theme {
namespace {

QPalette paletteOf(const Colours& c) {
    QPalette palette(c.ink, c.panel, c.panel, c.line, c.line, c.ink, c.onAction, c.field, c.window);
    palette.setColor(QPalette::AlternateBase, mix(c.panel, c.window, 0.6));
    palette.setColor(QPalette::Highlight, c.dark ? c.wash.lighter(135) : c.ink);
    palette.setColor(QPalette::HighlightedText, c.dark ? c.ink : c.panel);
    palette.setColor(QPalette::PlaceholderText, mix(c.muted, c.field, 0.2));
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::LinkVisited, c.accent);
    palette.setColor(QPalette::ToolTipBase, c.bar);
    palette.setColor(QPalette::ToolTipText, c.onBar);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(c.muted, c.panel, 0.35));
    return palette;
}

void showPreferences() {
    const QPalette palette = paletteOf(colours());
    QApplication::setPalette(palette);
    QApplication::setFont(font(Font::Body));
    QToolTip::setPalette(palette);
    QToolTip::setFont(font(Font::Small));
    // The style's sizes follow the text, and Qt keeps each widget's old size hint until it is told.
    QEvent restyled(QEvent::StyleChange);
    for (QWidget* widget : QApplication::allWidgets()) QApplication::sendEvent(widget, &restyled);
}

}  // namespace

void apply() {
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(art::icon("icon"));
    followPreferences(qApp, showPreferences);
}

}  // namespace lonestar::theme
