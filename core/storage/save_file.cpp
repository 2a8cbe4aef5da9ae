#include "core/storage/save_file.h"

#include <algorithm>

#include "core/model/json_codec.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/held_file.h"
#include "core/storage/save_database.h"
#include "core/storage/save_slot.h"
#include "core/storage/setup_record.h"

namespace lonestar {
namespace {

std::string packJson(const codec::Json& record) {
    return packRecord(record.dump(-1, ' ', false, codec::Json::error_handler_t::replace));
}

/// A record of the wrong shape is damage.
template <class Decode>
auto decoding(const std::filesystem::path& file, Decode decode) {
    try {
        return decode();
    } catch (const codec::Json::exception&) {
        throw damagedSave(file);
    } catch (const std::out_of_range&) {
        throw damagedSave(file);
    } catch (const InputError& error) {
        if (std::string_view(error.what()).starts_with(file.string() + ":")) throw;
        throw InputError(file.string() + ": This saved game cannot be read. " + error.what());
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

std::optional<SavedResult> resultIn(const RecordReader& read, const Bookmark& bookmark) {
    const auto stepAt = [&](int index) {
        return codec::decode<Step>(codec::Json::parse(read(SaveTable::Steps, index)));
    };
    const State last = stepAt(stepAt(bookmark.openStep).parent).after;
    if (!last.outcome) return std::nullopt;
    // The rule tables are most of the record, and come after the scenario.
    const auto withoutTables = [](int depth, codec::Json::parse_event_t event, const codec::Json& parsed) {
        return depth != 1 || event != codec::Json::parse_event_t::key || parsed == "scenario";
    };
    const codec::Json setup = codec::Json::parse(read(SaveTable::Setups, last.setupVersion), withoutTables);
    const auto sides = codec::decode<std::vector<SideEntry>>(setup.at("scenario").at("sides"));
    SavedResult result{last.outcome->grade};
    const bool onePlayersSide = std::ranges::count(sides, Control::Human, &SideEntry::control) == 1;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const bool won = last.outcome->winners.test(side);
        if (won) result.winners.push_back(sides[side].name);
        if (onePlayersSide && sides[side].control == Control::Human) result.playerWon = won;
    }
    return result;
}

}  // namespace

/// A game as records, which are decoded when undo or the log reaches them.
class StoredGame : public Archive, public std::enable_shared_from_this<StoredGame> {
public:
    explicit StoredGame(std::filesystem::path file, SaveRecords records = {})
        : records(std::move(records)), file_(std::move(file)) {}

    Game load() {
        return decoding(file_, [&] {
            const auto mark = codec::decode<Bookmark>(parsed(SaveTable::Game, 0).at("bookmark"));
            if (mark.stepCount != records.count(SaveTable::Steps) ||
                mark.setupCount != records.count(SaveTable::Setups) || mark.openStep < 0 ||
                mark.openStep >= mark.stepCount || mark.click < 0 || mark.click > mark.lastClick) {
                throw damagedSave(file_);
            }
            return Game(shared_from_this(), mark);
        });
    }

    void take(Game& game) {
        const History& history = game.history();
        records.dropFrom(SaveTable::Setups, history.firstUnsavedSetup());
        for (int version = records.count(SaveTable::Setups); version < history.setupCount(); ++version) {
            const SetupPtr setup = history.setup(version);
            codec::Json record = setupRecord(*setup);
            if (const std::optional<Backdrop>& picture = setup->scenario->table.picture) {
                record["picture"] = records.share(SaveTable::Pictures, picture->data);
            }
            records.append(SaveTable::Setups, packJson(record));
        }
        records.dropFrom(SaveTable::Steps, history.firstUnsavedStep());
        for (int index = records.count(SaveTable::Steps); index < history.stepCount(); ++index) {
            records.append(SaveTable::Steps, packJson(stepRecord(*history.step(index))));
        }
        const SaveSummary summary{game.setup().title, game.setup().ruleSet->id, game.state().round, !game.question()};
        records.dropFrom(SaveTable::Game, 0);
        records.append(SaveTable::Game, packJson({{"bookmark", codec::encode(game.bookmark())},
                                                  {"summary", codec::encode(summary)},
                                                  {"seal", records.seal()}}));
    }

    Step step(int index) override {
        return decoding(file_, [&] {
            codec::Json record = parsed(SaveTable::Steps, index);
            Step step = codec::decode<Step>(record);
            for (codec::Json& event : record.at("events")) {
                step.events.push_back({event.at("kind").get<std::string>(),
                                       std::make_shared<const codec::Json>(std::move(event.at("fields"))),
                                       event.at("click").get<int>()});
            }
            return step;
        });
    }

    SetupPtr setup(int version) override {
        return decoding(file_, [&] {
            const codec::Json record = parsed(SaveTable::Setups, version);
            const int picture = record.value("picture", none);
            return setupFromRecord(record, picture == none ? std::string() : records.read(SaveTable::Pictures, picture),
                                   step(0).after);
        });
    }

    SaveRecords records;

private:
    codec::Json parsed(SaveTable table, int number) const { return codec::Json::parse(records.read(table, number)); }

    std::filesystem::path file_;
};

SaveFile::SaveFile(std::shared_ptr<StoredGame> stored, SaveSlot slot)
    : stored_(std::move(stored)), slot_(std::make_unique<SaveSlot>(std::move(slot))) {}
SaveFile::~SaveFile() = default;

std::unique_ptr<SaveFile> SaveFile::create(const std::filesystem::path& file, Game& game) {
    auto stored = std::make_shared<StoredGame>(file);
    stored->take(game);
    auto save = std::make_unique<SaveFile>(stored, SaveSlot::create(file, stored->records));
    game.history().markSaved(stored);
    return save;
}

std::unique_ptr<SaveFile> SaveFile::open(const std::filesystem::path& file) {
    auto stored = std::make_shared<StoredGame>(file);
    return std::make_unique<SaveFile>(stored, SaveSlot::open(file, stored->records));
}

const std::filesystem::path& SaveFile::path() const { return slot_->path(); }

Game SaveFile::load() const { return stored_->load(); }

Found SaveFile::write(Game& game) {
    stored_->take(game);
    game.history().markSaved(stored_);
    return slot_->store(stored_->records);
}

Found SaveFile::glance() { return slot_->glance(); }

Found SaveFile::inspect() { return slot_->inspect(); }

Game readSavedGame(const std::filesystem::path& file) {
    return std::make_shared<StoredGame>(file, readRecords(file))->load();
}

SaveSummary readSaveSummary(const std::filesystem::path& file) {
    SaveSummary summary;
    peekRecords(file, [&](const RecordReader& read) {
        decoding(file, [&] {
            const codec::Json record = codec::Json::parse(read(SaveTable::Game, 0));
            summary = codec::decode<SaveSummary>(record.at("summary"));
            if (summary.over) summary.result = resultIn(read, codec::decode<Bookmark>(record.at("bookmark")));
        });
    });
    return summary;
}

bool isSaveFile(const std::filesystem::path& file) { return file.extension() == saveSuffix || isDatabase(file); }

bool isBeingPlayed(const std::filesystem::path& file) {
    try {
        return HeldFile::hold(file) == nullptr;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace lonestar
