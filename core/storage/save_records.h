#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/enum.hpp>

namespace lonestar {

/// The tables of a save, by their names in the file.
BOOST_DEFINE_ENUM_CLASS(SaveTable, Game, Setups, Steps, Pictures)
inline constexpr std::array saveTables{SaveTable::Game, SaveTable::Setups, SaveTable::Steps, SaveTable::Pictures};

/// A record as it is stored: one zstd frame with a checksum.
std::string packRecord(std::string_view bytes);
/// Empty if it fails its checksum.
std::optional<std::string> unpackRecord(std::string_view packed);

/// All of a save, packed, in memory. A game never depends on its file, which anybody may replace or delete.
class SaveRecords {
public:
    int count(SaveTable table) const { return static_cast<int>(packed(table).size()); }
    const std::vector<std::string>& packed(SaveTable table) const { return tables_[index(table)].records; }
    /// Throws std::out_of_range or std::bad_optional_access.
    std::string read(SaveTable table, int number) const { return unpackRecord(packed(table).at(number)).value(); }

    void append(SaveTable table, std::string packed);
    void dropFrom(SaveTable table, int number);
    /// The number of the record with these bytes, which is added if there is none.
    int share(SaveTable table, std::string_view bytes);

    /// A checksum of all but the game record, which holds it.
    std::uint64_t seal() const { return seal_; }

    /// Records from this number on differ from the file's.
    int firstUnstored(SaveTable table) const { return tables_[index(table)].firstUnstored; }
    void markStored();

private:
    struct Table {
        std::vector<std::string> records;
        int firstUnstored = 0;
    };
    static std::size_t index(SaveTable table) { return static_cast<std::size_t>(table); }

    std::array<Table, saveTables.size()> tables_;
    std::uint64_t seal_ = 0;
};

}  // namespace lonestar
