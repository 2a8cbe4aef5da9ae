#include "core/roster/respelling.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/rules/figure_names.h"
#include "core/rules/special/names.h"
#include "core/rules/special/vocabulary.h"

namespace lonestar {
namespace {

/// Whom a word in a special rule names, looked up as the rules' compiler does.
struct Meaning {
    SideId side = none;
    bool keyword = false;
    bool group = false;  ///< Every figure of one name.
    std::vector<FigureId> figures;

    bool empty() const { return side == none && !keyword && figures.empty(); }
};

Meaning meaningOf(const std::string& word, const Respelling::Names& names) {
    static const std::vector<std::string> keywords{special::everybodyWord, special::themWord, special::enemiesWord,
                                                   special::yoursWord};
    if (const SideId side = findKeyword(word, names.sides); side != none) return {.side = side};
    if (findKeyword(word, keywords) != none) return {.keyword = true};
    if (const FigureId figure = findKeyword(word, names.labels); figure != none) return {.figures = {figure}};
    Meaning meaning{.group = true};
    if (const int first = findKeyword(word, names.figures); first != none) {
        for (FigureId id = first; id < std::ssize(names.figures); ++id) {
            if (names.figures[id] == names.figures[first]) meaning.figures.push_back(id);
        }
    }
    return meaning;
}

Respelling::Names namesIn(const Scenario& scenario) {
    Respelling::Names names{.sides = namesOf(scenario.sides)};
    for (const Berth berth : berthsOf(scenario)) names.figures.push_back(trimmed(figureAt(scenario, berth).name));
    names.labels = distinctLabels(names.figures);
    return names;
}

/// A word for someone who has gone, which must not fall to anyone else.
std::string orphaned(const std::string& word, const Respelling::Names& after) {
    return meaningOf(word, after).empty() ? word : word + " (removed)";
}

}  // namespace

Respelling::Respelling(Scenario& scenario)
    : scenario_(scenario), before_(namesIn(scenario)), sideOrigins_(scenario.sides.size()) {
    std::iota(sideOrigins_.begin(), sideOrigins_.end(), 0);
    for (const SideEntry& side : scenario.sides) figureOrigins_.emplace_back(side.figures.size());
    FigureId id = 0;
    for (const Berth berth : berthsOf(scenario)) figureOrigins_[berth.side][berth.index] = id++;
}

Respelling::Taken Respelling::take(Berth berth) {
    std::vector<FigureEntry>& figures = scenario_.sides[berth.side].figures;
    std::vector<FigureId>& origins = figureOrigins_[berth.side];
    Taken taken{std::move(figures[berth.index]), origins[berth.index]};
    figures.erase(figures.begin() + berth.index);
    origins.erase(origins.begin() + berth.index);
    return taken;
}

void Respelling::put(Berth berth, Taken taken) {
    std::vector<FigureEntry>& figures = scenario_.sides[berth.side].figures;
    figures.insert(figures.begin() + berth.index, std::move(taken.figure));
    figureOrigins_[berth.side].insert(figureOrigins_[berth.side].begin() + berth.index, taken.origin);
}

void Respelling::appendSide(SideEntry side) {
    sideOrigins_.push_back(none);
    figureOrigins_.emplace_back(side.figures.size(), nobody);
    scenario_.sides.push_back(std::move(side));
}

void Respelling::removeSide(SideId side) {
    scenario_.sides.erase(scenario_.sides.begin() + side);
    sideOrigins_.erase(sideOrigins_.begin() + side);
    figureOrigins_.erase(figureOrigins_.begin() + side);
}

void Respelling::swapSides(SideId first, SideId second) {
    std::swap(scenario_.sides[first], scenario_.sides[second]);
    std::swap(sideOrigins_[first], sideOrigins_[second]);
    std::swap(figureOrigins_[first], figureOrigins_[second]);
}

SideId Respelling::sideNow(SideId origin) const {
    const auto found = std::ranges::find(sideOrigins_, origin);
    return found == sideOrigins_.end() ? none : static_cast<SideId>(found - sideOrigins_.begin());
}

void Respelling::respellSides(std::vector<std::string>& words) const {
    std::vector<std::string> kept;
    for (const std::string& word : words) {
        const SideId origin = findKeyword(word, before_.sides);
        const SideId side = origin == none ? none : sideNow(origin);
        if (origin != none && side == none) continue;
        const bool renamed = side != none && scenario_.sides[side].name != before_.sides[origin];
        kept.push_back(renamed ? scenario_.sides[side].name : word);
    }
    words = std::move(kept);
}

GroupNames Respelling::respelt(const std::string& word, const Names& after,
                               const std::vector<FigureId>& origins) const {
    const Meaning was = meaningOf(word, before_);
    Meaning is = meaningOf(word, after);
    if (was.keyword && !is.keyword)
        throw InputError({"reserved-word", "Special rules use the word \"%1\". Choose another.", word});
    if (was.empty() || was.keyword) return {word};
    if (was.side != none) {
        const SideId side = sideNow(was.side);
        return {side == none ? orphaned(word, after) : side == is.side ? word : after.sides[side]};
    }
    std::vector<FigureId> survivors;
    for (FigureId id = 0; id < std::ssize(origins); ++id) {
        if (std::ranges::binary_search(was.figures, origins[id])) survivors.push_back(id);
    }
    if (survivors.empty()) return {orphaned(word, after)};
    // A new Bandit is one of "Bandit" too.
    if (was.group) std::erase_if(is.figures, [&](FigureId id) { return origins[id] == nobody; });
    if (is.figures == survivors) return {word};
    GroupNames labels;
    for (const FigureId id : survivors) {
        labels.push_back(after.labels[id]);
        if (meaningOf(labels.back(), after).figures != std::vector{id}) {
            throw InputError({"ambiguous-name", "The special rules could not tell who \"%1\" is. Choose another name.",
                              labels.back()});
        }
    }
    return labels;
}

void Respelling::finish() {
    for (SideEntry& side : scenario_.sides) {
        if (side.enemies) respellSides(*side.enemies);
        for (FigureEntry& figure : side.figures) {
            if (figure.shotBy) respellSides(*figure.shotBy);
        }
    }
    const std::vector<GroupNames*> lists = groupNamesIn(scenario_);
    if (lists.empty()) return;
    const Names after = namesIn(scenario_);
    std::vector<FigureId> origins;
    for (const Berth berth : berthsOf(scenario_)) origins.push_back(figureOrigins_[berth.side][berth.index]);
    std::map<std::string, GroupNames> spellings;
    for (GroupNames* list : lists) {
        GroupNames words;
        for (const std::string& word : *list) {
            const auto [spelling, isNew] = spellings.try_emplace(word);
            if (isNew) spelling->second = respelt(word, after, origins);
            words.insert(words.end(), spelling->second.begin(), spelling->second.end());
        }
        *list = std::move(words);
    }
}

}  // namespace lonestar
