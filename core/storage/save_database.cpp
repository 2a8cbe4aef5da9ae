#include "core/storage/save_database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>
#include <zstd.h>

#include <array>
#include <optional>

namespace lonestar {
namespace {

constexpr int saveApplicationId = 0x4C537461;  // "LSta"
constexpr int lockWaitMilliseconds = 2000;
constexpr unsigned long long largestRecord = 256 << 20;
constexpr std::array shelfNames{"game", "setups", "steps", "pictures"};

std::string tableOf(SaveDatabase::Shelf shelf) { return shelfNames.at(static_cast<std::size_t>(shelf)); }

std::string saveSchema() {
    std::string schema;
    for (const char* name : shelfNames) {
        schema += std::string("CREATE TABLE ") + name + "(number INTEGER PRIMARY KEY, data BLOB NOT NULL);";
    }
    return schema;
}

std::string packRecord(std::string_view bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

/// Empty if it fails its checksum.
std::optional<std::string> unpackRecord(const SQLite::Column& column) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const void* packed = column.getBlob();
    const auto packedSize = static_cast<std::size_t>(column.getBytes());
    const unsigned long long size = ZSTD_getFrameContentSize(packed, packedSize);
    if (size > largestRecord) return std::nullopt;
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), packed, packedSize) != size) return std::nullopt;
    return bytes;
}

/// SQLite falls back to reading where it may not write. Writing lets it roll back a click that a crash cut short.
std::unique_ptr<SQLite::Database> connectTo(const std::filesystem::path& file) {
    return std::make_unique<SQLite::Database>(std::filesystem::absolute(file).string(), SQLite::OPEN_READWRITE,
                                              lockWaitMilliseconds);
}

bool isWriteProtected(const std::filesystem::path& file) {
    using std::filesystem::perms;
    return (std::filesystem::status(file).permissions() & (perms::owner_write | perms::group_write)) == perms::none;
}

}  // namespace

SaveDatabase::SaveDatabase(const std::filesystem::path& file, Access access)
    : name_(file.string()), blank_(access == Access::Create) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) throw error("There is no such saved game.");
    try {
        sql_ = connectTo(file);
        if (blank_) return;
        checkIdentity();
        if (access == Access::Peek) return;
        if (access == Access::Play) {
            if (isWriteProtected(file) || sqlite3_db_readonly(sql_->getHandle(), "main") == 1) {
                throw explain(SQLITE_READONLY);
            }
            sql_->setBusyTimeout(0);
            reserve();
            sql_->setBusyTimeout(lockWaitMilliseconds);
        } else {
            auto copy = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
            const int result = SQLite::Backup(*copy, *sql_).executeStep();
            if (result != SQLITE_DONE) throw explain(result);
            sql_ = std::move(copy);
        }
        checkRecords();
    } catch (const SQLite::Exception& failure) {
        throw explain(failure.getErrorCode());
    }
}

SaveDatabase::~SaveDatabase() = default;

bool SaveDatabase::isDatabase(const std::filesystem::path& file) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) return false;
    try {
        // Through SQLite, because closing the file by any other route would drop this process's locks on it.
        return connectTo(file)->execAndGet("PRAGMA page_count").getInt() > 0;
    } catch (const SQLite::Exception& failure) {
        return failure.getErrorCode() != SQLITE_NOTADB && failure.getErrorCode() != SQLITE_CANTOPEN;
    }
}

void SaveDatabase::checkIdentity() {
    if (sql_->execAndGet("PRAGMA application_id").getInt() != saveApplicationId) throw explain(SQLITE_NOTADB);
    const int format = sql_->execAndGet("PRAGMA user_version").getInt();
    if (format > saveFormat) throw error("This game was saved by a newer Lone Star Companion. Update to open it.");
    const std::string schema = sql_->execAndGet("SELECT group_concat(sql, ';') || ';' FROM sqlite_schema").getString();
    if (format < 1 || schema != saveSchema()) throw damaged();
}

/// Damage to an early step is found now, before the player has built an evening on it.
void SaveDatabase::checkRecords() {
    if (sql_->execAndGet("PRAGMA quick_check(1)").getString() != "ok") throw damaged();
    for (const char* name : shelfNames) {
        SQLite::Statement rows(*sql_, std::string("SELECT number, data FROM ") + name);
        for (int number = 0; rows.executeStep(); ++number) {
            if (rows.getColumn(0).getInt64() != number || !unpackRecord(rows.getColumn(1))) throw damaged();
        }
    }
}

/// A transaction stays open between clicks. Its lock admits readers, bars a second player, and dies with the process.
void SaveDatabase::reserve() {
    if (reserved_) return;
    sql_->exec("BEGIN IMMEDIATE");
    reserved_ = true;
    const std::string game = read(Shelf::Game, 0);
    if (!knownGame_.empty() && game != knownGame_) {
        release();
        throw error("Another program has changed this saved game.");
    }
    knownGame_ = game;
}

void SaveDatabase::release() {
    sql_->tryExec("ROLLBACK");
    reserved_ = false;
}

void SaveDatabase::transact(const std::function<void()>& changes) {
    try {
        if (blank_) {
            sql_->exec("BEGIN IMMEDIATE; PRAGMA application_id = " + std::to_string(saveApplicationId) +
                       "; PRAGMA user_version = " + std::to_string(saveFormat) + ";" + saveSchema());
        } else {
            reserve();
        }
        changes();
        std::string game = read(Shelf::Game, 0);
        sql_->exec("COMMIT");
        knownGame_ = std::move(game);
    } catch (const SQLite::Exception& failure) {
        release();
        if (failure.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) throw error("The file was moved or deleted.");
        throw explain(failure.getErrorCode());
    } catch (...) {
        release();
        throw;
    }
    blank_ = false;
    reserved_ = false;
    try {
        reserve();
    } catch (const std::runtime_error&) {
        release();  // The click is safe. The next one asks for the lock again, and reports what is wrong.
    }
}

std::string SaveDatabase::read(Shelf shelf, int number) {
    try {
        SQLite::Statement row(*sql_, "SELECT data FROM " + tableOf(shelf) + " WHERE number = ?");
        row.bind(1, number);
        std::optional<std::string> bytes = row.executeStep() ? unpackRecord(row.getColumn(0)) : std::nullopt;
        if (!bytes) throw damaged();
        return std::move(*bytes);
    } catch (const SQLite::Exception& failure) {
        throw explain(failure.getErrorCode());
    }
}

int SaveDatabase::count(Shelf shelf) {
    try {
        return sql_->execAndGet("SELECT coalesce(max(number) + 1, 0) FROM " + tableOf(shelf)).getInt();
    } catch (const SQLite::Exception& failure) {
        throw explain(failure.getErrorCode());
    }
}

void SaveDatabase::put(Shelf shelf, int number, std::string_view bytes) {
    const std::string packed = packRecord(bytes);
    SQLite::Statement insert(*sql_, "REPLACE INTO " + tableOf(shelf) + " VALUES (?, ?)");
    insert.bind(1, number);
    insert.bindNoCopy(2, packed.data(), static_cast<int>(packed.size()));
    insert.exec();
}

int SaveDatabase::share(Shelf shelf, std::string_view bytes) {
    const int records = count(shelf);
    for (int number = records - 1; number >= 0; --number) {
        if (read(shelf, number) == bytes) return number;
    }
    put(shelf, records, bytes);
    return records;
}

void SaveDatabase::dropFrom(Shelf shelf, int number) {
    sql_->exec("DELETE FROM " + tableOf(shelf) + " WHERE number >= " + std::to_string(number));
}

InputError SaveDatabase::explain(int sqliteCode) const {
    switch (sqliteCode) {
    case SQLITE_NOTADB: return error("This is not a Lone Star Companion saved game, or its beginning is damaged.");
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return error("This game is already open in another window or program. Close it there first.");
    case SQLITE_READONLY: return error("This saved game or its folder is read-only. Play on in a copy.");
    case SQLITE_FULL: return error("The disk is full.");
    case SQLITE_IOERR: return error("The disk could not be read or written. It may be full or unplugged.");
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: return error("The file cannot be opened. Check its permissions and its folder's.");
    default: return damaged();
    }
}

}  // namespace lonestar
