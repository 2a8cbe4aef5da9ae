#pragma once

#include <QString>

#include "app/words/wording.h"
#include "core/rules/nerve/events.h"

// Nerve in words, alike under every rule set that has it.
namespace lonestar {

/// Whether the event was one of nerve's.
bool tellNerve(const Event& event, Telling& telling);
/// "Prisoners: Zeke and Bob. Ran for it: Chato." Empty if there are neither.
QString reckoningText(const nerve::Reckoning& reckoning, const Setup& setup);

Prompt captorPrompt(const Question& question, const Setup& setup, const Units& units);
OptionText callText(const Setup& setup, const Units& units);

/// The switches by which the player corrects it, and the counters for it.
void addNerveFacts(SheetFacts& facts, const Setup& setup, const State& state, FigureId figure);
/// The classes' numbers, if this is the topic of nerve. It is printed only for a game that has it.
void addNerveRows(ReferenceTopic& topic, const Setup& setup);

}  // namespace lonestar
