#include "core/rules/lone_shako/events.h"

#include "core/model/figure_fields.h"
#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::lone_shako, Activated, RowChosen, CellRead, Did, Attacked, Clashed, Harmed, MoraleRolled)
LONESTAR_FIELDS(lonestar::lone_shako::FigureFields, "lone-shako")
LONESTAR_FIELDS(lonestar::lone_shako::TableFields, "lone-shako.table")
