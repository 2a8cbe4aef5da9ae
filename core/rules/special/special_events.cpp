#include "core/rules/special/special_events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::special, RuleRolled, RuleFired, RuleAwaits, ClockStarted, EffectDone, EffectEnded, CardDrawn)
