#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "app/words/passage.h"
#include "core/storage/save_file.h"
#include "core/view/player_view.h"

namespace lonestar::cli {

/// `lonestar play`: a game that reads a line, saves, and says what happened.
class PlaySession {
    Q_DECLARE_TR_FUNCTIONS(PlaySession)

public:
    enum class Style {
        Json,
        Terminal,
        Transcript,  ///< As Terminal, and it repeats each line, which nobody saw typed.
    };

    /// Without a file nothing is saved.
    PlaySession(Game game, std::unique_ptr<SaveFile> file, Style style, std::ostream& output);

    /// Plays to the end of the input. Throws an InputError if a line is then still unsaved; for JSON, at once.
    void run(std::istream& input);
    const Game& game() const { return game_; }

private:
    struct News {
        QStringList remarks;
        std::vector<Passage> passages;
        QString error;
    };

    News opening() const;
    News respond(const std::string& line);
    News click(const std::string& line);
    std::vector<Passage> latestPassages() const;
    void save(News& news);
    /// What to tell the player if the file was not ours any more.
    QString write();
    void printJson(const News& news);
    void printText(const News& news);

    Game game_;
    PlayerView view_{game_};
    std::unique_ptr<SaveFile> file_;
    Style style_;
    std::ostream& output_;
    std::string saveError_;
    int shownRound_ = 0;
};

}  // namespace lonestar::cli
