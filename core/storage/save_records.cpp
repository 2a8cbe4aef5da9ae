#include "core/storage/save_records.h"

#include <zstd.h>

#include <algorithm>
#include <stdexcept>

namespace lonestar {
namespace {

constexpr unsigned long long largestRecord = 256 << 20;

bool goTo(std::FILE* file, std::size_t offset) {
    return file != nullptr && std::fseek(file, static_cast<long>(offset), SEEK_SET) == 0;
}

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
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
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

void EarlyRecords::append(std::string packed) {
    if (std::FILE* file = places_.empty() ? std::tmpfile() : nullptr) {
        file_.reset(file, std::fclose);
        // With a buffer, a write that finds no room would fail too late.
        std::setvbuf(file, nullptr, _IONBF, 0);
    }
    seal_ += shareOfSeal(SaveTable::Steps, places_.size(), packed);
    Place place{places_.empty() ? 0 : places_.back().offset + places_.back().size, packed.size()};
    if (!goTo(file_.get(), place.offset) || std::fwrite(packed.data(), 1, place.size, file_.get()) != place.size) {
        place.inMemory = std::move(packed);
    }
    places_.push_back(std::move(place));
}

std::string EarlyRecords::packed(int number) const {
    const auto& [offset, size, inMemory] = places_.at(number);
    if (!inMemory.empty()) return inMemory;
    std::string packed(size, '\0');
    const bool whole = goTo(file_.get(), offset) && std::fread(packed.data(), 1, size, file_.get()) == size;
    return whole ? packed : packRecord("");
}

void SaveRecords::awaitEarly(int count, std::shared_future<EarlyRecords> early) {
    at(SaveTable::Steps).earlyCount = count;
    early_ = std::move(early);
}

const EarlyRecords& SaveRecords::early() const {
    static const EarlyRecords noRecords;
    return early_.valid() ? early_.get() : noRecords;
}

std::string SaveRecords::packed(SaveTable table, int number) const {
    const int earlyCount = at(table).earlyCount;
    return number < earlyCount ? early().packed(number) : at(table).records.at(number - earlyCount);
}

std::string SaveRecords::read(SaveTable table, int number) const {
    return unpackRecord(packed(table, number)).value_or("");
}

void SaveRecords::append(SaveTable table, std::string packed) {
    seal_ += shareOfSeal(table, count(table), packed);
    at(table).records.push_back(std::move(packed));
}

void SaveRecords::dropFrom(SaveTable table, int number) {
    for (int last = count(table) - 1; last >= number; --last) seal_ -= shareOfSeal(table, last, packed(table, last));
    auto& [earlyCount, records, firstUnstored] = at(table);
    earlyCount = std::min(earlyCount, number);
    records.resize(std::min<std::size_t>(records.size(), number - earlyCount));
    firstUnstored = std::min(firstUnstored, number);
}

int SaveRecords::share(SaveTable table, std::string_view bytes) {
    for (int number = count(table) - 1; number >= 0; --number) {
        if (read(table, number) == bytes) return number;
    }
    append(table, packRecord(bytes));
    return count(table) - 1;
}

void SaveRecords::markStored(int format) {
    for (const SaveTable table : saveTables) at(table).firstUnstored = count(table);
    stored_ = {packed(SaveTable::Game, 0), seal_};
    storedFormat_ = format;
}

}  // namespace lonestar
