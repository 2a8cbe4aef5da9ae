#include "core/storage/save_format_1.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/model/embedded.h"
#include "core/model/keyword.h"
#include "core/storage/step_block.h"

namespace lonestar {
namespace format1 {
namespace {

using Json = nlohmann::json;
using Texts = std::vector<std::string>;

/// Both formats leave out an empty list.
const Json& listIn(const Json& object, const char* key) {
    static const Json empty = Json::array();
    return object.contains(key) ? object.at(key) : empty;
}

const Json& counterRows() {
    static const Json rows = Json::parse(embeddedText("resources/saves/format-1-counters.json"), nullptr, true, true);
    return rows;
}

Json fieldFrom(int value, const Json& row) {
    if (row.contains("words")) return row["words"].at(value - 1);
    if (row.contains("bit")) return (value & row["bit"].get<int>()) != 0;
    return row.value("is", Json(std::int64_t{value} * row.value("times", 1) + row.value("plus", 0)));
}

void nameCounters(Json& holder, const std::string& kind) {
    const Json& counters = listIn(holder, "counters");
    for (const Json& row : counterRows().at(kind)) {
        const std::size_t index = row.at("counter");
        const int value = index < counters.size() ? counters.at(index).get<int>() : 0;
        if (value == 0 || value < row.value("least", value) || value > row.value("most", value)) continue;
        holder[Json::json_pointer(row.at("path"))] = fieldFrom(value, row);
    }
}

/// The figures in the order in which they joined.
std::vector<Json> figuresOf(const Json& scenario) {
    std::vector<Json> figures;
    for (const Json& side : scenario.at("sides"))
        figures.insert(figures.end(), side.at("figures").begin(), side.at("figures").end());
    std::ranges::stable_sort(figures, {}, [](const Json& figure) { return figure.value("joined", 0); });
    return figures;
}

Texts namesIn(const auto& entries) {
    Texts names;
    for (const Json& entry : entries) names.push_back(trimmed(entry.value("name", "")));
    return names;
}

/// Format 1 had no `harm` event, and each rule set told of wounds in its own.
Json withHarmEvents(const Json& events) {
    Json all = Json::array();
    std::string source = "shot";
    for (std::size_t index = 0; index < events.size(); ++index) {
        const std::string kind = all.emplace_back(events[index]).at("kind");
        const Json& fields = events[index].at("fields");
        const auto figureOfNeighbour = [&](std::size_t at, const char* wanted, const char* key) {
            return at < events.size() && events[at].at("kind") == wanted ? events[at].at("fields").value(key, -1) : -1;
        };
        const auto add = [&](const char* victim, int by, int boxes, const std::string& how) {
            const Json harm{{"figure", fields.at(victim)}, {"by", by}, {"source", how}, {"boxes", boxes}};
            all.push_back({{"kind", "harm"}, {"click", events[index].at("click")}, {"fields", harm}});
        };
        const auto addAttack = [&](const char* victim, int by, int boxes) {
            add(victim, by, boxes, by == -1 ? "special" : source);
        };
        if (kind == "barsoom.shot" || kind == "barsoom.strike" || kind == "shako.attack") {
            source = kind == "barsoom.strike" || fields.value("melee", false) ? "melee" : "shot";
        } else if (kind == "boots.hit" && fields.contains("boxes")) {
            add("target", fields.value("figure", -1), fields.at("boxes"),
                fields.value("result", "") == "horse" ? "fall" : fields.value("source", "shot"));
        } else if (kind == "barsoom.wounded") {
            addAttack("figure", fields.value("by", -1), fields.value("damage", 0));
        } else if (kind == "own.result" && fields.contains("result")) {
            addAttack("target", figureOfNeighbour(index - 1, "shot", "figure"), 1);
        } else if (kind == "shako.harm" && fields.value("harm", "") == "out") {
            addAttack("figure", figureOfNeighbour(index + 1, "out", "by"), 1);
        }
    }
    return all;
}

/// Names the counters and the special rules' `marks` in the states of one game.
class StateUpgrade {
public:
    /// The marks were four for each rule, one for each item, and then sets of figures in this order.
    explicit StateUpgrade(Json scenario)
        : scenario_(std::move(scenario)), rules_(scenario_.value("rules", "bullets-and-boots")) {
        for (const Json& rule : listIn(scenario_, "special_rules")) {
            const std::string path = "/rules/" + std::to_string(blank_["rules"].size());
            blank_["rules"].push_back({{"name", rule.at("name")}});
            for (const Json& effect : listIn(rule, "then")) {
                const std::string item = effect.value("item", "");
                if (!item.empty() && findKeyword(item, items_) == -1 && items_.size() < 200) items_.push_back(item);
            }
            const bool asksPlayer = addFacts(rule, rule.at("name"));
            const std::string when = rule.value("when", "any-time");
            const std::string repeat = rule.value("repeat", "once");
            if (rule.contains("wait") || (when == "triggered" && asksPlayer)) sets_.emplace_back(path + "/subjects");
            if (repeat == "each-figure" || (repeat == "always" && when == "any-time"))
                sets_.emplace_back(path + "/done");
        }
        for (const Json& victory : listIn(scenario_, "victories")) addFacts(victory, "victory");
    }

    void step(Json& step) const {
        if (step.contains("after")) state(step["after"]);
        for (const char* list : {"entries", "kept"}) {
            for (std::size_t index = 0; index < listIn(step, list).size(); ++index) {
                if (Json& entry = step[list][index]; entry.contains("corrected")) state(entry["corrected"]);
            }
        }
        step["events"] = withHarmEvents(step.at("events"));
        for (Json& event : step["events"]) {
            Json& fields = event.at("fields");
            if (event["kind"] == "corrected") {
                figure(fields["before"]);
                figure(fields["after"]);
            } else if (event["kind"] == "barsoom.assault" && fields.value("assault", "") == "counter") {
                fields["assault"] = "counter-attack";
            }
        }
    }

private:
    bool meansThem(const std::string& word) const {
        return fold(word) == "them" && findKeyword(word, namesIn(scenario_.at("sides"))) == -1 &&
               (word == "them" || std::ranges::count(namesIn(figuresOf(scenario_)), word) == 0);
    }

    /// Whether it has a condition that the player may be asked about. Those that ask alike share their set.
    bool addFacts(const Json& rule, const std::string& owner) {
        bool any = false;
        for (const Json& condition : listIn(rule, "if")) {
            const std::string kind = condition.at("is");
            if (!std::set<std::string>{"within", "nearest", "sees", "at", "declared"}.contains(kind)) continue;
            any = true;
            const Texts of = listIn(condition, "of");
            const Texts places = namesIn(listIn(scenario_, "places"));
            std::ostringstream text;
            text << kind << '|' << condition.value("text", "")
                 << (kind != "declared" || condition.contains("who") ? "|" : "||") << condition.value("inches", 0.0);
            for (const std::string& word : of) text << '|' << fold(word);
            std::string name =
                kind == "at" ? "at|" + places.at(findKeyword(condition.value("place", ""), places)) : text.str();
            if (std::ranges::any_of(of, [&](const std::string& word) { return meansThem(word); })) {
                for (name += "|in " + owner; facts_.contains(name);) name += '+';
            }
            if (!facts_.insert(name).second) continue;
            sets_.emplace_back("/facts/" + std::to_string(blank_["facts"].size()) + "/figures");
            blank_["facts"].push_back({{"name", name}});
        }
        return any;
    }

    Json memory(const std::vector<int>& marks) const {
        Json memory = blank_;
        std::size_t next = 0;
        for (Json& rule : memory["rules"]) {
            if (marks.at(next++) != 0) rule["happened"] = true;
            if (const int due = marks.at(next++); due != 0) rule["due_round"] = due - 1;
            if (marks.at(next++) != 0) rule["holding"] = true;
            if (const int open = marks.at(next++); open != 0) rule["open_until"] = open;
        }
        for (const std::string& item : items_)
            memory["items"].push_back({{"name", item}, {"carrier", marks.at(next++) - 1}});
        // A set is eight marks of thirty bits.
        for (const Json::json_pointer& set : sets_) {
            for (int id = 0; id < 240; ++id) {
                if ((marks.at(next + id / 30) >> id % 30 & 1) != 0) memory[set].push_back(id);
            }
            next += 8;
        }
        return memory;
    }

    void figure(Json& figure) const {
        figure["rules"] = {{"kind", rules_}};
        nameCounters(figure, rules_);
        if (rules_ != "lone-shako") nameCounters(figure, "lone-star");
        figure.erase("counters");
    }

    void state(Json& state) const {
        for (Json& each : state.at("figures")) figure(each);
        if (const std::string kind = rules_ + ".table"; counterRows().contains(kind)) {
            state["rules"] = {{"kind", kind}};
            nameCounters(state, kind);
        }
        if (state.contains("marks")) state["memory"] = memory(state["marks"]);
        if (state.contains("pile")) state["draw_order"] = Json(state["pile"]);
        for (const char* key : {"counters", "marks", "pile"}) state.erase(key);
    }

    Json scenario_;
    std::string rules_;
    Json blank_ = Json::object();
    Texts items_;
    std::set<std::string> facts_;
    std::vector<Json::json_pointer> sets_;
};

/// Each kind of weapon's id, name and aliases.
std::vector<Texts> weaponSpellings(const Json& tables) {
    std::map<std::string, std::string> texts;
    Texts ids;
    for (const Json& cell : tables) {
        const std::string path = cell.at(0);
        if (!path.starts_with("weapon.")) continue;
        if (cell.at(1).is_string()) texts[path.substr(7)] = cell.at(1);
        const std::string id = path.substr(7, path.find('.', 7) - 7);
        if (std::ranges::count(ids, id) == 0) ids.push_back(id);
    }
    std::vector<Texts> kinds;
    for (const std::string& id : ids) {
        Texts& spellings = kinds.emplace_back(Texts{id, texts[id + ".name"]});
        std::istringstream aliases(texts[id + ".aliases"]);
        for (std::string alias; std::getline(aliases >> std::ws, alias, ',');) spellings.push_back(alias);
    }
    return kinds;
}

/// The one weapon that release 0.1.0 took a name for. More words beat fewer, and a kind's id beats its other spellings.
Json weaponNamed(const std::string& name, const std::vector<Texts>& kinds) {
    const Texts words = wordsOf(name);
    Json best;
    std::size_t bestScore = 0;
    for (const Texts& spellings : kinds) {
        if (const int exact = findKeyword(name, spellings); exact != -1) {
            return {{"name", spellings[std::max(exact, 1)]}, {"kind", spellings[0]}};
        }
        for (const std::string& spelling : spellings) {
            const Texts phrase = wordsOf(spelling);
            const std::size_t score = 2 * phrase.size() + (spelling == spellings[0] ? 1 : 0);
            if (score <= bestScore || std::ranges::search(words, phrase).empty()) continue;
            best = {{"name", name}, {"kind", spellings[0]}};
            bestScore = score;
        }
    }
    return best;
}

/// Release 0.1.0 stored no `cast`, and read the ids, labels and weapons from the scenario's words in this way.
Json castOf(const Json& setup) {
    const std::vector<Json> figures = figuresOf(setup.at("scenario"));
    const Texts names = namesIn(figures);
    const std::vector<Texts> kinds = weaponSpellings(setup.at("tables"));
    std::map<std::string, int> lastNumber;
    std::set<std::string> ids;
    Json cast = Json::array();
    for (const std::string& name : names) {
        std::string label = name;
        while (std::ranges::count(names, name) > 1 && std::ranges::count(names, label) > 0) {
            label = name + " " + std::to_string(++lastNumber[name]);
        }
        std::string stem;
        for (const std::string& word : wordsOf(name)) stem += (stem.empty() ? "" : "-") + word;
        if (stem.empty()) stem = "figure";
        std::string id = stem;
        for (int number = 2; !ids.insert(id).second; ++number) id = stem + "-" + std::to_string(number);
        Json weapons = Json::array();
        for (const std::string weapon : listIn(figures[cast.size()], "weapons"))
            weapons.push_back(weaponNamed(trimmed(weapon), kinds));
        cast.push_back({{"id", id}, {"label", label}, {"weapons", weapons}});
    }
    return cast;
}

Json setupRecord(Json setup, const Json& start) {
    Json cast = setup.contains("cast") ? setup["cast"] : castOf(setup);
    for (std::size_t id = 0; id < start.at("figures").size(); ++id) {
        const Json& figure = start["figures"][id];
        cast.at(id)["at"] = figure.value("at", Json{0, 0});
        for (const char* key : {"facing", "aloft"}) {
            if (figure.contains(key)) cast[id][key] = figure[key];
        }
    }
    setup.erase("cast");
    setup["settled"] = {{"figures", cast}, {"horses", listIn(start, "horses")}};
    for (Json& cell : setup.at("tables")) {
        cell = {{"path", cell.at(0)}, {"value", cell.at(1)}, {"ours", cell.at(2)}, {"overridden", cell.at(3)}};
    }
    return setup;
}

Json resultOf(const Json& outcome, const Json& sides) {
    const auto isPlayers = [](const Json& side) { return side.value("control", "acc") == "human"; };
    const std::set<std::size_t> winners = listIn(outcome, "winners");
    Json result{{"grade", outcome.value("grade", "tie")}};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (winners.contains(side)) result["winners"].push_back(sides[side].at("name"));
        if (isPlayers(sides[side]) && std::count_if(sides.begin(), sides.end(), isPlayers) == 1) {
            result["player_won"] = winners.contains(side);
        }
    }
    return result;
}

}  // namespace
}  // namespace format1

std::string upgradeFormat1(const RecordReader& old, SaveTable table, int number) {
    using format1::Json;
    const auto step = [&](int index) { return Json::parse(old(SaveTable::Steps, index)); };
    // The rule tables are most of a setup. No version of it has other sides or special rules than the first.
    const auto scenario = [&] {
        const auto keep = [](int depth, Json::parse_event_t event, const Json& parsed) {
            return depth != 1 || event != Json::parse_event_t::key || parsed == "scenario";
        };
        return Json::parse(old(SaveTable::Setups, 0), keep).at("scenario");
    };
    if (table == SaveTable::Setups)
        return jsonLine(format1::setupRecord(Json::parse(old(table, number)), step(0).at("after")));
    Json game = Json::parse(old(SaveTable::Game, 0));
    if (table == SaveTable::Game) {
        if (!game.at("summary").value("over", false)) return jsonLine(game);
        const Json last = step(step(game.at("bookmark").at("open_step")).at("parent")).at("after");
        if (last.contains("outcome"))
            game["summary"]["result"] = format1::resultOf(last["outcome"], scenario().at("sides"));
        return jsonLine(game);
    }
    const format1::StateUpgrade upgrade(scenario());
    const auto upgraded = [&](int index) {
        Json record = step(index);
        upgrade.step(record);
        return record;
    };
    const int first = number * stepsInBlock;
    Json before = upgraded(std::max(first - 1, 0)).at("after");
    std::string block = jsonLine(before);
    for (int index = first; index < std::min<int>(first + stepsInBlock, game.at("bookmark").at("step_count"));
         ++index) {
        Json record = upgraded(index);
        block += stepLine(record, before);
        before = std::move(record["after"]);
    }
    return block;
}

}  // namespace lonestar
