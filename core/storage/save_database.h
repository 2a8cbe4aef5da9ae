#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/model/input_error.h"

namespace SQLite {
class Database;
}

namespace lonestar {

inline constexpr int saveFormat = 1;

/// The SQLite file under a save: four tables of numbered records, each compressed and with a checksum.
class SaveDatabase {
public:
    enum class Shelf { Game, Setups, Steps, Pictures };
    enum class Access {
        Create,    ///< The file exists and is empty.
        Play,      ///< Holds the right to write until release().
        Snapshot,  ///< A copy in memory.
        Peek,      ///< Reads in place, and checks only what it reads.
    };

    SaveDatabase(const std::filesystem::path& file, Access access);
    ~SaveDatabase();

    static bool isDatabase(const std::filesystem::path& file);

    std::string read(Shelf shelf, int number);
    int count(Shelf shelf);

    /// Makes the changes all or none, and returns once they are on the disk.
    void transact(const std::function<void()>& changes);
    void put(Shelf shelf, int number, std::string_view bytes);
    /// The number of the record with these bytes, which is added if there is none.
    int share(Shelf shelf, std::string_view bytes);
    void dropFrom(Shelf shelf, int number);
    void release();

    InputError error(const std::string& message) const { return InputError(name_ + ": " + message); }
    InputError damaged() const { return error("This saved game is damaged, and has been left as it is."); }
    const std::string& name() const { return name_; }

private:
    void checkIdentity();
    void checkRecords();
    void reserve();
    InputError explain(int sqliteCode) const;

    std::string name_;
    std::unique_ptr<SQLite::Database> sql_;
    bool blank_ = false;
    bool reserved_ = false;
    std::string knownGame_;  ///< The game record as we last saw it.
};

}  // namespace lonestar
