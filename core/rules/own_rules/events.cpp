#include "core/rules/own_rules/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::own_rules, InitiativeRolled, Did, Marked)
