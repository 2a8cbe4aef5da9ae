#pragma once

#include <span>
#include <vector>

#include "app/words/names.h"
#include "app/words/passage.h"
#include "app/words/wording.h"
#include "core/game/history.h"

// Turns events and questions into plain sentences, for the window, the terminal and the report alike.
namespace lonestar {

/// `round` is the one in which the events begin. Only `onMap` is a corrected position told.
std::vector<Passage> narrate(const Setup& setup, std::span<const Event> events, int round, const Units& units,
                             bool onMap = false);
std::vector<Passage> narrate(const Setup& setup, const Step& step, const Units& units);

Prompt promptFor(const Question& question, const Setup& setup, const State& state, const Units& units);
/// The same, where the rule set has no words of its own.
Prompt sharedPrompt(const Question& question, const Setup& setup, const State& state, const Units& units);
OptionText textFor(const Question& question, const Option& option, const Setup& setup, const Units& units);
RosterLine rosterLineFor(const Setup& setup, const State& state, FigureId figure);

/// Every topic that a reason can link to: the rule set's, and then the scenario's own rules if it has any.
std::vector<ReferenceTopic> referenceFor(const Setup& setup, const Units& units);

/// "Chato’s turn", for "Undo: …".
QString describeClick(const Entry& entry, const Setup& setup);
/// "Victory for Cavalry."
QString describeVerdict(const Outcome& outcome, const Setup& setup);
/// The same, with the condition that decided it.
QString describeOutcome(const Outcome& outcome, const Setup& setup, const Units& units);

}  // namespace lonestar
