#include "core/rules/lone_shako/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::lone_shako, Activated, RowChosen, CellRead, Did, Attacked, Clashed, Harmed, MoraleRolled)
