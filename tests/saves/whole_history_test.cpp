#include <gmock/gmock.h>

#include "core/model/json_codec.h"
#include "core/rules/barsoom/tables.h"
#include "core/rules/bullets_and_boots/tables.h"
#include "core/rules/lone_shako/tables.h"
#include "core/rules/own_rules/add_on.h"
#include "core/rules/segments/orders.h"
#include "core/rules/special/compiled.h"
#include "core/storage/save_database.h"
#include "core/storage/save_file.h"
#include "core/storage/save_format_1.h"
#include "core/storage/step_block.h"
#include "core/table/events.h"
#include "tests/support/core/scratch_folder.h"

// The upgrade goes from JSON to JSON. These tests go back from today's structs, as format 1's programs wrote them.
namespace lonestar::test {
namespace {

using codec::Json;
using Numbers = std::vector<int>;

template <class T>
bool holds(const RuleFields& fields) {
    return fields.type() == &T::type;
}

template <class... Values>
Numbers numbers(Values... values) {
    return {static_cast<int>(values)...};
}

int plusOne(const auto& optional) { return optional ? static_cast<int>(*optional) + 1 : 0; }

Numbers countersOf(const FigureState& figure) {
    if (holds<lone_shako::FigureFields>(figure.rules)) {
        const auto& f = figure.rules.as<lone_shako::FigureFields>();
        return numbers(f.group, f.inZone, f.zoneBefore, f.ordered, f.reloadPaid, f.leadersMourned, f.halfMourned);
    }
    const auto afterLoneStars = [&](auto... values) {
        const Temper& temper = figure.temper;
        return numbers(temper.heldDie, temper.attackedBy + 1, plusOne(temper.beforeStartled), figure.fired, values...);
    };
    if (holds<own_rules::FigureFields>(figure.rules))
        return afterLoneStars(figure.rules.as<own_rules::FigureFields>().reloading);
    if (holds<barsoom::FigureFields>(figure.rules)) {
        const auto& f = figure.rules.as<barsoom::FigureFields>();
        return afterLoneStars(f.points, f.gift, f.bigMan, f.fame, f.fameHeld, f.carried);
    }
    if (holds<segments::FigureFields>(figure.rules)) {
        const auto& f = figure.rules.as<segments::FigureFields>();
        int flags = 0;
        for (const bool flag :
             {f.firing, f.careful, f.shaky, f.won, f.fought, f.unaware, false, f.underway, f.personal}) {
            flags = 2 * flags + static_cast<int>(flag);
        }
        return afterLoneStars(f.intention, f.number + 1, f.mark + 1, f.gun, f.route, f.tread, f.hundredthsLeft,
                              f.hundredthsUntold, f.aimed, f.indisposed, f.reacting, flags);
    }
    using bullets_and_boots::Task;
    const auto& f = figure.rules.as<bullets_and_boots::FigureFields>();
    const std::map<Task, int> acts{{Task::None, 0},
                                   {Task::Reload, f.taskSlot + 1},
                                   {Task::StandUp, -1},
                                   {Task::GoDown, -2},
                                   {Task::Prepare, -3 - f.taskSlot}};
    EXPECT_EQ(f.taskSlot != none, f.task == Task::Reload || f.task == Task::Prepare);
    return afterLoneStars(f.pointsPaid, acts.at(f.task), f.foughtInRound);
}

Numbers countersOf(const State& state) {
    if (holds<barsoom::TableFields>(state.rules)) return {state.rules.as<barsoom::TableFields>().cursor};
    if (holds<segments::TableFields>(state.rules)) return {state.rules.as<segments::TableFields>().segment};
    if (!holds<lone_shako::TableFields>(state.rules)) return {};
    const auto& f = state.rules.as<lone_shako::TableFields>();
    const Numbers read(f.walkColumns.begin(), f.walkColumns.end());
    return numbers(f.volleyOrdered, plusOne(f.walkTable), f.walkRow, 2 * read[0] + 4 * read[1] + 8 * read[2]);
}

Numbers marksOf(const ScriptMemory& memory, const Script& script) {
    Numbers marks;
    for (const RuleMemory& rule : memory.rules) {
        for (const int mark : numbers(rule.happened, plusOne(rule.dueRound), rule.holding, rule.openUntil))
            marks.push_back(mark);
    }
    for (const ItemMemory& item : memory.items) marks.push_back(item.carrier + 1);
    const auto add = [&](const FigureSet& figures) {
        for (std::size_t first = 0; first < 240; first += 30)
            marks.push_back(static_cast<int>((figures >> first & FigureSet((1U << 30) - 1)).to_ulong()));
    };
    int facts = 0;
    for (const special::Rule& rule : script.rules) {
        for (const special::Condition& condition : rule.conditions) {
            if (condition.fact == facts) add(memory.facts[facts++].figures);
        }
        if (rule.wait || (rule.entry->when == RuleTime::Triggered && (rule.geometric || rule.declared)))
            add(memory.rules[rule.index].subjects);
        if (rule.keepsDone) add(memory.rules[rule.index].done);
    }
    while (facts < std::ssize(memory.facts)) add(memory.facts[facts++].figures);
    return marks;
}

Json withCounters(Json holder, Numbers counters) {
    for (const char* key : {"rules", "temper", "fired", "memory", "draw_order"}) holder.erase(key);
    while (!counters.empty() && counters.back() == 0) counters.pop_back();
    if (!counters.empty()) holder["counters"] = counters;
    return holder;
}

Json asFormat1(const FigureState& figure) { return withCounters(codec::encode(figure), countersOf(figure)); }

Json asFormat1(const State& state, const Setup& setup) {
    Json json = withCounters(codec::encode(state), countersOf(state));
    for (FigureId id = 0; id < state.count(); ++id) json["figures"][id] = asFormat1(state[id]);
    if (!state.drawOrder.empty()) json["pile"] = state.drawOrder;
    if (const Numbers marks = setup.script ? marksOf(state.memory, *setup.script) : Numbers(); !marks.empty())
        json["marks"] = marks;
    return json;
}

Json asFormat1(const Step& step, const Setup& setup) {
    Json json = codec::encode(step);
    if (step.closedBy) json["after"] = asFormat1(step.after, setup);
    for (std::size_t index = 0; index < step.entries.size(); ++index) {
        if (const auto& state = step.entries[index].corrected)
            json["entries"][index]["corrected"] = asFormat1(*state, setup);
    }
    json["events"] = Json::array();
    for (const Event& event : step.events) {
        if (event.kind == "harm") continue;
        Json fields = *event.fields;
        if (const auto corrected = event.as<FigureCorrected>()) {
            fields.update({{"before", asFormat1(corrected->before)}, {"after", asFormat1(corrected->after)}});
        }
        if (fields.value("assault", Json()) == "counter-attack") fields["assault"] = "counter";
        json["events"].push_back({{"kind", event.kind}, {"click", event.click}, {"fields", fields}});
    }
    return json;
}

/// Release 0.1.0 kept a flag of the segments that nothing reads any more.
void dropUnusedFlag(Json& json) {
    if (json.is_object() && json.contains("counters") && json["counters"].size() == 16) {
        Numbers counters = json["counters"];
        counters[15] &= ~4;
        json.erase("counters");
        json = withCounters(json, counters);
    }
    if (!json.is_structured()) return;
    for (Json& inner : json) dropUnusedFlag(inner);
}

TEST(Format1, LosesNoFieldOfAnyStepOfAnyFrozenSave) {
    int steps = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(LONESTAR_SOURCE_DIR "/tests/saves")) {
        if (entry.path().extension() != saveSuffix) continue;
        const ScratchFolder folder;
        const auto copy = folder.write("game", contentsOf(entry.path()));
        const SaveRecords old = readRecords(copy);
        if (old.storedFormat() != 1) continue;
        const auto file = SaveFile::open(copy);
        Game opened = file->load();
        // An open step that today's rules finish is played on from as the game opens.
        const bool playedOn = opened.history().firstUnsavedStep() < opened.history().stepCount();
        const int count = playedOn ? opened.history().firstUnsavedStep() : old.count(SaveTable::Steps);
        file->write(opened);
        const Game upgraded = readSavedGame(copy);
        for (int index = 0; index < count; ++index, ++steps) {
            Json stored = Json::parse(old.read(SaveTable::Steps, index));
            dropUnusedFlag(stored);
            ASSERT_EQ(Json::diff(stored, asFormat1(*upgraded.history().step(index), upgraded.setup())).dump(), "[]")
                << entry.path() << " step " << index;
        }
    }
    EXPECT_GT(steps, 1000);
}

/// scripts/freeze-saves played the same games in both formats, so the upgrade must give what was written directly.
TEST(Format1, BecomesWhatFormat2WroteOfTheSameGame) {
    const auto describe = [](const Game& game, int index) {
        Step step = *game.history().step(index);
        // Barsoom and Lone Shako began to note this with format 2.
        for (FigureState& figure : step.after.figures) figure.fired = false;
        Json json{{"after", codec::encode(step.after)}};
        for (const Event& event : step.events) {
            const auto harm = event.as<HarmDone>();
            json["events"].push_back({event.kind, harm ? codec::encode(*harm) : Json()});
        }
        return json;
    };
    const std::filesystem::path saves = LONESTAR_SOURCE_DIR "/tests/saves";
    int steps = 0;
    for (const auto& entry : std::filesystem::directory_iterator(saves / "format-1-sealed")) {
        if (entry.path().extension() != saveSuffix) continue;
        const Game old = readSavedGame(entry.path());
        const Game direct = readSavedGame(saves / "format-2" / entry.path().filename());
        EXPECT_EQ(old.bookmark(), direct.bookmark()) << entry.path();
        EXPECT_EQ(old.question(), direct.question()) << entry.path();
        for (int index = 0; index < std::min(old.bookmark().stepCount, direct.bookmark().stepCount); ++index, ++steps) {
            ASSERT_EQ(Json::diff(describe(old, index), describe(direct, index)).dump(), "[]") << entry.path() << index;
        }
    }
    EXPECT_GT(steps, 200);
}

/// The state that a format 1 state of this rule set becomes.
State upgraded(const std::string& rules, const Json& state) {
    const auto old = [&](SaveTable table, int /*number*/) {
        if (table == SaveTable::Game) return Json{{"bookmark", {{"step_count", 1}}}}.dump();
        if (table == SaveTable::Setups) return Json{{"scenario", {{"rules", rules}}}}.dump();
        return Json{{"after", state}, {"events", Json::array()}}.dump();
    };
    return stepsIn(upgradeFormat1(old, SaveTable::Steps, 0)).at(0).after;
}

TEST(Format1, KeepsTheCountersThatTheFrozenGamesNeverSet) {
    const std::vector<std::pair<std::string, Numbers>> figures{
        {"bullets-and-boots", {6, 3, 1, 1, 2, -1, 7}},
        {"bullets-and-boots", {0, 0, 4, 0, 2, -2, 0}},
        {"bullets-and-boots", {0, 0, 2, 0, 2, -3, 0}},
        {"bullets-and-boots", {0, 0, 3, 0, 2, -5, 0}},
        {"bullets-and-boots", {0, 0, 0, 0, 2, 3, 0}},
        {"own-rules", {5, 2, 0, 0, 1}},
        {"barsoom", {0, 0, 0, 1, 9, 2, 0, 3, 1, 4}},
        {"lone-shako", {2, 0, 1, 0, 3, 4, 1}},
        {"segments", {0, 0, 0, 0, 12, 9, 4, 2, 8, 2, 150, 25, 3, 5, 6, 64 + 2}},
        {"segments", {0, 0, 0, 0, 11, 0, 0, 0, 7, 1, 0, 0, 0, 0, 0, 128 + 8}}};
    for (const auto& [rules, counters] : figures) {
        EXPECT_EQ(countersOf(upgraded(rules, {{"figures", {Json{{"counters", counters}}}}})[0]), counters) << rules;
    }
    for (int value = 0; value <= 12; ++value) {
        const Numbers counters{0, 0, 0, 0, value, 0, 0, 0, value % 9, 0, 0, 0, 0, 0, 0, 0};
        EXPECT_EQ(countersOf(upgraded("segments", {{"figures", {Json{{"counters", counters}}}}})[0]), counters);
    }
    for (const Numbers& counters : {Numbers{1, 1, 5, 8}, {0, 2, 0, 6}, {0, 3, 2, 2}}) {
        EXPECT_EQ(countersOf(upgraded("lone-shako", {{"figures", Json::array()}, {"counters", counters}})), counters);
    }
}

}  // namespace
}  // namespace lonestar::test
