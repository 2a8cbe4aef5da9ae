#include "core/rules/barsoom/events.h"

#include "core/model/figure_fields.h"
#include "core/rules/barsoom/tables.h"
#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::barsoom, BagFilled, EndDrawn, Activated, Rested, Assaulted, Unharmed, Shot, Strike, Wounded,
                Recovery, ChoreDone, Elevated, FameSpent, Reasoned)
LONESTAR_FIELDS(lonestar::barsoom::FigureFields, "barsoom")
LONESTAR_FIELDS(lonestar::barsoom::TableFields, "barsoom.table")
