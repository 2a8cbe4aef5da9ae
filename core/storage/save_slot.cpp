#include "core/storage/save_slot.h"

#include "core/storage/save_database.h"

namespace lonestar {
namespace {

bool isNameTaken(const std::filesystem::path& file) {
    std::error_code unreadable;
    return exists(status(file, unreadable));
}

/// "Friday (kept).lonestar", then "Friday (kept 2).lonestar".
std::filesystem::path keptName(const std::filesystem::path& file, int number) {
    std::string stem = file.stem().string();
    if (const std::size_t mark = stem.rfind(" (kept"); mark != std::string::npos && stem.ends_with(')'))
        stem.resize(mark);
    stem += number == 1 ? " (kept)" : " (kept " + std::to_string(number) + ")";
    return file.parent_path() / (stem + file.extension().string());
}

Sentence whyNotKept(Found found, const Sentence& failure) {
    if (found == Found::Nothing) return {"save-gone", "The file was moved or deleted. %1", failure};
    if (found == Found::Damaged) return {"save-damaged-late", "Part of the file is damaged. %1", failure};
    return {"save-replaced", "Another file has taken its place. %1", failure};
}

}  // namespace

SaveSlot SaveSlot::open(const std::filesystem::path& file, SaveRecords& records) {
    // A file that is no save is refused as such, whether or not it can be held.
    peekRecords(file, [](const RecordReader&, int) {});
    SaveSlot slot(file, HeldFile::hold(file));
    if (!slot.held_) throw saveInUse(file);
    slot.held_->stamp();
    records = readRecords(file);
    slot.opened_ = true;
    return slot;
}

SaveSlot SaveSlot::create(const std::filesystem::path& file, SaveRecords& records) {
    SaveSlot slot(file, HeldFile::create(file));
    if (!slot.held_) {
        throw InputError(
            file.string(),
            {"save-exists", "This file exists already, and a game never replaces one. Choose a new name."});
    }
    slot.fill(records);
    return slot;
}

void SaveSlot::fill(SaveRecords& records) {
    try {
        storeAllRecords(path_, records);
    } catch (...) {
        std::error_code ignored;
        if (held_->isAt(path_)) {
            held_.reset();
            remove(path_, ignored);
            remove(journalOf(path_), ignored);
        }
        throw;
    }
    held_->stamp();
    records.markStored(saveFormat);
}

Found SaveSlot::glance(const SaveRecords& records) {
    const bool sound = !opened_ || records.wasReadSoundly();
    const bool untouched = held_ && held_->isAt(path_) && held_->looksUnchanged() && !isNameTaken(journalOf(path_));
    return sound && untouched && !replaced_ ? Found::Ours : inspect(records);
}

Found SaveSlot::inspect(const SaveRecords& records) {
    if (opened_ && !records.wasReadSoundly()) return Found::Damaged;
    if (!isNameTaken(path_)) return Found::Nothing;
    if (replaced_) return Found::Another;
    try {
        // A sync program may only have touched the file, or put an equal one in its place.
        const SaveRecords there = readRecords(path_);
        replaced_ = !there.wasReadSoundly() || there.stored() != records.stored();
    } catch (const UnsoundSave&) {
        replaced_ = true;
    }
    if (!replaced_ && !(held_ && held_->isAt(path_))) held_ = HeldFile::hold(path_);
    if (replaced_ || !held_) {
        held_.reset();
        return Found::Another;
    }
    held_->stamp();
    return Found::Ours;
}

Found SaveSlot::update(SaveRecords& records) {
    if (const Found found = glance(records); found != Found::Ours) return found;
    try {
        storeChangedRecords(path_, records);
    } catch (const UnsoundSave&) {
        replaced_ = true;
    } catch (const InputError&) {
        if (held_->isAt(path_)) throw;
    }
    // The file may have been moved while we wrote.
    if (replaced_ || !held_->isAt(path_)) return isNameTaken(path_) ? Found::Another : Found::Nothing;
    held_->stamp();
    records.markStored(saveFormat);
    return Found::Ours;
}

Found SaveSlot::store(SaveRecords& records) {
    const Found found = update(records);
    if (found == Found::Ours) return found;
    const std::filesystem::path before = path_;
    try {
        moveAside(records);
    } catch (const InputError& error) {
        if (!isNameTaken(absolute(before).parent_path())) {
            throw InputError(before.string(),
                             {"folder-gone", "Its folder was moved or deleted, or its drive is unplugged."});
        }
        throw InputError(before.string(), whyNotKept(found, error.message()));
    }
    if (found == Found::Damaged) return found;
    return path_ == before ? Found::Nothing : Found::Another;
}

void SaveSlot::moveAside(SaveRecords& records) {
    for (int number = 0;; ++number) {
        const std::filesystem::path file = number == 0 ? path_ : keptName(path_, number);
        SaveSlot slot(file, HeldFile::create(file));
        if (!slot.held_) continue;
        slot.fill(records);
        *this = std::move(slot);
        return;
    }
}

}  // namespace lonestar
