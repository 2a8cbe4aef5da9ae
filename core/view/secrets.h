#pragma once

#include <string>
#include <vector>

#include "core/model/scenario.h"
#include "core/model/setup.h"

// What is kept from the player. Whatever shows a game or a scenario starts from here.
namespace lonestar {

/// The figures that hide a long gun from him now.
FigureList gunHiders(const State& state);
/// The setup with each of their long guns replaced by `concealedGun`.
SetupPtr knownSetup(const SetupPtr& setup, const FigureList& hiders);
inline SetupPtr knownAtStart(const SetupPtr& setup) { return knownSetup(setup, gunHiders(setup->start)); }
/// The state without those guns' rounds, what each hidden marker is, or the order in which a bag will be drawn.
State knownState(const Setup& known, State state);

/// The special rules in force that the briefing tells of.
std::vector<const RuleEntry*> briefedRules(const Setup& setup);
/// What may be said of a rule before it takes effect.
inline std::string briefedText(const RuleEntry& rule) { return rule.hidden ? std::string() : rule.text; }

}  // namespace lonestar
