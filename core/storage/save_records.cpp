#include "core/storage/save_records.h"

#include <zstd.h>

#include <algorithm>
#include <memory>

namespace lonestar {
namespace {

constexpr unsigned long long largestRecord = 256 << 20;

/// A sum of these can be kept up as records come and go. A frame ends with four bytes of its content's checksum.
std::uint64_t shareOfSeal(SaveTable table, std::size_t number, std::string_view packed) {
    if (table == SaveTable::Game) return 0;
    std::uint64_t checksum = 1;
    for (const char byte : packed.substr(packed.size() - 4))
        checksum = checksum << 8 | static_cast<unsigned char>(byte);
    return checksum * (2 * (number * saveTables.size() + static_cast<std::size_t>(table)) + 1);
}

}  // namespace

std::string packRecord(std::string_view bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return packed.substr(0, size);
}

std::optional<std::string> unpackRecord(std::string_view packed) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largestRecord) return std::nullopt;
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, packed.data(), packed.size()) != size)
        return std::nullopt;
    return bytes;
}

void SaveRecords::append(SaveTable table, std::string packed) {
    std::vector<std::string>& records = tables_[index(table)].records;
    seal_ += shareOfSeal(table, records.size(), packed);
    records.push_back(std::move(packed));
}

void SaveRecords::dropFrom(SaveTable table, int number) {
    auto& [records, firstUnstored] = tables_[index(table)];
    for (; std::ssize(records) > number; records.pop_back()) {
        seal_ -= shareOfSeal(table, records.size() - 1, records.back());
    }
    firstUnstored = std::min(firstUnstored, number);
}

int SaveRecords::share(SaveTable table, std::string_view bytes) {
    for (int number = count(table) - 1; number >= 0; --number) {
        if (read(table, number) == bytes) return number;
    }
    append(table, packRecord(bytes));
    return count(table) - 1;
}

void SaveRecords::markStored() {
    for (Table& table : tables_) table.firstUnstored = static_cast<int>(table.records.size());
}

}  // namespace lonestar
