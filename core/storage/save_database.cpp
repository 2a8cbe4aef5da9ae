#include "core/storage/save_database.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/model/keyword.h"
#include "core/storage/file_kind.h"

namespace lonestar {
namespace {

using std::filesystem::path;

constexpr int saveApplicationId = 0x4C537461;  // "LSta"
constexpr int lockWaitMilliseconds = 2000;
/// The records of `steps` that are read before a game opens.
constexpr int lateRecords = 16;

UnsoundSave foreignSave(const path& file) {
    return {file.string(),
            {"foreign-save", "This is not a Lone Star Companion saved game, or its beginning is damaged."}};
}

[[noreturn]] void explainSqlite(const path& file, int code) {
    switch (code) {
    case SQLITE_NOTADB: throw foreignSave(file);
    case SQLITE_BUSY:
    case SQLITE_LOCKED: throw saveInUse(file);
    case SQLITE_READONLY:
        throw InputError(
            file.string(),
            {"read-only-folder",
             "This saved game or its folder is read-only, or another program holds it. Play on in a copy."});
    case SQLITE_FULL: throw InputError(file.string(), {"disk-full", "The disk is full."});
    case SQLITE_IOERR:
        throw InputError(file.string(),
                         {"disk-fault", "The disk could not be read or written. It may be full or unplugged."});
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        throw InputError(file.string(),
                         {"save-barred",
                          "The file cannot be opened. Check its permissions and its folder's, and close another "
                          "program that holds it."});
    default: throw damagedSave(file);
    }
}

SQLite::Database connectTo(const std::string& name, int flags) {
    SQLite::Database sql(name, flags, lockWaitMilliseconds);
    // Other tools may add to the schema. None of that may change what we read or write.
    sqlite3_db_config(sql.getHandle(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(sql.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    return sql;
}

SQLite::Database connectToWrite(const path& file) {
    SQLite::Database sql = connectTo(absolute(file).string(), SQLite::OPEN_READWRITE);
    // On macOS an ordinary sync stops at the drive's cache.
    sql.exec("PRAGMA fullfsync = ON");
    return sql;
}

SQLite::Database connectIgnoringJournal(const path& file) {
    const std::string name = absolute(file).generic_string();
    std::string uri = name.starts_with('/') ? "file://" : "file:///";
    for (const char letter : name) {
        uri += letter == '%' ? "%25" : letter == '?' ? "%3F" : letter == '#' ? "%23" : std::string(1, letter);
    }
    return connectTo(uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

int checkedFormat(SQLite::Database& sql, const path& file) {
    if (sql.execAndGet("PRAGMA application_id").getInt() != saveApplicationId) throw foreignSave(file);
    const int format = sql.execAndGet("PRAGMA user_version").getInt();
    if (format > saveFormat) {
        throw UnsoundSave(file.string(),
                          {"newer-save", "This game was saved by a newer Lone Star Companion. Update to open it."});
    }
    if (format < 1) throw damagedSave(file);
    return format;
}

/// Empty if there is none.
std::string packedRecord(SQLite::Database& sql, SaveTable table, int number) {
    SQLite::Statement row(sql, "SELECT data FROM " + keywordOf(table) + " WHERE number = ?");
    row.bind(1, number);
    return row.executeStep() ? row.getColumn(0).getString() : std::string();
}

/// Reads round any damage, so as to keep all that can be kept.
EarlyRecords checkedEarlyRecords(SQLite::Database sql, int count) {
    EarlyRecords early;
    const auto passes = [&](const auto& test) {
        try {
            if (test()) return true;
        } catch (const SQLite::Exception&) {
            // A page that cannot be read fails the test.
        }
        return early.sound = false;
    };
    for (int number = 0; number < count; ++number) {
        std::string packed;
        const auto read = [&] { return unpackRecord(packed = packedRecord(sql, SaveTable::Steps, number)); };
        early.append(passes(read) ? packed : packRecord(""));
    }
    passes([&] { return sql.execAndGet("PRAGMA quick_check(1)").getString() == "ok"; });
    return early;
}

/// The early steps are read through the same connection, and so from the same file even if that is moved meanwhile.
SaveRecords checkedRecords(SQLite::Database& sql, const path& file) {
    const int format = checkedFormat(sql, file);
    std::error_code gone;
    const std::uintmax_t size = file_size(file, gone);
    // SQLite takes the missing end of a page for zeros.
    if (!gone && size % sql.execAndGet("PRAGMA page_size").getInt() != 0) throw damagedSave(file);
    // Counting the rows would read every page. No row is as small as 16 bytes.
    const auto countOf = [&](SaveTable table) {
        const int count = sql.execAndGet("SELECT max(number) + 1 FROM " + keywordOf(table)).getInt();
        if (std::cmp_greater(count, size / 16)) throw damagedSave(file);
        return count;
    };
    const int earlyCount = std::max(countOf(SaveTable::Steps), lateRecords) - lateRecords;
    SaveRecords records;
    records.awaitEarly(earlyCount, {});
    for (const SaveTable table : saveTables) {
        for (const int count = countOf(table); records.count(table) < count;) {
            std::string packed = packedRecord(sql, table, records.count(table));
            if (!unpackRecord(packed)) throw damagedSave(file);
            records.append(table, std::move(packed));
        }
    }
    if (records.count(SaveTable::Game) != 1) throw damagedSave(file);
    records.markStored(format);
    const std::launch when = earlyCount > 0 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    records.awaitEarly(earlyCount, std::async(when, checkedEarlyRecords, std::move(sql), earlyCount));
    if (earlyCount == 0 && !records.wasReadSoundly()) throw damagedSave(file);
    return records;
}

/// An upgrade that was cut short may have changed the header's format and no record, or the other way about.
bool isWholeWithoutJournal(const path& file) {
    try {
        SQLite::Database sql = connectIgnoringJournal(file);
        const SaveRecords records = checkedRecords(sql, file);
        const auto game = nlohmann::json::parse(records.read(SaveTable::Game, 0));
        return records.wasReadSoundly() && game.at("seal") == records.seal() &&
               game.value("format", 1) == records.storedFormat();
    } catch (const std::exception&) {
        return false;
    }
}

/// A journal may belong to an earlier file of this name. SQLite would play it back all the same, and so lose rounds.
void settleJournal(const path& file) {
    std::error_code kept;
    if (isWholeWithoutJournal(file) && std::filesystem::remove(journalOf(file), kept)) return;
    connectToWrite(file).execAndGet("PRAGMA page_count");
}

template <class Read>
auto readingSave(const path& file, Read read) {
    std::error_code unreadable;
    if (!is_regular_file(file, unreadable))
        throw InputError(file.string(), {"no-such-save", "There is no such saved game."});
    const auto attempt = [&] {
        SQLite::Database sql = connectTo(absolute(file).string(), SQLite::OPEN_READONLY);
        sql.exec("BEGIN");
        return read(sql);
    };
    try {
        try {
            return attempt();
        } catch (const SQLite::Exception& failure) {
            if (failure.getExtendedErrorCode() != SQLITE_READONLY_ROLLBACK) throw;
        }
        settleJournal(file);
        return attempt();
    } catch (const SQLite::Exception& failure) {
        explainSqlite(file, failure.getErrorCode());
    }
}

void insertFrom(SQLite::Database& sql, const SaveRecords& records, SaveTable table, int first) {
    SQLite::Statement insert(sql, "INSERT INTO " + keywordOf(table) + "(number, data) VALUES (?, ?)");
    for (int number = first; number < records.count(table); ++number, insert.reset()) {
        const std::string packed = records.packed(table, number);
        insert.bind(1, number);
        insert.bindNoCopy(2, packed.data(), static_cast<int>(packed.size()));
        insert.exec();
    }
}

void markFormat(SQLite::Database& sql) { sql.exec("PRAGMA user_version = " + std::to_string(saveFormat)); }

template <class Write>
void writingSave(const path& file, const SaveRecords& records, Write write) {
    try {
        SQLite::Database sql = connectToWrite(file);
        sql.exec("BEGIN IMMEDIATE");
        write(sql);
        sql.exec("COMMIT");
        // An upgrade leaves most of the file empty. Nothing is lost if the room cannot be given back.
        if (records.storedFormat() != saveFormat) sql.tryExec("VACUUM");
    } catch (const SQLite::Exception& failure) {
        explainSqlite(file, failure.getErrorCode());
    }
}

}  // namespace

UnsoundSave damagedSave(const path& file) {
    return {file.string(), {"damaged-save", "This saved game is damaged, and has been left as it is."}};
}

InputError saveInUse(const path& file) {
    return {file.string(),
            {"save-in-use", "This game is already open in another window or program. Close it there first."}};
}

bool isDatabase(const path& file) { return firstBytesOf(file).starts_with("SQLite format 3"); }

SaveRecords readRecords(const path& file) {
    return readingSave(file, [&](SQLite::Database& sql) { return checkedRecords(sql, file); });
}

void peekRecords(const path& file, const std::function<void(const RecordReader&, int)>& look) {
    readingSave(file, [&](SQLite::Database& sql) {
        const auto read = [&](SaveTable table, int number) {
            std::optional<std::string> bytes = unpackRecord(packedRecord(sql, table, number));
            if (!bytes) throw damagedSave(file);
            return std::move(*bytes);
        };
        look(read, checkedFormat(sql, file));
    });
}

void storeAllRecords(const path& file, const SaveRecords& records) {
    writingSave(file, records, [&](SQLite::Database& sql) {
        sql.exec("PRAGMA application_id = " + std::to_string(saveApplicationId));
        markFormat(sql);
        for (const SaveTable table : saveTables) {
            sql.exec("CREATE TABLE " + keywordOf(table) + "(number INTEGER PRIMARY KEY, data BLOB NOT NULL)");
            insertFrom(sql, records, table, 0);
        }
    });
}

void storeChangedRecords(const path& file, const SaveRecords& records) {
    const std::string packedGame = records.stored().packedGame;
    writingSave(file, records, [&](SQLite::Database& sql) {
        if (packedRecord(sql, SaveTable::Game, 0) != packedGame) throw foreignSave(file);
        if (records.storedFormat() != saveFormat) markFormat(sql);
        for (const SaveTable table : saveTables) {
            const int first = records.firstUnstored(table);
            sql.exec("DELETE FROM " + keywordOf(table) + " WHERE number >= " + std::to_string(first));
            insertFrom(sql, records, table, first);
        }
    });
}

path journalOf(const path& file) { return file.string() + "-journal"; }

}  // namespace lonestar
