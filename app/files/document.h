#pragma once

#include <QObject>
#include <QString>
#include <memory>

#include "core/game/command.h"
#include "core/view/player_view.h"

namespace lonestar {

class SaveFile;
enum class Found;

/// The game in the window and its save file. Widgets draw view(), send commands to apply(), and follow changed().
class Document : public QObject {
    Q_OBJECT
public:
    /// Starts a game in a new file in gamesFolder(). If that cannot be written the game starts unsaved.
    Document(SetupPtr setup, std::uint64_t seed, OwnDice ownDice = OwnDice::None, bool onMap = false);
    /// Continues a saved game. Throws an InputError.
    explicit Document(const QString& path);
    ~Document() override;
    static std::uint64_t randomSeed();

    const PlayerView& view() const { return view_; }
    /// With its secrets, for simulations. No screen may read it.
    const Game& game() const { return game_; }
    /// As the game began, for a rematch.
    const Scenario& firstScenario() const { return *game_.history().setup(0)->scenario; }

    /// One click: it is made and saved, and then changed() is emitted. If the click throws an InputError, nothing
    /// changes, refused() is emitted and the result is false. A failed write does not refuse the click.
    bool apply(const Command& command);

    /// The save file; empty if none could be made.
    QString path() const;
    bool playsIn(const QString& path) const;
    bool saved() const { return saveError_.isEmpty(); }
    /// Why the game is not on the disk. The game is kept in memory, and each click tries again.
    QString saveError() const { return saveError_; }
    /// Tries the failed write again.
    bool save();
    /// Reads the file back, as is right before the game is closed. Whether the game is on the disk.
    bool confirmSaved();
    /// Plays on in a new file, which must not exist yet. A failure emits refused().
    bool saveAs(const QString& path);

    /// The figure whose sheet is shown. At first it is the one whose turn it is.
    FigureId selected() const { return selected_; }
    void select(FigureId figure);

Q_SIGNALS:
    void changed();
    void refused(const QString& message);
    /// path() or saveError() has changed.
    void saveStateChanged();
    /// The file was not ours any more, and the game has been saved anew. `otherFile` is what took its place, if
    /// anything.
    void rescued(const QString& message, const QString& otherFile);
    void selectionChanged(lonestar::FigureId figure);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void watch();
    void refreshView();
    void useFile(std::unique_ptr<SaveFile> file);
    /// Makes saved() true of the file as it is now, by SaveFile::glance or inspect.
    void check(Found (SaveFile::*look)());
    void setSaveError(const QString& message);
    FigureId figureInFocus() const;

    std::unique_ptr<SaveFile> file_;
    Game game_;
    PlayerView view_{game_};
    QString saveError_;
    bool behind_ = false;  ///< The last write failed.
    FigureId selected_ = figureInFocus();
};

}  // namespace lonestar
