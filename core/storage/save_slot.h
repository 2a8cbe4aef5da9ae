#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "core/storage/save_file.h"
#include "core/storage/save_records.h"

namespace lonestar {

class HeldFile;

/// The place on the disk where a game is kept, and what we last left there. Each fault is an InputError.
class SaveSlot {
public:
    /// Holds a file that exists, and reads it into `records`.
    static SaveSlot open(const std::filesystem::path& file, SaveRecords& records);
    /// Writes all the records to a new file. It leaves none behind if it fails.
    static SaveSlot create(const std::filesystem::path& file, SaveRecords& records);

    SaveSlot(SaveSlot&&) noexcept;
    SaveSlot& operator=(SaveSlot&&) noexcept;
    ~SaveSlot();

    const std::filesystem::path& path() const { return path_; }
    /// Reads the file only if it looks changed.
    Found glance();
    /// Reads all of it.
    Found inspect();
    /// Brings the file up to date. If it is not ours, the records go to a new file: in its place, or beside it.
    Found store(SaveRecords& records);
    void release();

private:
    SaveSlot(const std::filesystem::path& file, std::unique_ptr<HeldFile> held);
    void fill(SaveRecords& records);
    void noteStored(SaveRecords& records);
    Found update(SaveRecords& records);
    void moveAside(SaveRecords& records);

    std::filesystem::path path_;
    std::unique_ptr<HeldFile> held_;
    std::string packedGame_;
    std::uint64_t seal_ = 0;
    bool replaced_ = false;  ///< Spares each glance a reading of somebody else's file.
};

}  // namespace lonestar
