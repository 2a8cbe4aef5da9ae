#pragma once

#include <QAbstractButton>
#include <string>

#include "app/files/document.h"
#include "app/window/main_window.h"

namespace lonestar::test {

/// Two sides of pistol men 16″ apart: "Deputy 1" and so on, who are the player's if asked, against "Bandit 1" and so
/// on.
SetupPtr streetFight(int aSide, bool playerHasTheLaw = true);

/// The real window at the size of a small laptop, worked by real clicks and keys.
class PlayedWindow {
public:
    PlayedWindow();
    PlayedWindow(const PlayedWindow&) = delete;
    PlayedWindow& operator=(const PlayedWindow&) = delete;
    ~PlayedWindow();

    MainWindow window;

    void start(SetupPtr setup, std::uint64_t seed = 1, OwnDice ownDice = OwnDice::None, bool onMap = false);
    Document& document() const { return *window.document(); }
    const Game& game() const { return document().game(); }

    /// The visible button with this object name, or else whose text starts so. Null if there is none.
    QAbstractButton* button(const QString& nameOrText) const;
    /// Throws if there is no such button.
    void click(const QString& nameOrText);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::KeypadModifier);
    /// Digits and signs, on the numeric keypad.
    void type(const QString& keys);
    /// All the text of the visible labels and text views.
    QString text() const;

private:
    int doubleClickInterval_;
};

}  // namespace lonestar::test
