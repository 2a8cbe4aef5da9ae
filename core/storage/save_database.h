#pragma once

#include <filesystem>
#include <functional>

#include "core/model/input_error.h"
#include "core/storage/save_records.h"

// The SQLite file under a save. Each call has a connection of its own, since SQLite's cached pages may describe a
// file that has since been replaced. Each fault is an InputError that names the file.
namespace lonestar {

/// The file was read, and is damaged, foreign or newer.
class UnsoundSave : public InputError {
public:
    using InputError::InputError;
};

UnsoundSave damagedSave(const std::filesystem::path& file);
InputError saveInUse(const std::filesystem::path& file);

bool isDatabase(const std::filesystem::path& file);

/// Reads and checks all but a long game's early steps, which a thread of their own goes on to read and check.
SaveRecords readRecords(const std::filesystem::path& file);

/// Lends a reader that checks only what it reads, and tells the file's format.
void peekRecords(const std::filesystem::path& file, const std::function<void(const RecordReader&, int)>& look);

/// Each writes all or nothing, and returns once it is on the disk. The first needs an empty file.
void storeAllRecords(const std::filesystem::path& file, const SaveRecords& records);
/// Throws UnsoundSave, and touches nothing, unless the file's game record is the one that was last stored.
void storeChangedRecords(const std::filesystem::path& file, const SaveRecords& records);

/// Where SQLite keeps what it needs to take back a write that was cut short.
std::filesystem::path journalOf(const std::filesystem::path& file);

}  // namespace lonestar
