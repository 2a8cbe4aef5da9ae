#include "core/rules/segments/events.h"

#include "core/model/figure_fields.h"
#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::segments, Intended, Dealt, Fumbled, BeatBegan, Strode, MoveFireRolled, DicedOff, Fired,
                HeldFire, BlowsStruck, Stricken, Finished)
LONESTAR_FIELDS(lonestar::segments::FigureFields, "segments")
LONESTAR_FIELDS(lonestar::segments::TableFields, "segments.table")
