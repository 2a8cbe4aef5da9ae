#ifdef _WIN32

#include <windows.h>

#include <optional>

#include "core/storage/held_file.h"

namespace lonestar {
namespace {

std::optional<std::array<DWORD, 3>> identityOf(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about{};
    if (!GetFileInformationByHandle(file, &about)) return std::nullopt;
    return std::array{about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

}  // namespace

// It is held for reading alone, so that a backup program that admits no writer can still copy it. Deletion is not
// shared: on some drives a deleted file would keep its name, unusable, until we let go.
HeldFile::HeldFile(const std::filesystem::path& file, Opening opening) {
    // What follows a colon would be a hidden stream of another file.
    if (file.filename().native().find(L':') != std::wstring::npos) {
        fault_.assign(ERROR_INVALID_NAME, std::system_category());
        return;
    }
    const HANDLE opened = CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                      opening == Opening::New ? CREATE_NEW : OPEN_EXISTING, 0, nullptr);
    handle_ = reinterpret_cast<std::intptr_t>(opened);
    if (opened == INVALID_HANDLE_VALUE) {
        fault_.assign(static_cast<int>(GetLastError()), std::system_category());
    } else if (GetFileType(opened) != FILE_TYPE_DISK) {
        // Such as NUL, which would swallow the game.
        CloseHandle(opened);
        fault_.assign(ERROR_INVALID_NAME, std::system_category());
    }
}

HeldFile::~HeldFile() {
    if (!fault_) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

bool HeldFile::lock() const {
    return LockFile(reinterpret_cast<HANDLE>(handle_), playersByte, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool HeldFile::isAt(const std::filesystem::path& file) const {
    const HANDLE there = CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                     OPEN_EXISTING, 0, nullptr);
    if (there == INVALID_HANDLE_VALUE) return false;
    const auto identity = identityOf(there);
    CloseHandle(there);
    return identity && identity == identityOf(reinterpret_cast<HANDLE>(handle_));
}

HeldFile::Stamp HeldFile::stampNow() const {
    const auto file = reinterpret_cast<HANDLE>(handle_);
    LARGE_INTEGER size{};
    FILE_BASIC_INFO times{};
    GetFileSizeEx(file, &size);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
}

}  // namespace lonestar

#endif
