#pragma once

#include <filesystem>
#include <memory>

#include "core/storage/held_file.h"
#include "core/storage/save_file.h"
#include "core/storage/save_records.h"

namespace lonestar {

/// The place on the disk where a game is kept. Each fault is an InputError.
class SaveSlot {
public:
    /// Holds a file that exists, and reads it into `records`.
    static SaveSlot open(const std::filesystem::path& file, SaveRecords& records);
    /// Writes all the records to a new file. It leaves none behind if it fails.
    static SaveSlot create(const std::filesystem::path& file, SaveRecords& records);

    const std::filesystem::path& path() const { return path_; }
    /// Reads the file only if it looks changed.
    Found glance(const SaveRecords& records);
    /// Reads all of it.
    Found inspect(const SaveRecords& records);
    /// Brings the file up to date. If it is not ours, the records go to a new file: in its place, or beside it.
    Found store(SaveRecords& records);

private:
    SaveSlot(const std::filesystem::path& file, std::unique_ptr<HeldFile> held) : path_(file), held_(std::move(held)) {}
    void fill(SaveRecords& records);
    Found update(SaveRecords& records);
    void moveAside(SaveRecords& records);

    std::filesystem::path path_;
    std::unique_ptr<HeldFile> held_;
    bool opened_ = false;    ///< The records were read from this file, so any damage to them is its own.
    bool replaced_ = false;  ///< Spares each glance a reading of somebody else's file.
};

}  // namespace lonestar
