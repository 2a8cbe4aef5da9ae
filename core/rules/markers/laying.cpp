#include "core/rules/markers/laying.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/model/rule_data.h"
#include "core/model/scenario.h"
#include "core/rules/common/placement.h"
#include "core/rules/markers/lookout.h"
#include "core/rules/markers/marker_events.h"
#include "core/rules/special/compiled.h"
#include "core/table/table.h"
#include "core/terrain/terrain.h"

namespace lonestar::markers {
namespace {

/// Between two markers, where there is room.
constexpr double goodSpacing = 5;
constexpr double leastSpacing = 1.5;
/// How much nearer to an enemy than the man himself his marker may start.
constexpr double headStart = 2;

/// Men who can change places, since they have the same side and plan.
using Band = std::pair<SideId, int>;

bool needsFigureOnTable(EffectKind kind) {
    using enum EffectKind;
    return std::ranges::count(std::array{Sleep, Hold, Place, Run, RunBack, Unhorse, Wound, Give}, kind) > 0;
}

/// The compiler refuses rules that trigger one another in a ring.
bool bringsOnAtOnce(const Script& script, const special::Rule& rule) {
    return rule.inForce && !rule.wait && std::ranges::any_of(rule.effects, [&](const special::Effect& effect) {
               return effect.kind == EffectKind::Arrive ||
                      (effect.kind == EffectKind::Trigger && bringsOnAtOnce(script, script.rules[effect.index]));
           });
}

class Layer {
public:
    Layer(const Setup& setup, State& state, bool opened)
        : setup_(setup), rules_(setup.markers), state_(state), opened_(opened) {}

    void layAll() {
        std::map<Band, FigureList> bands;
        for (const FigureId id : state_.ids()) {
            const FigureState& figure = state_[id];
            if (figure.control == Control::Acc && isPlayersEnemy(state_, figure.side) && isFreeToHide(id))
                bands[{figure.side, figure.plan}].push_back(id);
        }
        for (int left = static_cast<int>(bands.size()); const auto& [band, men] : bands)
            lay(band, men, room() / left--);
    }

private:
    int room() const { return maxMarkers - static_cast<int>(state_.markers.size()); }

    template <class Test>
    bool anyRuleToCome(const Test& test) const {
        return setup_.script && std::ranges::any_of(setup_.script->rules, [&](const special::Rule& rule) {
                   const RuleTime when = rule.entry->when;
                   const bool past = when == RuleTime::Setup || (opened_ && when == RuleTime::Start && !rule.wait);
                   return rule.inForce && !past && test(rule);
               });
    }

    bool isFreeToHide(FigureId id) const {
        const FigureState& figure = state_[id];
        const auto handles = [&](const special::Rule& rule) {
            return std::ranges::any_of(rule.effects, [&](const special::Effect& effect) {
                return needsFigureOnTable(effect.kind) && effect.who.names(state_, id);
            });
        };
        return figure.alert() && !figure.down && !figure.animal && figure.engaged == nobody &&
               entryOf(setup_, id).joined == 0 &&
               std::ranges::count(state_.memory.items, id, &ItemMemory::carrier) == 0 && !anyRuleToCome(handles);
    }

    /// One who has no post and no part in the story, so that he may be anywhere.
    bool isPasserBy(FigureId id) const {
        const FigureState& figure = state_[id];
        const auto names = [&](const auto& clause) { return clause.who.figures[id]; };
        const auto casts = [&](const special::Rule& rule) {
            return std::ranges::any_of(rule.conditions, names) || std::ranges::any_of(rule.effects, names);
        };
        return figure.control == Control::Npc && state_.enemies[figure.side].none() && figure.plan == none &&
               figure.cover == Cover::Open && isFreeToHide(id) && !anyRuleToCome(casts);
    }

    /// Whole inches from the edges, so that they are quick to measure. The nearest come first.
    Path hidingPlaces(FigureId id, const FigureList& watchers) const {
        const FigureState& figure = state_[id];
        const auto gap = [&](Point spot) {
            double least = Terrain::unlimited;
            for (const FigureId watcher : watchers) least = std::min(least, distance(state_[watcher].at, spot));
            return least;
        };
        Path spots;
        // A man who is seen at his post stays there.
        if (figure.cover != Cover::Open && isInSight(setup_, state_, watchers, figure.at)) return spots;
        const double leastGap = gap(figure.at) - headStart;
        const int reach = static_cast<int>(rules_.spread);
        const Gait gait = figure.mounted ? Gait::Mounted : Gait::Foot;
        for (int south = -reach; south <= reach; ++south) {
            for (int east = -reach; east <= reach; ++east) {
                const Point spot{std::round(figure.at.x) + east, std::round(figure.at.y) + south};
                if (std::hypot(east, south) <= rules_.spread && spot == clampedToTable(spot, setup_.tableSize, 1) &&
                    gap(spot) >= leastGap && setup_.terrain->canStand(spot, gait) &&
                    !isInSight(setup_, state_, watchers, spot) && setup_.terrain->joined(figure.at, spot)) {
                    spots.push_back(spot);
                }
            }
        }
        std::ranges::stable_sort(spots, {}, [&](Point spot) { return squaredDistance(spot, figure.at); });
        return spots;
    }

    /// Takes the first of the spots that has room, if any has.
    bool addSpot(Path& chosen, const Path& spots) const {
        for (const double spacing : {goodSpacing, leastSpacing}) {
            const auto found = std::ranges::find_if(spots, [&](Point spot) {
                const auto crowds = [&](Point other) { return distance(spot, other) < spacing; };
                const auto stands = [&](const FigureState& other) {
                    return other.active() && distance(spot, other.at) < leastSpacing;
                };
                return std::ranges::none_of(chosen, crowds) &&
                       std::ranges::none_of(state_.markers, crowds, &Marker::at) &&
                       std::ranges::none_of(state_.figures, stands);
            });
            if (found == spots.end()) continue;
            chosen.push_back(*found);
            return true;
        }
        return false;
    }

    int withDecoys(int parties) const { return parties + static_cast<int>(std::ceil(parties * rules_.decoys)); }

    void lay(const Band& band, const FigureList& candidates, int most) {
        if (most == 0) return;
        const FigureList watchers = watchersOf(state_, band.first);
        FigureList men;
        std::vector<Path> places;
        for (const FigureId id : candidates) {
            Path spots = hidingPlaces(id, watchers);
            if (spots.empty()) continue;
            men.push_back(id);
            places.push_back(std::move(spots));
            state_[id].status = Status::Waiting;
        }
        const int count = static_cast<int>(men.size());
        int parties = (count + rules_.men - 1) / rules_.men;
        const int wanted = std::min(withDecoys(parties), most);
        Path chosen;
        for (int index = 0; index < wanted; ++index) addSpot(chosen, places[(2 * index + 1) * count / (2 * wanted)]);
        if (chosen.empty()) {
            for (const FigureId id : men) state_[id].status = Status::Active;
            return;
        }
        while (parties > 1 && withDecoys(parties) > std::ssize(chosen)) --parties;
        const int first = static_cast<int>(state_.markers.size()) + 1;
        for (int index = 0; index < count; ++index) state_[men[index]].hiding.marker = first + index % parties;
        // Men with a plan must start where the scenario meant them to.
        if (band.second == none) addBystanders(chosen, watchers, first, most);
        std::ranges::sort(chosen, {}, [](Point spot) { return std::pair(spot.y, spot.x); });
        for (int number = first; const Point spot : chosen) {
            state_.markers.push_back({.number = number++, .at = spot, .side = band.first, .plan = band.second});
        }
    }

    void addBystanders(Path& chosen, const FigureList& watchers, int first, int most) {
        auto hidden = std::ranges::count_if(state_.figures, [](const FigureState& figure) {
            return figure.hidden() && figure.control == Control::Npc;
        });
        for (const FigureId id : state_.ids()) {
            if (hidden >= rules_.bystanders || std::ssize(chosen) >= most) return;
            FigureState& figure = state_[id];
            if (!isPasserBy(id) || isInSight(setup_, state_, watchers, figure.at)) continue;
            const Path spots = hidingPlaces(id, watchers);
            figure.status = Status::Waiting;
            if (addSpot(chosen, spots)) {
                figure.hiding.marker = first + static_cast<int>(chosen.size()) - 1;
                ++hidden;
            } else {
                figure.status = Status::Active;
            }
        }
    }

    const Setup& setup_;
    const MarkerRules& rules_;
    State& state_;
    bool opened_;  ///< The rules of the start have been carried out.
};

/// std::shuffle differs from one library to the next.
void shuffleByDice(Table& table, std::vector<int>& numbers) {
    for (int left = static_cast<int>(numbers.size()); left > 1; --left)
        std::swap(numbers[left - 1], numbers[table.draw({"marker-deal", left}, nobody) - 1]);
}

/// Who goes with whom, and then which of the band's markers each party is.
void shuffleBand(Table& table, const std::vector<int>& numbers) {
    State& state = table.state;
    const FigureList hidden =
        state.where([&](FigureId id) { return std::ranges::count(numbers, state[id].hiding.marker) > 0; });
    const FigureList men = those(hidden, [&](FigureId id) { return state[id].control != Control::Npc; });
    std::vector<int> parties;
    for (const FigureId id : men) parties.push_back(state[id].hiding.marker);
    shuffleByDice(table, parties);
    for (std::size_t index = 0; index < men.size(); ++index) state[men[index]].hiding.marker = parties[index];

    std::vector<int> dealt = numbers;
    shuffleByDice(table, dealt);
    for (const FigureId id : hidden) {
        int& marker = state[id].hiding.marker;
        marker = dealt[std::ranges::find(numbers, marker) - numbers.begin()];
    }
}

}  // namespace

MarkerRules readRules(RuleData& data) {
    return {.men = data.integer("markers.men", 1, 20),
            .bystanders = data.integer("markers.bystanders", 0, maxMarkers),
            .decoys = data.number("markers.decoys", 0, 5),
            .spread = data.number("markers.spread", 1, 24),
            .move = data.number("markers.move", 1, 100),
            .ride = data.number("markers.ride", 1, 100),
            .movesOn = data.integer("markers.moves-on", 1, 7),
            .rounds = data.integer("markers.rounds", 1, 100)};
}

void layAtSetup(Setup& setup) {
    if (setup.scenario->surprises.markers) Layer(setup, setup.start, false).layAll();
}

bool mayBeLaid(const Setup& setup) {
    const auto bringsOn = [&](const special::Rule& rule) {
        return rule.entry->when == RuleTime::Start && bringsOnAtOnce(*setup.script, rule);
    };
    return std::ranges::any_of(setup.start.figures, &FigureState::hidden) ||
           (setup.scenario->surprises.markers && setup.script && std::ranges::any_of(setup.script->rules, bringsOn));
}

void deal(Table& table) {
    if (!table.setup.scenario->surprises.markers) return;
    State& state = table.state;
    if (table.setup.script && !table.setup.script->atStart.empty()) Layer(table.setup, state, true).layAll();
    std::map<Band, std::vector<int>> bands;
    for (const Marker& marker : state.markers) bands[{marker.side, marker.plan}].push_back(marker.number);
    for (const auto& [band, numbers] : bands) shuffleBand(table, numbers);
    table.report(Laid{state.where([&](FigureId id) { return state[id].hidden(); }), state.markers, state.onMap});
}

}  // namespace lonestar::markers
