#include "app/window/view_menu.h"

#include <QAction>
#include <QObject>
#include <QWidget>

#include "app/files/preferences.h"

namespace lonestar {
namespace {

QAction* addToggle(QWidget& window, const QString& text, bool (Preferences::*isOn)() const,
                   void (Preferences::*set)(bool)) {
    QAction* action = window.addAction(text, &Preferences::instance(), set);
    action->setCheckable(true);
    followPreferences(action, [action, isOn] { action->setChecked((Preferences::instance().*isOn)()); });
    return action;
}

QAction* addTextSize(QWidget& window, const QString& text, const QList<QKeySequence>& keys, int step) {
    QAction* action = window.addAction(text, &window, [step] {
        Preferences& preferences = Preferences::instance();
        preferences.setTextPercent(step == 0 ? 100 : preferences.textPercent() + step);
    });
    action->setShortcuts(keys);
    return action;
}

}  // namespace

QList<QAction*> makeViewActions(QWidget& window) {
    QAction* dark = addToggle(window, QObject::tr("Dark theme"), &Preferences::dark, &Preferences::setDark);
    dark->setShortcut(QObject::tr("Ctrl+Shift+D"));
    return {addToggle(window, QObject::tr("Hide the cards not yet drawn"), &Preferences::hideUndrawnCards,
                      &Preferences::setHideUndrawnCards),
            addToggle(window, QObject::tr("Centimetres"), &Preferences::centimetres, &Preferences::setCentimetres),
            dark,
            addTextSize(window, QObject::tr("Larger text"), {QObject::tr("Ctrl++"), QObject::tr("Ctrl+=")}, 10),
            addTextSize(window, QObject::tr("Smaller text"), {QObject::tr("Ctrl+-")}, -10),
            addTextSize(window, QObject::tr("Usual text size"), {QObject::tr("Ctrl+0")}, 0),
            window.addAction(QObject::tr("Full screen"), Qt::Key_F11, &window,
                             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })};
}

}  // namespace lonestar
