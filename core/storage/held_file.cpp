#include "core/storage/held_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/model/input_error.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace lonestar {
namespace {

/// Well clear of the bytes that SQLite locks, which begin at 1 GiB.
constexpr off_t playersByte = 0x7F000000;

std::string systemFault(int code) { return std::generic_category().message(code); }

}  // namespace

std::unique_ptr<HeldFile> HeldFile::hold(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDWR | O_CLOEXEC);
    const int fault = descriptor < 0 ? errno : 0;
    auto held = std::make_unique<HeldFile>(descriptor);
    struct stat status {};
    // An administrator may open anything, but the mark is still the player's wish.
    const bool marked = ::fstat(descriptor, &status) == 0 && (status.st_mode & (S_IWUSR | S_IWGRP)) == 0;
    if (marked || fault == EACCES || fault == EROFS) {
        throw InputError(file, {"read-only-save", "This saved game is read-only. Play on in a copy."});
    }
    if (fault != 0) throw InputError(file, {"save-not-opened", "This file cannot be opened. %1.", systemFault(fault)});
    return held->lock() ? std::move(held) : nullptr;
}

std::unique_ptr<HeldFile> HeldFile::create(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDWR | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0 && errno == EEXIST) return nullptr;
    if (descriptor < 0)
        throw InputError(file, {"save-not-created", "This file cannot be created. %1.", systemFault(errno)});
    auto held = std::make_unique<HeldFile>(descriptor);
    held->lock();
    return held;
}

HeldFile::~HeldFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

/// Where a drive has no locks, the check before each write still keeps two players' games apart.
bool HeldFile::lock() const {
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    range.l_start = playersByte;
    range.l_len = 1;
    return ::fcntl(descriptor_, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool HeldFile::isAt(const std::filesystem::path& file) const {
    struct stat ours {};
    struct stat there {};
    return ::fstat(descriptor_, &ours) == 0 && ::stat(file.c_str(), &there) == 0 && ours.st_dev == there.st_dev &&
           ours.st_ino == there.st_ino;
}

HeldFile::Stamp HeldFile::stampNow() const {
    struct stat status {};
    ::fstat(descriptor_, &status);
    const auto nanoseconds = [](timespec time) { return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec; };
    return {status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
}

}  // namespace lonestar
