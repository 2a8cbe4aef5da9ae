#include "core/view/secrets.h"

#include <algorithm>

#include "core/model/keyword.h"
#include "core/rules/common/kit.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/compiled.h"
#include "core/rules/special/names.h"
#include "core/view/fog.h"

namespace lonestar {
namespace {

bool hasSecretRules(const Setup& setup) {
    return std::ranges::any_of(setup.scenario->specialRules, &RuleEntry::secret);
}

void hideSecretPlaces(Setup& known) {
    Scenario scenario = *known.scenario;
    Scenario open = scenario;
    std::erase_if(open.specialRules, [](const RuleEntry& rule) { return rule.secret; });
    const std::vector<std::string*> named = placeNamesIn(scenario);
    const std::vector<std::string*> namedOpenly = placeNamesIn(open);
    for (std::size_t index = 0; index < known.places.size(); ++index) {
        Place& place = known.places[index];
        const auto isIt = [wanted = fold(place.name)](const std::string* name) { return fold(*name) == wanted; };
        if (std::ranges::none_of(named, isIt) || std::ranges::any_of(namedOpenly, isIt)) continue;
        place = {place.name, place.at};
        scenario.places[index] = {place.name, place.at, 0};
    }
    known.scenario = std::make_shared<const Scenario>(std::move(scenario));
}

void hideSecretRules(const Script& script, State& state) {
    for (const special::Rule& rule : script.rules) {
        if (rule.entry->secret) rule.memory(state).dueRound.reset();
    }
    std::erase_if(state.memory.timed, [](const TimedEffect& timed) { return !timed.told; });
    if (state.outcome) return;
    for (ItemMemory& item : state.memory.items) {
        if (script.keepsBack(state, item.carrier)) item.carrier = nobody;
    }
    for (const FigureId id : state.ids()) {
        if (script.keepsBack(state, id)) state[id].status = Status::Removed;
    }
}

}  // namespace

FigureList gunHiders(const State& state) {
    FigureList hiders;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].concealed && state[id].control != Control::Human) hiders.push_back(id);
    }
    return hiders;
}

SetupPtr knownSetup(const SetupPtr& setup, const FigureList& hiders) {
    if (hiders.empty() && !hasSecretRules(*setup)) return setup;
    // Its Rules still read the whole setup, which must therefore live as long.
    const auto both = std::make_shared<std::pair<Setup, SetupPtr>>(*setup, setup);
    Setup& known = both->first;
    for (const FigureId id : hiders) {
        for (int slot = 0; slot < std::ssize(known[id].weapons); ++slot) {
            if (isLongGun(known.weaponKind(id, slot))) known.figures[id].weapons[slot] = {concealedGun.name, none};
        }
    }
    if (hasSecretRules(known)) hideSecretPlaces(known);
    known.start = knownState(known, known.start);
    return {both, &known};
}

SetupPtr knownAtStart(const SetupPtr& setup) {
    SetupPtr known = knownSetup(setup, gunHiders(setup->start));
    if (!known->start.settingOut) return known;
    const auto both = std::make_shared<std::pair<Setup, SetupPtr>>(*known, known);
    both->first.start = veiled(*known, known->start);
    return {both, &both->first};
}

State knownState(const Setup& known, State state) {
    for (FigureId id = 0; id < state.count(); ++id) {
        for (std::size_t slot = 0; slot < known[id].weapons.size(); ++slot) {
            if (known[id].weapons[slot].concealed()) state[id].ammo.at(slot) = {};
        }
        state[id].hiding.marker = state[id].hidden() ? someMarker : 0;
    }
    known.rules->hideSecrets(state);
    if (known.script) hideSecretRules(*known.script, state);
    return state;
}

bool isSecretSide(const Setup& setup, const State& known, SideId side) {
    const FigureList figures = known.where([&](FigureId id) { return known[id].side == side; });
    return setup.script && std::ranges::any_of(figures, [&](FigureId id) { return setup.script->secretFigures[id]; }) &&
           std::ranges::all_of(figures, [&](FigureId id) { return known[id].status == Status::Removed; });
}

std::vector<const RuleEntry*> briefedRules(const Setup& setup) {
    std::vector<const RuleEntry*> rules;
    if (!setup.script) return rules;
    for (const special::Rule& rule : setup.script->rules) {
        if (rule.inForce && rule.entry->briefed()) rules.push_back(rule.entry);
    }
    return rules;
}

}  // namespace lonestar
