#pragma once

#include <span>

#include "app/words/wording.h"
#include "core/model/hiding.h"

// The words for hidden markers.
namespace lonestar {

/// "Marker 3"
QString markerName(int number);
/// A sentence that says where each stands, by the tape.
QString markerSpots(std::span<const Marker> markers, const Units& units);
/// Whether the event was about markers.
bool tellMarkers(const Event& event, Telling& telling);
Prompt markerPrompt(const Question& question);
OptionText markerOption(const Option& option);

}  // namespace lonestar
