#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/model/input_error.h"
#include "core/storage/save_records.h"

// The SQLite file under a save. Each call has a connection of its own, since SQLite's cached pages may describe a
// file that has since been replaced. Each fault is an InputError that names the file.
namespace lonestar {

inline constexpr int saveFormat = 1;

/// The file was read, and is damaged, foreign or newer.
class UnsoundSave : public InputError {
public:
    using InputError::InputError;
};

UnsoundSave damagedSave(const std::filesystem::path& file);
InputError saveInUse(const std::filesystem::path& file);

bool isDatabase(const std::filesystem::path& file);

/// Checks every record, so that damage to an early step is found before the player has built an evening on it.
SaveRecords readRecords(const std::filesystem::path& file);

using RecordReader = std::function<std::string(SaveTable, int)>;
/// Lends a reader that checks only what it reads.
void peekRecords(const std::filesystem::path& file, const std::function<void(const RecordReader&)>& look);

/// Each writes all or nothing, and returns once it is on the disk. The first needs an empty file.
void storeAllRecords(const std::filesystem::path& file, const SaveRecords& records);
/// Throws UnsoundSave, and touches nothing, unless the file's game record is `packedGame`.
void storeChangedRecords(const std::filesystem::path& file, const SaveRecords& records, const std::string& packedGame);

/// Where SQLite keeps what it needs to take back a write that was cut short.
std::filesystem::path journalOf(const std::filesystem::path& file);

}  // namespace lonestar
