#pragma once

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QTest>

#include "app/files/home.h"
#include "app/screens/setup/setup_page.h"
#include "app/screens/setup/side_column.h"
#include "app/screens/setup/side_list.h"
#include "app/widgets/banner.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {

/// The real window, one click from launch: on the setup page, with no library and no drafts.
class SetupWindow : public PlayedWindow {
public:
    SetupWindow() {
        QSettings().remove("setup");
        QDir(dataFolder()).removeRecursively();
        click("Set up your own game");
    }

    SetupPage& page() const { return *window.findChild<SetupPage*>(); }
    SetupSession& session() const { return page().session(); }
    const Scenario& scenario() const { return session().scenario(); }
    SideColumn& column(SideId side) const {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return *page().findChildren<SideColumn*>().at(side);
    }
    QString banner() const {
        const auto* banner = page().findChild<Banner*>();
        return banner->isVisible() ? banner->text() : QString();
    }

    /// The visible control with this accessible name.
    template <class Control>
    Control& control(const QString& name) const {
        for (Control* candidate : page().findChildren<Control*>()) {
            if (candidate->isVisible() && candidate->accessibleName() == name) return *candidate;
        }
        throw std::runtime_error("No control in view is named " + name.toStdString());
    }

    void clickAt(const QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, widget.mapTo(&window, at));
        QApplication::processEvents();
    }
    void clickOn(const QWidget& widget) { clickAt(widget, widget.rect().center()); }
    void clickFigure(Berth berth, Qt::KeyboardModifiers modifiers = {}) {
        const SideList& list = *column(berth.side).list();
        clickAt(*list.viewport(), list.visualRect(list.model()->index(berth.index, 0)).center(), modifiers);
    }
    void showTab(int index) {
        const QTabBar& tabs = control<QTabBar>("Parts of the scenario");
        clickAt(tabs, tabs.tabRect(index).center());
    }

    /// Any letters, one at a time. A new line is Enter.
    void write(const QString& text) {
        for (const QChar letter : text) {
            if (letter == '\n') {
                press(Qt::Key_Return, {});
            } else {
                QTest::sendKeyEvent(QTest::Click, window.focusWidget(), Qt::Key_A, QString(letter), Qt::NoModifier);
            }
        }
    }
    void addTo(SideId side, const QString& lines) {
        clickOn(*column(side).nameLine());
        write(lines);
    }

    QStringList labels(SideId side) const {
        QStringList shown;
        const QAbstractItemModel& model = *column(side).list()->model();
        for (int row = 0; row < model.rowCount(); ++row) shown << model.index(row, 0).data().toString();
        return shown;
    }
};

}  // namespace lonestar::test
