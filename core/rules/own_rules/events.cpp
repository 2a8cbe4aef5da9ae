#include "core/rules/own_rules/events.h"

#include "core/model/figure_fields.h"
#include "core/rules/own_rules/add_on.h"
#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::own_rules, InitiativeRolled, Did, Marked)
LONESTAR_FIELDS(lonestar::own_rules::FigureFields, "own-rules")
