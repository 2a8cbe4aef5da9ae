#include "core/rules/deployment.h"

#include <algorithm>

#include "core/model/input_error.h"
#include "core/model/name_index.h"
#include "core/model/playing_card.h"
#include "core/model/scenario.h"
#include "core/rules/scenario_check.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

/// The sides' names, and then the two words for all and for none.
NameIndex sideWordsOf(const Scenario& scenario) {
    NameIndex names;
    for (const SideEntry& side : scenario.sides) names.add(trimmed(side.name));
    names.add("everybody");
    names.add("nobody");
    return names;
}

SideSet sidesNamed(const NameIndex& names, const std::vector<std::string>& words, const KeyPath& key) {
    const int count = static_cast<int>(names.names().size()) - 2;
    SideSet sides;
    for (const std::string& word : words) {
        const int index = requireKeyword("side", word, names, key);
        if (index < count) sides.set(index);
        for (SideId side = 0; index == count && side < count; ++side) sides.set(side);
    }
    return sides;
}

std::vector<SideSet> startingEnemies(const Scenario& scenario) {
    const std::vector<SideEntry>& sides = scenario.sides;
    const auto fightsAll = [&](SideId side) { return !sides[side].enemies && sides[side].control != Control::Npc; };
    const NameIndex sideWords = sideWordsOf(scenario);
    std::vector<SideSet> enemies(sides.size());
    for (SideId side = 0; side < std::ssize(sides); ++side) {
        const SideSet named = sidesNamed(sideWords, sides[side].enemies.value_or(std::vector<std::string>()),
                                         KeyPath("side")[side] / "enemies");
        for (SideId other = 0; other < std::ssize(sides); ++other) {
            if (other == side || !(named[other] || (fightsAll(side) && fightsAll(other)))) continue;
            enemies[side].set(other);
            enemies[other].set(side);
        }
    }
    return enemies;
}

/// The sides before it that, like it, are bystanders or are not.
int earlierSidesOfItsKind(const Scenario& scenario, SideId side) {
    const std::vector<SideEntry>& sides = scenario.sides;
    return static_cast<int>(std::count_if(sides.begin(), sides.begin() + side, [&](const SideEntry& other) {
        return (other.control == Control::Npc) == (sides[side].control == Control::Npc);
    }));
}

/// Where a figure without `at` would like to stand: fighting sides take the edges in turn, and bystanders the middle.
Point usualSpot(const Scenario& scenario, SideId sideId, int entry) {
    const SideEntry& side = scenario.sides[sideId];
    const int count = static_cast<int>(side.figures.size());
    if (const int zone = side.zone.empty() ? none : findKeyword(side.zone, namesOf(scenario.places)); zone != none) {
        const PlaceEntry& place = scenario.places[zone];
        return place.edge ? spotOnEdge(scenario.table.size, *place.edge, entry, count) : place.at.value_or(Point());
    }
    if (side.edge) return spotOnEdge(scenario.table.size, *side.edge, entry, count);
    const bool bystander = side.control == Control::Npc;
    const int earlier = earlierSidesOfItsKind(scenario, sideId);
    Point spot = spotOnEdge(scenario.table.size, edgeOfSide(scenario, sideId).value_or(Edge::West), entry, count);
    const Point middle = scenario.table.size * 0.5;
    if (bystander) spot.x = std::min(middle.x + static_cast<double>(earlier), scenario.table.size.x);
    const int ring = bystander ? 0 : earlier / 4;
    return middle + (spot - middle) * (1 / (1 + 0.25 * ring));
}

/// As much of a figure as placing it needs.
FigureState figureToPlace(const Scenario& scenario, SideId side, int index) {
    const FigureEntry& entry = scenario.sides[side].figures[index];
    return {.at = entry.at ? *entry.at : usualSpot(scenario, side, index),
            .status = entry.waiting ? Status::Waiting : Status::Active,
            .side = side,
            .mounted = entry.mounted && !entry.down && !entry.asleep};
}

void loadWeapons(FigureState& figure, const Setup& setup, const Profile& profile) {
    for (std::size_t slot = 0; slot < profile.weapons.size(); ++slot) {
        const WeaponKind& kind = setup.catalogue.weapons[profile.weapons[slot].kind];
        figure.ammo.at(slot) = {kind.load, kind.spare};
    }
}

FigureState startingFigure(const Setup& setup, const Profile& profile, const NameIndex& sides, const NameIndex& plans) {
    const SideEntry& side = setup.scenario->sides[profile.entrySide];
    const FigureEntry& entry = side.figures[profile.entry];
    const KeyPath key = scenarioKey(profile);
    FigureState figure = figureToPlace(*setup.scenario, profile.entrySide, profile.entry);
    figure.control = entry.control.value_or(side.control);
    figure.down = entry.down || entry.asleep;
    figure.asleep = entry.asleep;
    figure.held = entry.held;
    figure.unarmed = entry.unarmed;
    figure.concealed = entry.concealed;
    figure.cover = entry.cover;
    figure.animal = entry.killedBy > 0;
    if (const auto attitude = entry.attitude ? entry.attitude : side.attitude) {
        figure.attitude = *attitude;
        figure.attitudeSet = true;
    }
    if (!entry.plan.empty()) {
        figure.plan = requireKeyword("plan", entry.plan, plans, key / "plan");
    } else if (!side.plan.empty()) {
        figure.plan = requireKeyword("plan", side.plan, plans, KeyPath("side")[profile.entrySide] / "plan");
    }
    if (entry.shotBy) {
        const SideSet allowed = sidesNamed(sides, *entry.shotBy, key / "shot_by");
        for (std::size_t other = 0; other < setup.sides.size(); ++other) figure.safeFrom[other] = !allowed[other];
    }
    for (const auto& [name, boxes] : entry.wounds) {
        const std::vector<AreaKind>& areas = setup.catalogue.areas;
        int area = findItem(areas, name);
        if (area == none) area = requireKeyword("area", name, namesOf(areas), key / "wounds");
        requireBetween(boxes, 0, profile.boxes.at(area) - 1, "The boxes that a figure has lost there", key / "wounds");
        figure.wounds.at(area) = boxes;
    }
    return figure;
}

void dealCards(const Setup& setup, State& state) {
    std::vector<FigureId> holders(maxFigures + PlayingCard::inPack, nobody);
    for (FigureId id = 0; id < state.count(); ++id) {
        if (entryOf(setup, id).card.empty()) continue;
        const KeyPath key = scenarioKey(setup[id]) / "card";
        const PlayingCard card = PlayingCard::parse(entryOf(setup, id).card, key);
        FigureId& holder = holders.at(card.number);
        if (holder != nobody)
            throw InputError({"card-taken", "%1 already has the %2.", setup[holder].label, card.text()}, key);
        holder = id;
        state[id].card = card.number;
    }
    for (FigureId id = 0; id < state.count(); ++id) {
        if (!entryOf(setup, id).card.empty()) continue;
        // Each side runs down a suit of its own for as long as that lasts.
        int card = state[id].side % 4;
        while (card < PlayingCard::inPack && holders[card] != nobody) card += 4;
        if (card >= PlayingCard::inPack) card = static_cast<int>(std::ranges::find(holders, nobody) - holders.begin());
        holders[card] = id;
        state[id].card = card;
    }
}

}  // namespace

KeyPath scenarioKey(const Profile& profile) { return (KeyPath("side")[profile.entrySide] / "figure")[profile.entry]; }

std::optional<Edge> edgeOfSide(const Scenario& scenario, SideId side) {
    constexpr std::array edges{Edge::West, Edge::East, Edge::North, Edge::South};
    const SideEntry& entry = scenario.sides[side];
    return entry.edge || entry.control == Control::Npc ? entry.edge
                                                       : edges.at(earlierSidesOfItsKind(scenario, side) % 4);
}

Point spotOnEdge(Point tableSize, Edge edge, int index, int count) {
    const bool across = edge == Edge::North || edge == Edge::South;
    const double length = across ? tableSize.x : tableSize.y;
    const double depth = across ? tableSize.y : tableSize.x;
    const int inRank = std::clamp(static_cast<int>(length / 1.5), 1, count);
    const int rank = index / inRank;
    const double spacing = std::min(3.0, length / inRank);
    const double along = length / 2 + (index % inRank - (inRank - 1) / 2.0) * spacing;
    const double inset = std::min(1 + 1.5 * rank, depth / 2);
    const double inward = edge == Edge::North || edge == Edge::West ? inset : depth - inset;
    return across ? Point{along, inward} : Point{inward, along};
}

State deploy(const Setup& setup) {
    const TableEntry& table = setup.scenario->table;
    State state{.enemies = startingEnemies(*setup.scenario),
                .visibility = table.visibility.value_or(0),
                .movement = table.movement};
    const NameIndex sides = sideWordsOf(*setup.scenario);
    const NameIndex plans(namesOf(setup.plans));
    std::vector<Placing> placings;
    for (FigureId id = 0; id < std::ssize(setup.figures); ++id) {
        state.figures.push_back(setup[id].stranger != nullptr ? FigureState()
                                                              : startingFigure(setup, setup[id], sides, plans));
        loadWeapons(state[id], setup, setup[id]);
        state.order.push_back(id);
        placings.push_back(placingOf(entryOf(setup, id)));
    }
    if (setup.terrain) placeFigures(state, *setup.terrain, placings);
    for (FigureId id = 0; id < state.count(); ++id) {
        state[id].facing = direction(state[id].at, setup.tableSize * 0.5);
        const FigureEntry& entry = entryOf(setup, id);
        if ((entry.horse || entry.horseAt || entry.mounted) && !state[id].mounted) {
            const Point wanted = entry.horseAt.value_or(state[id].at);
            state.horses.push_back(setup.terrain ? placeForHorse(*setup.terrain, wanted) : wanted);
        }
    }
    dealCards(setup, state);
    return state;
}

std::vector<SetOutFigure> setOut(const Scenario& scenario, std::optional<Placing> placing) {
    std::vector<SetOutFigure> figures;
    for (SideId side = 0; side < std::ssize(scenario.sides) && side < maxFigures; ++side) {
        for (int index = 0; index < std::ssize(scenario.sides[side].figures); ++index) figures.push_back({side, index});
    }
    const auto entry = [&](const SetOutFigure& each) -> auto& { return scenario.sides[each.side].figures[each.entry]; };
    std::ranges::stable_sort(figures, {}, [&](const SetOutFigure& each) { return entry(each).joined; });
    figures.resize(std::min<std::size_t>(figures.size(), maxFigures));

    State state;
    try {
        if (scenario.sides.size() <= maxFigures) state.enemies = startingEnemies(scenario);
    } catch (const InputError&) {
        // makeSetup() reports it. Meanwhile nobody has an enemy.
    }
    state.enemies.resize(scenario.sides.size());
    std::vector<Placing> placings;
    for (const SetOutFigure& figure : figures) {
        state.figures.push_back(figureToPlace(scenario, figure.side, figure.entry));
        placings.push_back(placing.value_or(placingOf(entry(figure))));
    }
    const Terrain terrain(scenario.table.size, scenario.terrain);
    placeFigures(state, terrain, placings);
    for (FigureId id = 0; id < state.count(); ++id) figures[id].at = state[id].at;
    for (const FigureId id : sealedIn(state, terrain)) figures[id].sealedIn = true;
    return figures;
}

}  // namespace lonestar
