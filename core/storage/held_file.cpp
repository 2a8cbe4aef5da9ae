#include "core/storage/held_file.h"

#include "core/model/input_error.h"

namespace lonestar {
namespace {

/// Windows ends its messages with a full stop.
std::string causeOf(std::error_code fault) {
    std::string cause = fault.message();
    return cause.erase(cause.find_last_not_of(". \r\n") + 1);
}

}  // namespace

std::unique_ptr<HeldFile> HeldFile::hold(const std::filesystem::path& file) {
    using std::filesystem::perms;
    std::unique_ptr<HeldFile> held(new HeldFile(file, Opening::Existing));
    const std::error_code fault = held->fault_;
    std::error_code unknown;
    // An administrator may open anything, but the mark is still the player's wish.
    const bool marked =
        (status(file, unknown).permissions() & (perms::owner_write | perms::group_write)) == perms::none;
    if (marked || fault == std::errc::permission_denied || fault == std::errc::read_only_file_system) {
        throw InputError(file.string(), {"read-only-save", "This saved game is read-only. Play on in a copy."});
    }
    if (fault) throw InputError(file.string(), {"save-not-opened", "This file cannot be opened. %1.", causeOf(fault)});
    return held->lock() ? std::move(held) : nullptr;
}

std::unique_ptr<HeldFile> HeldFile::create(const std::filesystem::path& file) {
    std::unique_ptr<HeldFile> held(new HeldFile(file, Opening::New));
    const std::error_code fault = held->fault_;
    if (fault == std::errc::file_exists) return nullptr;
    if (fault)
        throw InputError(file.string(), {"save-not-created", "This file cannot be created. %1.", causeOf(fault)});
    held->lock();
    return held;
}

}  // namespace lonestar
