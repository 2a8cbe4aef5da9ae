#ifndef _WIN32

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/storage/held_file.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace lonestar {

HeldFile::HeldFile(const std::filesystem::path& file, Opening opening)
    : handle_(::open(file.c_str(), O_RDWR | O_CLOEXEC | (opening == Opening::New ? O_CREAT | O_EXCL : 0), 0666)) {
    if (handle_ < 0) fault_.assign(errno, std::generic_category());
}

HeldFile::~HeldFile() {
    if (!fault_) ::close(static_cast<int>(handle_));
}

bool HeldFile::lock() const {
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    range.l_start = playersByte;
    range.l_len = 1;
    return ::fcntl(static_cast<int>(handle_), F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool HeldFile::isAt(const std::filesystem::path& file) const {
    struct stat ours {};
    struct stat there {};
    return ::fstat(static_cast<int>(handle_), &ours) == 0 && ::stat(file.c_str(), &there) == 0 &&
           ours.st_dev == there.st_dev && ours.st_ino == there.st_ino;
}

HeldFile::Stamp HeldFile::stampNow() const {
    struct stat status {};
    ::fstat(static_cast<int>(handle_), &status);
    const auto nanoseconds = [](timespec time) { return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec; };
    return {status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
}

}  // namespace lonestar

#endif
