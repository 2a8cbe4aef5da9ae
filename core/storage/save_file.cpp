#include "core/storage/save_file.h"

#include <algorithm>
#include <array>
#include <climits>
#include <functional>

#include "core/model/json_codec.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/held_file.h"
#include "core/storage/save_database.h"
#include "core/storage/save_format_1.h"
#include "core/storage/save_slot.h"
#include "core/storage/setup_record.h"
#include "core/storage/step_block.h"

namespace lonestar {
namespace {

/// Each reads a save of one format, from 1 on, as if it were of the next.
constexpr std::array upgrades{&upgradeFormat1};
static_assert(upgrades.size() + 1 == saveFormat);

RecordReader upgraded(RecordReader read, int format) {
    for (; format < saveFormat; ++format) read = std::bind_front(upgrades.at(format - 1), std::move(read));
    return read;
}

class LostSteps : public UnsoundSave {
public:
    explicit LostSteps(const std::filesystem::path& file)
        : UnsoundSave(file.string(),
                      {"lost-steps", "Some early turns of this game were lost when its file was damaged."}) {}
};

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
        if (!error.file().empty()) throw;
        throw InputError(file.string(), {"unreadable-save", "This saved game cannot be read. %1", error.sentence()});
    }
}

SaveSummary summaryOf(const Game& game) {
    SaveSummary summary{game.setup().title, game.setup().ruleSet->id, game.state().round, !game.question()};
    if (!summary.over || !game.state().outcome) return summary;
    const std::vector<SideEntry>& sides = game.setup().scenario->sides;
    SavedResult& result = summary.result.emplace(SavedResult{game.state().outcome->grade});
    const bool onePlayersSide = std::ranges::count(sides, Control::Human, &SideEntry::control) == 1;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const bool won = game.state().outcome->winners.test(side);
        if (won) result.winners.push_back(sides[side].name);
        if (onePlayersSide && sides[side].control == Control::Human) result.playerWon = won;
    }
    return summary;
}

}  // namespace

/// A game as records, which are decoded when undo or the log reaches them.
class StoredGame : public Archive, public std::enable_shared_from_this<StoredGame> {
public:
    explicit StoredGame(std::filesystem::path file) : file_(std::move(file)) {}

    StoredGame(std::filesystem::path file, SaveRecords read) : records(std::move(read)), file_(std::move(file)) {
        decoding(file_, [&] {
            if (records.storedFormat() == saveFormat) {
                mark_ = codec::decode<Bookmark>(parsed(SaveTable::Game, 0).at("bookmark"));
            } else {
                upgrade();
            }
            if (mark_.openStep < 0 || mark_.openStep >= mark_.stepCount || mark_.click < 0 ||
                mark_.click > mark_.lastClick || blockCount() != records.count(SaveTable::Steps) ||
                mark_.setupCount != records.count(SaveTable::Setups)) {
                throw damagedSave(file_);
            }
        });
    }

    Game load() {
        return decoding(file_, [&] { return Game(shared_from_this(), mark_); });
    }

    void take(const Game& game) {
        const History& history = game.history();
        records.dropFrom(SaveTable::Setups, history.firstUnsavedSetup());
        for (int version = records.count(SaveTable::Setups); version < history.setupCount(); ++version) {
            const SetupPtr setup = history.setup(version);
            codec::Json record = setupRecord(*setup);
            if (const std::optional<Backdrop>& picture = setup->scenario->table.picture) {
                record["picture"] = records.share(SaveTable::Pictures, picture->data);
            }
            records.append(SaveTable::Setups, packRecord(jsonLine(record)));
        }
        for (int first = std::min(history.firstUnsavedStep(), mark_.stepCount); first < history.stepCount();
             first += stepsInBlock - first % stepsInBlock) {
            takeBlock(history, first);
        }
        mark_ = game.bookmark();
        records.dropFrom(SaveTable::Game, 0);
        records.append(SaveTable::Game, packRecord(jsonLine({{"format", saveFormat},
                                                             {"bookmark", codec::encode(mark_)},
                                                             {"summary", codec::encode(summaryOf(game))},
                                                             {"seal", records.seal()}})));
    }

    Step step(int index) override {
        return decoding(file_, [&] {
            if (const int number = index / stepsInBlock; number != decodedBlock_) {
                const std::string block = records.read(SaveTable::Steps, number);
                if (block.empty()) throw LostSteps(file_);
                decodedSteps_ = stepsIn(block);
                decodedBlock_ = number;
            }
            return decodedSteps_.at(index % stepsInBlock);
        });
    }

    SetupPtr setup(int version) override {
        return decoding(file_, [&] {
            const codec::Json record = parsed(SaveTable::Setups, version);
            const int picture = record.value("picture", none);
            return setupFromRecord(record, picture == none ? "" : records.read(SaveTable::Pictures, picture));
        });
    }

    SaveRecords records;

private:
    codec::Json parsed(SaveTable table, int number) const { return codec::Json::parse(records.read(table, number)); }
    int blockCount() const { return (mark_.stepCount - 1) / stepsInBlock + 1; }

    /// Only our copy changes, and take() gives it its game record.
    void upgrade() {
        if (!records.wasReadSoundly()) throw damagedSave(file_);
        const RecordReader read = upgraded(std::bind_front(&SaveRecords::read, records), records.storedFormat());
        mark_ = codec::decode<Bookmark>(codec::Json::parse(read(SaveTable::Game, 0)).at("bookmark"));
        for (const auto& [table, count] :
             {std::pair(SaveTable::Setups, mark_.setupCount), {SaveTable::Steps, blockCount()}}) {
            records.dropFrom(table, 0);
            for (int number = 0; number < count; ++number) records.append(table, packRecord(read(table, number)));
        }
    }

    void takeBlock(const History& history, int first) {
        const int number = first / stepsInBlock;
        std::string block;
        try {
            // Another version may spell the same state differently, so our patches follow none but our own lines.
            block = number >= firstOwnBlock_ && first % stepsInBlock > 0
                        ? blockOf(history, first, records.read(SaveTable::Steps, number))
                        : blockOf(history, number * stepsInBlock, "");
        } catch (const LostSteps&) {
            // The gap is copied as a gap.
        }
        records.dropFrom(SaveTable::Steps, number);
        records.append(SaveTable::Steps, packRecord(block));
        firstOwnBlock_ = std::min(firstOwnBlock_, number);
        decodedBlock_ = none;
    }

    std::filesystem::path file_;
    Bookmark mark_;
    int firstOwnBlock_ = INT_MAX;
    int decodedBlock_ = none;
    std::vector<Step> decodedSteps_;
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
    SaveRecords records;
    SaveSlot slot = SaveSlot::open(file, records);
    return std::make_unique<SaveFile>(std::make_shared<StoredGame>(file, std::move(records)), std::move(slot));
}

const std::filesystem::path& SaveFile::path() const { return slot_->path(); }

Game SaveFile::load() const { return stored_->load(); }

Found SaveFile::write(Game& game) {
    stored_->take(game);
    game.history().markSaved(stored_);
    return slot_->store(stored_->records);
}

Found SaveFile::glance() { return slot_->glance(stored_->records); }

Found SaveFile::inspect() { return slot_->inspect(stored_->records); }

Game readSavedGame(const std::filesystem::path& file) {
    SaveRecords records = readRecords(file);
    if (!records.wasReadSoundly()) throw damagedSave(file);
    return std::make_shared<StoredGame>(file, std::move(records))->load();
}

SaveSummary readSaveSummary(const std::filesystem::path& file) {
    SaveSummary summary;
    peekRecords(file, [&](const RecordReader& read, int format) {
        summary = decoding(file, [&] {
            const codec::Json record = codec::Json::parse(upgraded(read, format)(SaveTable::Game, 0));
            return codec::decode<SaveSummary>(record.at("summary"));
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
