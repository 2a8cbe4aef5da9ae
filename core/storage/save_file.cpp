#include "core/storage/save_file.h"

#include <cerrno>
#include <cstdio>

#include "core/model/json_codec.h"
#include "core/model/scenario.h"
#include "core/rules/rule_set.h"
#include "core/storage/save_database.h"
#include "core/storage/setup_record.h"

namespace lonestar {
namespace {

using Shelf = SaveDatabase::Shelf;

std::string recordText(const codec::Json& record) {
    return record.dump(-1, ' ', false, codec::Json::error_handler_t::replace);
}

/// Hands the parsed record to `decode`. A record of the wrong shape is damage.
template <class Decode>
auto decodeRecord(SaveDatabase& database, Shelf shelf, int number, Decode decode) {
    const std::string text = database.read(shelf, number);
    try {
        codec::Json record = codec::Json::parse(text);
        return decode(record);
    } catch (const codec::Json::exception&) {
        throw database.damaged();
    } catch (const std::out_of_range&) {
        throw database.damaged();
    } catch (const InputError& error) {
        throw database.error(std::string("This saved game cannot be read. ") + error.what());
    }
}

codec::Json stepRecord(const Step& step) {
    codec::Json record = codec::encode(step);
    codec::Json& events = record["events"] = codec::Json::array();
    for (const Event& event : step.events) {
        events.push_back({{"kind", event.kind}, {"click", event.click}, {"fields", *event.fields}});
    }
    return record;
}

codec::Json recordWithPicture(const Setup& setup, SaveDatabase& database) {
    codec::Json record = setupRecord(setup);
    if (const std::optional<Backdrop>& picture = setup.scenario->table.picture) {
        record["picture"] = database.share(Shelf::Pictures, picture->data);
    }
    return record;
}

void createEmptyFile(const std::filesystem::path& file) {
    std::FILE* created = std::fopen(file.string().c_str(), "wbx");
    if (created == nullptr) {
        throw InputError(file.string() + ": " +
                         (errno == EEXIST ? "This file exists already, and a game never replaces one. Choose a new name"
                                          : "This file cannot be created. " + std::generic_category().message(errno)) +
                         ".");
    }
    std::fclose(created);
}

}  // namespace

SaveFile::SaveFile(std::unique_ptr<SaveDatabase> database) : database_(std::move(database)) {}
SaveFile::~SaveFile() = default;

std::shared_ptr<SaveFile> SaveFile::create(const std::filesystem::path& file, Game& game) {
    createEmptyFile(file);
    try {
        auto save = std::make_shared<SaveFile>(std::make_unique<SaveDatabase>(file, SaveDatabase::Access::Create));
        save->writeFrom(game, 0, 0);
        return save;
    } catch (...) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        std::filesystem::remove(file.string() + "-journal", ignored);
        throw;
    }
}

std::shared_ptr<SaveFile> SaveFile::open(const std::filesystem::path& file) {
    return std::make_shared<SaveFile>(std::make_unique<SaveDatabase>(file, SaveDatabase::Access::Play));
}

Game SaveFile::load() {
    const Bookmark mark = decodeRecord(*database_, Shelf::Game, 0, [](const codec::Json& record) {
        return codec::decode<Bookmark>(record.at("bookmark"));
    });
    if (mark.stepCount != database_->count(Shelf::Steps) || mark.setupCount != database_->count(Shelf::Setups) ||
        mark.openStep < 0 || mark.openStep >= mark.stepCount || mark.click < 0 || mark.click > mark.lastClick) {
        throw database_->damaged();
    }
    try {
        return {shared_from_this(), mark};
    } catch (const InputError& error) {
        if (std::string_view(error.what()).starts_with(database_->name() + ":")) throw;
        throw database_->error(error.what());
    }
}

void SaveFile::write(Game& game) {
    writeFrom(game, game.history().firstUnsavedStep(), game.history().firstUnsavedSetup());
}

void SaveFile::writeFrom(Game& game, int firstStep, int firstSetup) {
    History& history = game.history();
    database_->transact([&] {
        database_->dropFrom(Shelf::Setups, firstSetup);
        for (int version = firstSetup; version < history.setupCount(); ++version) {
            database_->put(Shelf::Setups, version, recordText(recordWithPicture(*history.setup(version), *database_)));
        }
        database_->dropFrom(Shelf::Steps, firstStep);
        for (int index = firstStep; index < history.stepCount(); ++index) {
            database_->put(Shelf::Steps, index, recordText(stepRecord(*history.step(index))));
        }
        const SaveSummary summary{game.setup().title, game.setup().ruleSet->id, game.state().round, !game.question()};
        database_->put(Shelf::Game, 0,
                       recordText({{"bookmark", codec::encode(game.bookmark())}, {"summary", codec::encode(summary)}}));
    });
    history.markSaved(shared_from_this());
}

void SaveFile::release() { database_->release(); }

Step SaveFile::step(int index) {
    return decodeRecord(*database_, Shelf::Steps, index, [](codec::Json& record) {
        Step step = codec::decode<Step>(record);
        for (codec::Json& event : record.at("events")) {
            step.events.push_back({event.at("kind").get<std::string>(),
                                   std::make_shared<const codec::Json>(std::move(event.at("fields"))),
                                   event.at("click").get<int>()});
        }
        return step;
    });
}

SetupPtr SaveFile::setup(int version) {
    return decodeRecord(*database_, Shelf::Setups, version, [&](const codec::Json& record) {
        const int picture = record.value("picture", none);
        return setupFromRecord(record, picture == none ? std::string() : database_->read(Shelf::Pictures, picture));
    });
}

Game readSavedGame(const std::filesystem::path& file) {
    return std::make_shared<SaveFile>(std::make_unique<SaveDatabase>(file, SaveDatabase::Access::Snapshot))->load();
}

SaveSummary readSaveSummary(const std::filesystem::path& file) {
    SaveDatabase database(file, SaveDatabase::Access::Peek);
    return decodeRecord(database, Shelf::Game, 0,
                        [](const codec::Json& record) { return codec::decode<SaveSummary>(record.at("summary")); });
}

bool isSaveFile(const std::filesystem::path& file) {
    return file.extension() == saveSuffix || SaveDatabase::isDatabase(file);
}

}  // namespace lonestar
