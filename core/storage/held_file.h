#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <system_error>

namespace lonestar {

/// The right to play in a file. It ends with this object or the process. It follows the file through a move, except on
/// Windows, where a held file cannot be moved or deleted.
/// Unlike SQLite's locks, it survives when something else in the process opens and closes the file.
class HeldFile {
public:
    /// Null if somebody else holds it. Throws an InputError if it cannot be written.
    static std::unique_ptr<HeldFile> hold(const std::filesystem::path& file);
    /// Makes an empty file. Null if the name is taken. Throws an InputError.
    static std::unique_ptr<HeldFile> create(const std::filesystem::path& file);

    HeldFile(const HeldFile&) = delete;
    HeldFile& operator=(const HeldFile&) = delete;
    ~HeldFile();

    /// Whether the path names this very file.
    bool isAt(const std::filesystem::path& file) const;
    /// Notes the file's size and times.
    void stamp() { stamp_ = stampNow(); }
    /// Whether those are as they were stamped. Two writes in one tick of the clock can look like one.
    bool looksUnchanged() const { return stamp_ == stampNow(); }

private:
    enum class Opening { Existing, New };
    using Stamp = std::array<std::int64_t, 3>;
    /// Well clear of the bytes that SQLite locks, which begin at 1 GiB.
    static constexpr std::int32_t playersByte = 0x7F000000;

    HeldFile(const std::filesystem::path& file, Opening opening);
    Stamp stampNow() const;
    /// Where a drive has no locks it succeeds, and the check before each write keeps two players' games apart.
    bool lock() const;

    std::intptr_t handle_ = -1;
    std::error_code fault_;  ///< Why there is no handle.
    Stamp stamp_{};
};

}  // namespace lonestar
