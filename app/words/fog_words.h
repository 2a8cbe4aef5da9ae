#pragma once

// The words of the fog and of the deployment step.

#include <QString>
#include <optional>
#include <vector>

#include "app/words/telling.h"
#include "app/words/wording.h"
#include "core/table/event.h"
#include "core/view/fog.h"

namespace lonestar {

/// Whether the event was one of theirs.
bool tellFog(const Event& event, Telling& telling);

/// "last seen in round 3", or "unseen".
QString unseenText(const State& state, FigureId figure);
/// For the map: "Red, round 3" or "Heard, round 3".
QString ghostLabel(const Ghost& ghost, const Setup& setup);
/// "Red was last seen in round 3, 4″ from the west edge and 9″ from the north edge."
QString ghostSentence(const Ghost& ghost, const Setup& setup, const Units& units);

/// "Ann and Bob may start anywhere within 6″ of the west edge." Empty where he has no choice.
QString zonesText(const Setup& setup, const Units& units);
/// Nothing unless the question is one of the deployment's.
std::optional<Prompt> deploymentPrompt(const Question& question, const State& state);
std::optional<OptionText> deploymentOption(const Question& question, const Option& option);

/// One for each of the two switches that is on.
std::vector<ReferenceTopic> fogTopics(const Setup& setup, const Units& units);

}  // namespace lonestar
