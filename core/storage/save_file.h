#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/game/game.h"

// Saved games: docs/save-format.md. Each fault is an InputError that names the file.
namespace lonestar {

class SaveDatabase;

inline constexpr std::string_view saveSuffix = ".lonestar";

/// What a list of games shows.
struct SaveSummary {
    std::string title;
    std::string rules;  ///< The rule set's id.
    int round = 0;
    bool over = false;
};
BOOST_DESCRIBE_STRUCT(SaveSummary, (), (title, rules, round, over))

/// A save that is being played. Others may read the file meanwhile, but nobody else can play in it.
class SaveFile : public Archive, public std::enable_shared_from_this<SaveFile> {
public:
    /// Writes the whole game to a new file. It never replaces one, and leaves none behind if it fails.
    static std::shared_ptr<SaveFile> create(const std::filesystem::path& file, Game& game);
    /// Refuses, untouched, a file that is damaged, foreign, newer, read-only or already being played.
    static std::shared_ptr<SaveFile> open(const std::filesystem::path& file);

    explicit SaveFile(std::unique_ptr<SaveDatabase> database);
    ~SaveFile() override;

    Game load();
    /// Stores what has changed, in one transaction. After a failure the file is as it was, and the next write
    /// catches up.
    void write(Game& game);
    /// Lets others play in the file, though copies of the game may still read from it.
    void release();

    Step step(int index) override;
    SetupPtr setup(int version) override;

private:
    void writeFrom(Game& game, int firstStep, int firstSetup);

    std::unique_ptr<SaveDatabase> database_;
};

/// The game as the file holds it now, even if that is read-only or being played. Nothing done to it is saved.
Game readSavedGame(const std::filesystem::path& file);
/// Quick: it reads one record.
SaveSummary readSaveSummary(const std::filesystem::path& file);
/// Whether to treat this as a save rather than a scenario, by its suffix or its content.
bool isSaveFile(const std::filesystem::path& file);

}  // namespace lonestar
