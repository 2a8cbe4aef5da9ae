#include "core/roster/edits.h"

#include <algorithm>
#include <array>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/playing_card.h"
#include "core/roster/recast.h"

namespace lonestar {
namespace {

bool isReservedSideName(const std::string& name) { return fold(name) == "everybody" || fold(name) == "nobody"; }

void requireRoom(const Scenario& scenario, std::size_t newcomers) {
    if (seatsOf(scenario).size() + newcomers > maxFigures) {
        throw InputError("A game holds at most " + std::to_string(maxFigures) + " figures.");
    }
}

std::string typedName(const std::string& text, const std::string& what) {
    std::string name = trimmed(text);
    if (name.empty()) throw InputError("A " + what + " needs a name.");
    return name;
}

int cardGivenTo(const FigureEntry& figure) {
    try {
        return figure.card.empty() ? none : PlayingCard::parse(figure.card).number;
    } catch (const InputError&) {
        return none;
    }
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
    const auto note = [&](const FigureEntry& figure) {
        if (!figure.card.empty()) cards.push_back(cardGivenTo(figure));
        if (figure.at) spots.push_back(*figure.at);
    };
    for (const Seat seat : seatsOf(scenario)) note(figureAt(scenario, seat));
    for (FigureEntry& figure : newcomers) {
        figure.name = typedName(figure.name, "figure");
        figure.joined = 0;
        if (std::ranges::count(cards, cardGivenTo(figure)) > 0) figure.card.clear();
        if (figure.at) figure.at = freeSpotNear(*figure.at, scenario.table.size, spots);
        if (figure.horseAt && !isOnTable(*figure.horseAt, scenario.table.size)) figure.horseAt.reset();
        if (std::ranges::count(scenario.plans, fold(figure.plan), [](auto& plan) { return fold(plan.name); }) == 0) {
            figure.plan.clear();
        }
        if (figure.shotBy) {
            std::erase_if(*figure.shotBy, [&](const std::string& side) {
                return findSide(scenario, side) == none && !isReservedSideName(side);
            });
        }
        note(figure);
    }
}

Seats ascending(Seats seats) {
    std::ranges::sort(seats);
    return seats;
}

Seats runOfSeats(Seat first, std::size_t count) {
    Seats seats;
    for (int offset = 0; offset < static_cast<int>(count); ++offset)
        seats.push_back({first.side, first.index + offset});
    return seats;
}

}  // namespace

Seats addFigures(Scenario& scenario, SideId side, std::vector<FigureEntry> figures, int place) {
    requireRoom(scenario, figures.size());
    fitIn(scenario, figures);
    const Seat first{side, place == none ? static_cast<int>(scenario.sides[side].figures.size()) : place};
    const Seats seats = runOfSeats(first, figures.size());
    Recast recast(scenario);
    for (std::size_t index = 0; index < figures.size(); ++index) recast.put(seats[index], {std::move(figures[index])});
    recast.finish();
    return seats;
}

Seats duplicateFigures(Scenario& scenario, const Seats& seats) {
    requireRoom(scenario, seats.size());
    const Seats originals = ascending(seats);
    std::vector<FigureEntry> copies;
    for (const Seat seat : originals) copies.push_back(figureAt(scenario, seat));
    fitIn(scenario, copies);
    Recast recast(scenario);
    Seats made;
    for (std::size_t index = 0; index < originals.size(); ++index) {
        const Seat original = originals[index];
        const auto earlier = static_cast<int>(std::ranges::count(made, original.side, &Seat::side));
        made.push_back({original.side, original.index + earlier + 1});
        recast.put(made.back(), {std::move(copies[index])});
    }
    recast.finish();
    return made;
}

Seats moveFigures(Scenario& scenario, const Seats& seats, Seat to) {
    const Seats from = ascending(seats);
    Recast recast(scenario);
    std::vector<Recast::Taken> moving(from.size());
    for (std::size_t index = from.size(); index-- > 0;) {
        moving[index] = recast.take(from[index]);
        if (from[index].side == to.side && from[index].index < to.index) --to.index;
    }
    const Seats made = runOfSeats(to, from.size());
    for (std::size_t index = 0; index < made.size(); ++index) recast.put(made[index], std::move(moving[index]));
    recast.finish();
    return made;
}

void removeFigures(Scenario& scenario, const Seats& seats) {
    const Seats from = ascending(seats);
    Recast recast(scenario);
    for (std::size_t index = from.size(); index-- > 0;) recast.take(from[index]);
    recast.finish();
}

void renameFigure(Scenario& scenario, Seat seat, const std::string& name) {
    std::string typed = typedName(name, "figure");
    Recast recast(scenario);
    figureAt(scenario, seat).name = std::move(typed);
    recast.finish();
}

void giveCard(Scenario& scenario, Seat seat, int card) {
    FigureEntry& figure = figureAt(scenario, seat);
    for (const Seat other : seatsOf(scenario)) {
        FigureEntry& holder = figureAt(scenario, other);
        if (card != none && other != seat && cardGivenTo(holder) == card) holder.card = figure.card;
    }
    figure.card = card == none ? std::string() : PlayingCard{card}.text();
}

SideId findSide(const Scenario& scenario, std::string_view name) {
    std::vector<std::string> names;
    std::ranges::transform(scenario.sides, std::back_inserter(names), &SideEntry::name);
    return findKeyword(name, names);
}

SideId addSide(Scenario& scenario, SideEntry side) {
    if (scenario.sides.size() >= maxFigures) {
        throw InputError("A game holds at most " + std::to_string(maxFigures) + " sides.");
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
    Recast recast(scenario);
    recast.appendSide(std::move(side));
    recast.finish();
    return static_cast<SideId>(scenario.sides.size()) - 1;
}

void removeSide(Scenario& scenario, SideId side) {
    Recast recast(scenario);
    recast.removeSide(side);
    recast.finish();
}

void swapSides(Scenario& scenario, SideId first, SideId second) {
    Recast recast(scenario);
    recast.swapSides(first, second);
    recast.finish();
}

void renameSide(Scenario& scenario, SideId side, const std::string& name) {
    std::string typed = typedName(name, "side");
    const SideId holder = findSide(scenario, typed);
    if (holder != none && holder != side) throw InputError("There is already a side named \"" + typed + "\".");
    if (isReservedSideName(typed)) throw InputError("Special rules use the word \"" + typed + "\". Choose another.");
    Recast recast(scenario);
    scenario.sides[side].name = std::move(typed);
    recast.finish();
}

void setEnemies(Scenario& scenario, SideId first, SideId second, bool enemies) {
    std::vector<SideSet> wanted = castOf(scenario).enemies;
    wanted[first][second] = enemies;
    wanted[second][first] = enemies;
    for (SideEntry& side : scenario.sides) side.enemies.reset();
    if (castOf(scenario).enemies == wanted) return;
    for (std::size_t side = 0; side < wanted.size(); ++side) {
        std::vector<std::string>& names = scenario.sides[side].enemies.emplace();
        for (std::size_t other = 0; other < wanted.size(); ++other) {
            if (wanted[side][other]) names.push_back(scenario.sides[other].name);
        }
    }
}

}  // namespace lonestar
