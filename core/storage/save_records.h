#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/enum.hpp>

namespace lonestar {

inline constexpr int saveFormat = 2;

/// The tables of a save, by their names in the file.
BOOST_DEFINE_ENUM_CLASS(SaveTable, Game, Setups, Steps, Pictures)
inline constexpr std::array saveTables{SaveTable::Game, SaveTable::Setups, SaveTable::Steps, SaveTable::Pictures};

/// Gives a record's bytes, unpacked.
using RecordReader = std::function<std::string(SaveTable, int)>;

/// A record as it is stored: one zstd frame with a checksum.
std::string packRecord(std::string_view bytes);
/// Empty if it fails its checksum.
std::optional<std::string> unpackRecord(std::string_view packed);

/// The first records of a long game's `steps`, copied to a nameless temporary file. What finds no room there stays in
/// memory. An empty record stands for one that was lost.
class EarlyRecords {
public:
    void append(std::string packed);
    std::string packed(int number) const;
    std::uint64_t seal() const { return seal_; }

    bool sound = true;  ///< No damage was found in the save.

private:
    struct Place {
        std::size_t offset = 0;
        std::size_t size = 0;
        std::string inMemory;
    };

    std::shared_ptr<std::FILE> file_;
    std::vector<Place> places_;
    std::uint64_t seal_ = 0;
};

/// Tells one content of a save from another.
struct Fingerprint {
    std::string packedGame;
    std::uint64_t seal = 0;

    bool operator==(const Fingerprint&) const = default;
};

/// Our own copy of all of a save, packed. A game never depends on its file, which anybody may replace or delete.
class SaveRecords {
public:
    /// The first `count` records of `steps` are still being read. Whatever needs them waits.
    void awaitEarly(int count, std::shared_future<EarlyRecords> early);
    bool wasReadSoundly() const { return early().sound; }

    int count(SaveTable table) const { return at(table).earlyCount + static_cast<int>(at(table).records.size()); }
    /// Both throw std::out_of_range if there is no such record.
    std::string packed(SaveTable table, int number) const;
    std::string read(SaveTable table, int number) const;

    void append(SaveTable table, std::string packed);
    void dropFrom(SaveTable table, int number);
    /// The number of the record with these bytes, which is added if there is none.
    int share(SaveTable table, std::string_view bytes);

    /// A checksum of all but the game record, which holds it.
    std::uint64_t seal() const { return seal_ + early().seal(); }

    /// Records from this number on differ from the file's.
    int firstUnstored(SaveTable table) const { return at(table).firstUnstored; }
    /// Of the file, as it was last read or written; likewise the format.
    Fingerprint stored() const { return {stored_.packedGame, stored_.seal + early().seal()}; }
    int storedFormat() const { return storedFormat_; }
    void markStored(int format);

private:
    struct Table {
        int earlyCount = 0;
        std::vector<std::string> records;  ///< Those after the early ones.
        int firstUnstored = 0;
    };
    Table& at(SaveTable table) { return tables_[static_cast<std::size_t>(table)]; }
    const Table& at(SaveTable table) const { return tables_[static_cast<std::size_t>(table)]; }
    const EarlyRecords& early() const;

    std::array<Table, saveTables.size()> tables_;
    std::shared_future<EarlyRecords> early_;
    std::uint64_t seal_ = 0;  ///< Less that of the early records as they were read; likewise in `stored_`.
    Fingerprint stored_;
    int storedFormat_ = saveFormat;
};

}  // namespace lonestar
