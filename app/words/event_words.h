#pragma once

#include "app/words/special_wording.h"
#include "app/words/wording.h"
#include "core/rules/special/special_events.h"

// Ours: the deck of events in words. What a card does is told as any special rule's effects are.
namespace lonestar {

void tellCard(const special::CardDrawn& drawn, Telling& telling);
/// For the briefing of a game that has the deck.
NamedText eventsBriefing();
/// It lists the rule set's cards.
ReferenceTopic eventsTopic(const Setup& setup, const Units& units);

}  // namespace lonestar
