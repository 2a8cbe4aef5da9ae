#pragma once

#include <QObject>
#include <QString>
#include <functional>
#include <memory>
#include <optional>

#include "core/game/game.h"

namespace lonestar {

class SaveFile;

/// The game in the window and its save file. Widgets read game(), change it through apply(), and follow changed().
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(QObject* parent = nullptr) : QObject(parent) {}
    ~Document() override;

    /// Starts a game in a new file in gamesFolder(). If that cannot be written the game starts unsaved.
    void create(SetupPtr setup, std::uint64_t seed, OwnDice ownDice = OwnDice::None, bool onMap = false);
    /// Continues a saved game. Throws an InputError, and then keeps the game that it had.
    void open(const QString& path);
    /// Lets go of the game and its file. It emits only closed().
    void close();
    static std::uint64_t randomSeed();

    bool hasGame() const { return game_.has_value(); }
    /// Only while hasGame().
    const Game& game() const { return game_.value(); }

    /// One click: it is made and saved, and then changed() is emitted. If the click throws an InputError, nothing
    /// changes, refused() is emitted and the result is false. A failed write does not refuse the click.
    bool apply(const std::function<void(Game&)>& click);

    /// The save file; empty if none could be made.
    QString path() const { return path_; }
    bool saved() const { return saveError_.isEmpty(); }
    /// Why the last write failed. The game is kept in memory, and each click tries again.
    QString saveError() const { return saveError_; }
    /// Tries the failed write again.
    bool save();
    /// Plays on in a new file, which must not exist yet. A failure emits refused().
    bool saveAs(const QString& path);

    /// The figure whose sheet is shown. It is a valid id while hasGame(), and at first the one whose turn it is.
    FigureId selected() const { return selected_; }
    void select(FigureId figure);

Q_SIGNALS:
    /// Another game has been created or opened. changed() follows.
    void opened();
    void closed();
    void changed();
    void refused(const QString& message);
    /// path() or saveError() has changed.
    void saveStateChanged();
    void selectionChanged(lonestar::FigureId figure);

private:
    void begin(Game game, std::shared_ptr<SaveFile> file, const QString& path);
    void useFile(std::shared_ptr<SaveFile> file, const QString& path);
    bool playsIn(const QString& path) const;
    void setSaveError(const QString& message);
    FigureId figureInFocus() const;

    std::optional<Game> game_;
    std::shared_ptr<SaveFile> file_;
    QString path_;
    QString saveError_;
    FigureId selected_ = nobody;
};

}  // namespace lonestar
