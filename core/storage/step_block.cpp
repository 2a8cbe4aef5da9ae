#include "core/storage/step_block.h"

#include <algorithm>

#include "core/model/json_codec.h"
#include "core/table/events.h"

namespace lonestar {
namespace {

using codec::Json;

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

/// Calls `change(value, base)` for each state and figure that the step's corrections hold.
template <class Change>
void forEachCorrected(Json& step, const Json& before, Change change) {
    for (const char* list : {"entries", "kept"}) {
        for (std::size_t index = 0; step.contains(list) && index < step[list].size(); ++index) {
            if (Json& entry = step[list][index]; entry.contains("corrected")) change(entry["corrected"], before);
        }
    }
    for (Json& event : step.at("events")) {
        if (event.at("kind").get_ref<const std::string&>() != FigureCorrected::kind) continue;
        Json& fields = event.at("fields");
        const auto id = fields.at("figure").get<std::size_t>();
        const Json figure = id < before.at("figures").size() ? before.at("figures").at(id) : Json::object();
        for (const char* moment : {"before", "after"}) {
            if (fields.contains(moment)) change(fields[moment], figure);
        }
    }
}

/// Most figures are left alone by a step. Blanking them on both sides gives the same patch for far less work.
void blankUnchangedFigures(Step& step, State& before) {
    const auto corrects = [](const Entry& entry) { return entry.corrected.has_value(); };
    if (std::ranges::any_of(step.entries, corrects) || std::ranges::any_of(step.kept, corrects)) return;
    if (!step.closedBy) before = {};
    for (FigureId id = 0; id < std::min(before.count(), step.after.count()); ++id) {
        if (before[id] == step.after[id]) before[id] = step.after[id] = {};
    }
}

std::string lineOf(Step step, State before) {
    blankUnchangedFigures(step, before);
    Json record = codec::encode(step);
    Json& events = record["events"] = Json::array();
    for (const Event& event : step.events) {
        events.push_back({{"kind", event.kind}, {"click", event.click}, {"fields", *event.fields}});
    }
    return stepLine(std::move(record), codec::encode(before));
}

}  // namespace

std::string jsonLine(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

std::string stepLine(Json step, const Json& before) {
    forEachCorrected(step, before, [](Json& value, const Json& base) { value = Json::diff(base, value); });
    if (step.contains("after")) step["changes"] = Json::diff(before, step["after"]);
    step.erase("after");
    return jsonLine(step);
}

std::string blockOf(const History& history, int first, std::string_view earlier) {
    const int start = first - first % stepsInBlock;
    std::string block;
    for (int line = start; first > start && line <= first; ++line) block += takeLine(earlier);
    for (int index = first; index < std::min(start + stepsInBlock, history.stepCount()); ++index) {
        const StepPtr step = history.step(index);
        // The snapshot is the first step's own state if it has one, so that a block needs no other.
        const StepPtr base = index == start && step->closedBy ? step : history.step(index - 1);
        if (index == start) block = jsonLine(codec::encode(base->after));
        block += lineOf(*step, base->after);
    }
    return block;
}

std::vector<Step> stepsIn(std::string_view block) {
    std::vector<Step> steps;
    for (Json state = Json::parse(takeLine(block)); !block.empty();) {
        Json record = Json::parse(takeLine(block));
        forEachCorrected(record, state, [](Json& value, const Json& base) { value = base.patch(value); });
        Step& step = steps.emplace_back(codec::decode<Step>(record));
        if (record.contains("changes")) {
            state.patch_inplace(record["changes"]);
            step.after = codec::decode<State>(state);
        }
        for (Json& event : record["events"]) {
            step.events.push_back({event.at("kind").get<std::string>(),
                                   std::make_shared<const Json>(std::move(event.at("fields"))),
                                   event.at("click").get<int>()});
        }
    }
    return steps;
}

}  // namespace lonestar
