#include "core/roster/edits.h"

#include <algorithm>
#include <array>

#include <set>
#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/playing_card.h"
#include "core/roster/respelling.h"

namespace lonestar {
namespace {

bool isReservedSideName(const std::string& name) { return fold(name) == "everybody" || fold(name) == "nobody"; }

void requireRoom(const Scenario& scenario, std::size_t newcomers) {
    if (berthsOf(scenario).size() + newcomers > maxFigures) {
        throw InputError({"too-many-figures", "A game holds at most %1 figures.", maxFigures});
    }
}

std::string typedName(const std::string& text, const std::string& what) {
    std::string name = trimmed(text);
    if (name.empty()) throw InputError({"needs-name", "A %1 needs a name.", Sentence::term(what)});
    return name;
}

int cardGivenTo(const FigureEntry& figure) {
    return figure.card.empty() ? none : PlayingCard::find(figure.card).value_or(PlayingCard{none}).number;
}

/// The spot itself if it is free; otherwise the first free one in widening rings around it.
std::optional<Point> freeSpotNear(Point wanted, Point tableSize, const std::vector<Point>& taken) {
    if (!isOnTable(wanted, tableSize)) return std::nullopt;
    constexpr std::array<Point, 8> ways{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    for (int ring = 0; ring < 8; ++ring) {
        for (const Point way : ways) {
            const Point spot = wanted + way * (1.5 * ring);
            const auto crowds = [&](Point other) { return squaredDistance(spot, other) < 1; };
            if (isOnTable(spot, tableSize) && std::ranges::none_of(taken, crowds)) return spot;
        }
    }
    return std::nullopt;
}

void fitIn(const Scenario& scenario, std::vector<FigureEntry>& newcomers) {
    std::vector<int> cards;
    std::vector<Point> spots;
    std::set<std::string> ids;
    const auto note = [&](const FigureEntry& figure) {
        if (!figure.card.empty()) cards.push_back(cardGivenTo(figure));
        if (figure.at) spots.push_back(*figure.at);
        ids.insert(fold(figure.id));
    };
    const auto unknownSide = [&](const auto& side) {
        return findSide(scenario, side) == none && !isReservedSideName(side);
    };
    for (const Berth berth : berthsOf(scenario)) note(figureAt(scenario, berth));
    for (FigureEntry& figure : newcomers) {
        figure.name = typedName(figure.name, "figure");
        figure.joined = 0;
        if (ids.contains(fold(figure.id))) figure.id.clear();
        if (std::ranges::count(cards, cardGivenTo(figure)) > 0) figure.card.clear();
        if (figure.at) figure.at = freeSpotNear(*figure.at, scenario.table.size, spots);
        if (figure.horseAt && !isOnTable(*figure.horseAt, scenario.table.size)) figure.horseAt.reset();
        if (std::ranges::count(scenario.plans, fold(figure.plan), [](auto& plan) { return fold(plan.name); }) == 0) {
            figure.plan.clear();
        }
        if (figure.shotBy) std::erase_if(*figure.shotBy, unknownSide);
        note(figure);
    }
}

Berths ascending(Berths berths) {
    std::ranges::sort(berths);
    return berths;
}

Berths runOfBerths(Berth first, std::size_t count) {
    Berths berths;
    for (; berths.size() < count; ++first.index) berths.push_back(first);
    return berths;
}

}  // namespace

Berths addFigures(Scenario& scenario, SideId side, std::vector<FigureEntry> figures, int place) {
    requireRoom(scenario, figures.size());
    fitIn(scenario, figures);
    const Berth first{side, place == none ? static_cast<int>(scenario.sides[side].figures.size()) : place};
    const Berths berths = runOfBerths(first, figures.size());
    Respelling respelling(scenario);
    for (std::size_t index = 0; index < figures.size(); ++index)
        respelling.put(berths[index], {std::move(figures[index])});
    respelling.finish();
    return berths;
}

Berths duplicateFigures(Scenario& scenario, const Berths& berths) {
    requireRoom(scenario, berths.size());
    const Berths originals = ascending(berths);
    std::vector<FigureEntry> copies;
    for (const Berth berth : originals) copies.push_back(figureAt(scenario, berth));
    for (FigureEntry& copy : copies) copy.leader = false;
    fitIn(scenario, copies);
    Respelling respelling(scenario);
    Berths made;
    for (std::size_t index = 0; index < originals.size(); ++index) {
        const Berth original = originals[index];
        const auto earlier = static_cast<int>(std::ranges::count(made, original.side, &Berth::side));
        made.push_back({original.side, original.index + earlier + 1});
        respelling.put(made.back(), {std::move(copies[index])});
    }
    respelling.finish();
    return made;
}

Berths moveFigures(Scenario& scenario, const Berths& berths, Berth to) {
    const Berths from = ascending(berths);
    Respelling respelling(scenario);
    std::vector<Respelling::Taken> moving(from.size());
    for (std::size_t index = from.size(); index-- > 0;) {
        moving[index] = respelling.take(from[index]);
        if (from[index].side == to.side && from[index].index < to.index) --to.index;
    }
    const Berths made = runOfBerths(to, from.size());
    for (std::size_t index = 0; index < made.size(); ++index) respelling.put(made[index], std::move(moving[index]));
    respelling.finish();
    return made;
}

void removeFigures(Scenario& scenario, const Berths& berths) {
    const Berths from = ascending(berths);
    Respelling respelling(scenario);
    for (std::size_t index = from.size(); index-- > 0;) respelling.take(from[index]);
    respelling.finish();
}

void renameFigure(Scenario& scenario, Berth berth, const std::string& name) {
    std::string typed = typedName(name, "figure");
    Respelling respelling(scenario);
    figureAt(scenario, berth).name = std::move(typed);
    respelling.finish();
}

void giveCard(Scenario& scenario, Berth berth, int card) {
    FigureEntry& figure = figureAt(scenario, berth);
    for (const Berth other : berthsOf(scenario)) {
        FigureEntry& holder = figureAt(scenario, other);
        if (card != none && other != berth && cardGivenTo(holder) == card) holder.card = figure.card;
    }
    figure.card = card == none ? std::string() : PlayingCard{card}.text();
}

SideId findSide(const Scenario& scenario, std::string_view name) { return findKeyword(name, namesOf(scenario.sides)); }

SideId addSide(Scenario& scenario, SideEntry side) {
    if (scenario.sides.size() >= maxFigures) {
        throw InputError({"too-many-sides", "A game holds at most %1 sides.", maxFigures});
    }
    requireRoom(scenario, side.figures.size());
    fitIn(scenario, side.figures);
    const std::string stem = typedName(side.name, "side");
    side.name = stem;
    for (int number = 2; findSide(scenario, side.name) != none || isReservedSideName(side.name); ++number) {
        side.name = stem + " " + std::to_string(number);
    }
    // Sides that list their enemies would ignore a newcomer who lists none.
    const bool listed = std::ranges::any_of(scenario.sides, [](const SideEntry& other) { return !!other.enemies; });
    if (listed && !side.enemies && side.control != Control::Npc) {
        side.enemies.emplace();
        for (const SideEntry& other : scenario.sides) {
            if (other.control != side.control && other.control != Control::Npc) side.enemies->push_back(other.name);
        }
    }
    Respelling respelling(scenario);
    respelling.appendSide(std::move(side));
    respelling.finish();
    return static_cast<SideId>(scenario.sides.size()) - 1;
}

void removeSide(Scenario& scenario, SideId side) {
    Respelling respelling(scenario);
    respelling.removeSide(side);
    respelling.finish();
}

void swapSides(Scenario& scenario, SideId first, SideId second) {
    Respelling respelling(scenario);
    respelling.swapSides(first, second);
    respelling.finish();
}

void renameSide(Scenario& scenario, SideId side, const std::string& name) {
    std::string typed = typedName(name, "side");
    const SideId holder = findSide(scenario, typed);
    if (holder != none && holder != side)
        throw InputError({"name-taken", "There is already a %1 named \"%2\".", Sentence::term("side"), typed});
    if (isReservedSideName(typed))
        throw InputError({"reserved-word", "Special rules use the word \"%1\". Choose another.", typed});
    Respelling respelling(scenario);
    scenario.sides[side].name = std::move(typed);
    respelling.finish();
}

void setEnemies(Scenario& scenario, SideId first, SideId second, bool enemies) {
    std::vector<SideSet> wanted = lineupOf(scenario).enemies;
    wanted[first][second] = enemies;
    wanted[second][first] = enemies;
    for (SideEntry& side : scenario.sides) side.enemies.reset();
    if (lineupOf(scenario).enemies == wanted) return;
    for (std::size_t side = 0; side < wanted.size(); ++side) {
        std::vector<std::string>& names = scenario.sides[side].enemies.emplace();
        for (std::size_t other = 0; other < wanted.size(); ++other) {
            if (wanted[side][other]) names.push_back(scenario.sides[other].name);
        }
    }
}

}  // namespace lonestar
