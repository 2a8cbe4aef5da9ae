#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.h"

// Saved games: docs/save-format.md. Each fault is an InputError that names the file.
namespace lonestar {

class SaveSlot;
class StoredGame;

inline constexpr std::string_view saveSuffix = ".lonestar";

/// What lies at a save's path: the file as we last wrote it, nothing, something else, or the file that we opened, in
/// whose early steps damage has since been found.
enum class Found { Ours, Nothing, Another, Damaged };

/// A save that is being played. Others may read the file meanwhile, but nobody else can play in it.
class SaveFile {
public:
    /// Writes the whole game to a new file. It never replaces one, and leaves none behind if it fails.
    static std::unique_ptr<SaveFile> create(const std::filesystem::path& file, Game& game);
    /// Refuses, untouched, a file that is damaged, foreign, newer, read-only or already being played. A long game's
    /// early steps are checked after this returns. A file of an older format is upgraded by the first write.
    static std::unique_ptr<SaveFile> open(const std::filesystem::path& file);

    SaveFile(std::shared_ptr<StoredGame> stored, SaveSlot slot);
    ~SaveFile();

    const std::filesystem::path& path() const;
    Game load() const;
    /// Stores what has changed, in one transaction. After a failure the file is as it was, and the next write
    /// catches up. If our file is gone, the game is written there anew. If it is damaged or another has its
    /// place, that is left untouched and path() becomes a new file beside it.
    Found write(Game& game);
    /// Quick enough to ask every second.
    Found glance();
    /// Reads the whole file, as is right before the game is left.
    Found inspect();

private:
    std::shared_ptr<StoredGame> stored_;
    std::unique_ptr<SaveSlot> slot_;
};

/// The game as the file holds it now, even if that is read-only or being played. Nothing done to it is saved.
Game readSavedGame(const std::filesystem::path& file);

struct SavedResult {
    Grade grade = Grade::Tie;
    std::vector<std::string> winners;  ///< The sides' names.
    std::optional<bool> playerWon;     ///< Absent unless the player had just one side.

    bool operator==(const SavedResult&) const = default;
};
BOOST_DESCRIBE_STRUCT(SavedResult, (), (grade, winners, playerWon))

/// What a list of games shows.
struct SaveSummary {
    std::string title;
    std::string rules;  ///< The rule set's id.
    int round = 0;
    bool over = false;
    std::optional<SavedResult> result;
};
BOOST_DESCRIBE_STRUCT(SaveSummary, (), (title, rules, round, over, result))

/// Quick: it reads only the game record.
SaveSummary readSaveSummary(const std::filesystem::path& file);
/// Whether to treat this as a save rather than a scenario, by its suffix or its content.
bool isSaveFile(const std::filesystem::path& file);
/// Whether a window or a terminal is playing in it.
bool isBeingPlayed(const std::filesystem::path& file);

}  // namespace lonestar
