#include "core/storage/save_database.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/model/keyword.h"

namespace lonestar {
namespace {

using std::filesystem::path;

constexpr int saveApplicationId = 0x4C537461;  // "LSta"
constexpr int lockWaitMilliseconds = 2000;

std::string about(const path& file, const char* sentence) { return file.string() + ": " + sentence; }

UnsoundSave foreignSave(const path& file) {
    return UnsoundSave(about(file, "This is not a Lone Star Companion saved game, or its beginning is damaged."));
}

[[noreturn]] void explainSqlite(const path& file, int code) {
    switch (code) {
    case SQLITE_NOTADB: throw foreignSave(file);
    case SQLITE_BUSY:
    case SQLITE_LOCKED: throw saveInUse(file);
    case SQLITE_READONLY:
        throw InputError(about(file, "This saved game or its folder is read-only. Play on in a copy."));
    case SQLITE_FULL: throw InputError(about(file, "The disk is full."));
    case SQLITE_IOERR:
        throw InputError(about(file, "The disk could not be read or written. It may be full or unplugged."));
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        throw InputError(about(file, "The file cannot be opened. Check its permissions and its folder's."));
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

SQLite::Database connectToWrite(const path& file) { return connectTo(absolute(file).string(), SQLite::OPEN_READWRITE); }

SQLite::Database connectIgnoringJournal(const path& file) {
    std::string uri = "file://";
    for (const char letter : absolute(file).generic_string()) {
        uri += letter == '%' ? "%25" : letter == '?' ? "%3F" : letter == '#' ? "%23" : std::string(1, letter);
    }
    return connectTo(uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

void checkIdentity(SQLite::Database& sql, const path& file) {
    if (sql.execAndGet("PRAGMA application_id").getInt() != saveApplicationId) throw foreignSave(file);
    const int format = sql.execAndGet("PRAGMA user_version").getInt();
    if (format > saveFormat) {
        throw UnsoundSave(about(file, "This game was saved by a newer Lone Star Companion. Update to open it."));
    }
    if (format < 1) throw damagedSave(file);
}

/// Empty if there is none.
std::string packedRecord(SQLite::Database& sql, SaveTable table, int number) {
    SQLite::Statement row(sql, "SELECT data FROM " + keywordOf(table) + " WHERE number = ?");
    row.bind(1, number);
    return row.executeStep() ? row.getColumn(0).getString() : std::string();
}

SaveRecords checkedRecords(SQLite::Database& sql, const path& file) {
    if (sql.execAndGet("PRAGMA quick_check(1)").getString() != "ok") throw damagedSave(file);
    SaveRecords records;
    for (const SaveTable table : saveTables) {
        SQLite::Statement rows(sql, "SELECT number, data FROM " + keywordOf(table) + " ORDER BY number");
        while (rows.executeStep()) {
            std::string packed = rows.getColumn(1).getString();
            if (rows.getColumn(0).getInt64() != records.count(table) || !unpackRecord(packed)) throw damagedSave(file);
            records.append(table, std::move(packed));
        }
    }
    if (records.count(SaveTable::Game) != 1) throw damagedSave(file);
    records.markStored();
    return records;
}

bool isWholeWithoutJournal(const path& file) {
    try {
        SQLite::Database sql = connectIgnoringJournal(file);
        const SaveRecords records = checkedRecords(sql, file);
        return nlohmann::json::parse(records.read(SaveTable::Game, 0)).at("seal") == records.seal();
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
    if (!is_regular_file(file, unreadable)) throw InputError(about(file, "There is no such saved game."));
    const auto attempt = [&] {
        SQLite::Database sql = connectTo(absolute(file).string(), SQLite::OPEN_READONLY);
        sql.exec("BEGIN");
        checkIdentity(sql, file);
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
        const std::string& packed = records.packed(table)[number];
        insert.bind(1, number);
        insert.bindNoCopy(2, packed.data(), static_cast<int>(packed.size()));
        insert.exec();
    }
}

template <class Write>
void writingSave(const path& file, Write write) {
    try {
        SQLite::Database sql = connectToWrite(file);
        sql.exec("BEGIN IMMEDIATE");
        write(sql);
        sql.exec("COMMIT");
    } catch (const SQLite::Exception& failure) {
        explainSqlite(file, failure.getErrorCode());
    }
}

}  // namespace

UnsoundSave damagedSave(const path& file) {
    return UnsoundSave(about(file, "This saved game is damaged, and has been left as it is."));
}

InputError saveInUse(const path& file) {
    return InputError(about(file, "This game is already open in another window or program. Close it there first."));
}

bool isDatabase(const path& file) {
    std::error_code unreadable;
    std::string heading;
    if (is_regular_file(file, unreadable)) {
        heading.resize(16);
        std::ifstream(file, std::ios::binary).read(heading.data(), std::ssize(heading));
    }
    return heading.starts_with("SQLite format 3");
}

SaveRecords readRecords(const path& file) {
    return readingSave(file, [&](SQLite::Database& sql) { return checkedRecords(sql, file); });
}

void peekRecords(const path& file, const std::function<void(const RecordReader&)>& look) {
    readingSave(file, [&](SQLite::Database& sql) {
        look([&](SaveTable table, int number) {
            std::optional<std::string> bytes = unpackRecord(packedRecord(sql, table, number));
            if (!bytes) throw damagedSave(file);
            return std::move(*bytes);
        });
    });
}

void storeAllRecords(const path& file, const SaveRecords& records) {
    writingSave(file, [&](SQLite::Database& sql) {
        sql.exec("PRAGMA application_id = " + std::to_string(saveApplicationId) +
                 "; PRAGMA user_version = " + std::to_string(saveFormat));
        for (const SaveTable table : saveTables) {
            sql.exec("CREATE TABLE " + keywordOf(table) + "(number INTEGER PRIMARY KEY, data BLOB NOT NULL)");
            insertFrom(sql, records, table, 0);
        }
    });
}

void storeChangedRecords(const path& file, const SaveRecords& records, const std::string& packedGame) {
    writingSave(file, [&](SQLite::Database& sql) {
        if (packedRecord(sql, SaveTable::Game, 0) != packedGame) throw foreignSave(file);
        for (const SaveTable table : saveTables) {
            const int first = records.firstUnstored(table);
            sql.exec("DELETE FROM " + keywordOf(table) + " WHERE number >= " + std::to_string(first));
            insertFrom(sql, records, table, first);
        }
    });
}

path journalOf(const path& file) { return file.string() + "-journal"; }

}  // namespace lonestar
