#include "app/window/view_menu.h"

#include <QAction>
#include <QCoreApplication>
#include <QWidget>

#include "app/files/preferences.h"

namespace lonestar {
namespace {

struct ViewText {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)
};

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
    QAction* dark = addToggle(window, ViewText::tr("Dark theme"), &Preferences::dark, &Preferences::setDark);
    dark->setShortcut(ViewText::tr("Ctrl+Shift+D"));
    return {addToggle(window, ViewText::tr("Hide the cards not yet drawn"), &Preferences::hideUndrawnCards,
                      &Preferences::setHideUndrawnCards),
            addToggle(window, ViewText::tr("Centimetres"), &Preferences::centimetres, &Preferences::setCentimetres),
            dark,
            addTextSize(window, ViewText::tr("Larger text"), {ViewText::tr("Ctrl++"), ViewText::tr("Ctrl+=")}, 10),
            addTextSize(window, ViewText::tr("Smaller text"), {ViewText::tr("Ctrl+-")}, -10),
            addTextSize(window, ViewText::tr("Usual text size"), {ViewText::tr("Ctrl+0")}, 0),
            window.addAction(ViewText::tr("Full screen"), Qt::Key_F11, &window,
                             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })};
}

}  // namespace lonestar
