#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace lonestar {

/// The right to play in a file. It follows the file through a move, and ends with this object or the process.
/// Unlike SQLite's locks, it survives when something else in the process opens and closes the file.
class HeldFile {
public:
    /// Null if somebody else holds it. Throws an InputError if it cannot be written.
    static std::unique_ptr<HeldFile> hold(const std::filesystem::path& file);
    /// Makes an empty file. Null if the name is taken. Throws an InputError.
    static std::unique_ptr<HeldFile> create(const std::filesystem::path& file);

    explicit HeldFile(int descriptor) : descriptor_(descriptor) {}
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
    using Stamp = std::array<std::int64_t, 3>;
    Stamp stampNow() const;
    bool lock() const;

    int descriptor_;
    Stamp stamp_{};
};

}  // namespace lonestar
