#include "tests/support/app/played_window.h"

#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextEdit>
#include <stdexcept>

#include "core/storage/rule_tables.h"

namespace lonestar::test {

SetupPtr streetFight(int aSide, bool playerHasTheLaw) {
    Scenario scenario{.title = "Street fight"};
    scenario.sides = {{.name = "Law", .control = playerHasTheLaw ? Control::Human : Control::Acc}, {.name = "Gang"}};
    for (int index = 0; index < aSide; ++index) {
        const double y = 1 + 22.0 * index / aSide;
        scenario.sides[0].figures.push_back(
            {.name = "Deputy", .class_ = "lawmen", .weapons = {"Colt 45", "knife"}, .at = Point{10, y}});
        scenario.sides[1].figures.push_back(
            {.name = "Bandit", .class_ = "outlaws", .weapons = {"pistol"}, .at = Point{26, y}});
    }
    return setupFor(scenario);
}

PlayedWindow::PlayedWindow() : doubleClickInterval_(QApplication::doubleClickInterval()) {
    // A test clicks faster than any double click.
    QApplication::setDoubleClickInterval(0);
    window.resize(1280, 680);
    window.show();
    if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("The window did not open.");
}

PlayedWindow::~PlayedWindow() { QApplication::setDoubleClickInterval(doubleClickInterval_); }

void PlayedWindow::start(SetupPtr setup, std::uint64_t seed, OwnDice ownDice, bool onMap) {
    window.startGame(std::move(setup), seed, ownDice, onMap);
    QApplication::processEvents();
}

QAbstractButton* PlayedWindow::button(const QString& nameOrText) const {
    for (QAbstractButton* candidate : window.findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() &&
            (candidate->objectName() == nameOrText || candidate->text().startsWith(nameOrText)))
            return candidate;
    }
    return nullptr;
}

void PlayedWindow::click(const QString& nameOrText) {
    const QAbstractButton* target = button(nameOrText);
    if (!target) throw std::runtime_error("No button in view is named " + nameOrText.toStdString());
    // Through the window, so that a button that is covered or out of sight is not pressed.
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, target->mapTo(&window, target->rect().center()));
    QApplication::processEvents();
}

void PlayedWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* focus = window.focusWidget();
    QTest::keyClick(focus ? focus : &window, key, modifiers);
    QApplication::processEvents();
}

void PlayedWindow::type(const QString& keys) {
    for (const QChar key : keys) press(static_cast<Qt::Key>(key.unicode()));
}

QString PlayedWindow::text() const {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        if (const auto* label = qobject_cast<const QLabel*>(widget)) texts << label->text();
        if (const auto* view = qobject_cast<const QTextEdit*>(widget)) texts << view->toPlainText();
        if (const auto* view = qobject_cast<const QPlainTextEdit*>(widget)) texts << view->toPlainText();
    }
    return texts.join('\n');
}

}  // namespace lonestar::test
