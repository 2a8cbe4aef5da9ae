#include "core/view/secrets.h"

#include "core/rules/common/kit.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/compiled.h"

namespace lonestar {

FigureList gunHiders(const State& state) {
    FigureList hiders;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].concealed && state[id].control != Control::Human) hiders.push_back(id);
    }
    return hiders;
}

SetupPtr knownSetup(const SetupPtr& setup, const FigureList& hiders) {
    if (hiders.empty()) return setup;
    // Its Rules still read the whole setup, which must therefore live as long.
    const auto both = std::make_shared<std::pair<Setup, SetupPtr>>(*setup, setup);
    Setup& known = both->first;
    for (const FigureId id : hiders) {
        for (int slot = 0; slot < std::ssize(known[id].weapons); ++slot) {
            if (isLongGun(known.weaponKind(id, slot))) known.figures[id].weapons[slot] = {concealedGun.name, none};
        }
    }
    known.start = knownState(known, known.start);
    return {both, &known};
}

State knownState(const Setup& known, State state) {
    for (FigureId id = 0; id < state.count(); ++id) {
        for (std::size_t slot = 0; slot < known[id].weapons.size(); ++slot) {
            if (known[id].weapons[slot].concealed()) state[id].ammo.at(slot) = {};
        }
        state[id].hiding.marker = state[id].hidden() ? someMarker : 0;
    }
    known.rules->hideSecrets(state);
    return state;
}

std::vector<const RuleEntry*> briefedRules(const Setup& setup) {
    std::vector<const RuleEntry*> rules;
    if (!setup.script) return rules;
    for (const special::Rule& rule : setup.script->rules) {
        if (rule.inForce && !rule.entry->hidden) rules.push_back(rule.entry);
    }
    return rules;
}

}  // namespace lonestar
