#pragma once

#include <string>
#include <vector>

#include "core/model/scenario.h"
#include "core/model/setup.h"

// What is kept from the player. Whatever shows a game or a scenario starts from here.
namespace lonestar {

/// The figures that hide a long gun from him now.
FigureList gunHiders(const State& state);
/// The setup with each of their long guns replaced by `concealedGun`, and with the places that only secret rules name
/// turned into marks that nothing shows.
SetupPtr knownSetup(const SetupPtr& setup, const FigureList& hiders);
/// The same for a scenario, whose start is also veiled (fog.h).
SetupPtr knownAtStart(const SetupPtr& setup);
/// The state without those guns' rounds, what each hidden marker is, the order in which a bag will be drawn, or secret
/// rules' clocks. Until the game is over, a figure that only a secret rule brings on is Removed while it waits.
State knownState(const Setup& known, State state);
/// Whether such figures are all that the side has, in a known state.
bool isSecretSide(const Setup& setup, const State& known, SideId side);

/// The special rules in force that the briefing tells of.
std::vector<const RuleEntry*> briefedRules(const Setup& setup);
/// What may be said of a rule before it takes effect.
inline std::string briefedText(const RuleEntry& rule) { return rule.briefed() ? rule.text : std::string(); }

}  // namespace lonestar
