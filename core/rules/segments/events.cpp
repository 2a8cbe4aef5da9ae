#include "core/rules/segments/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::segments, Intended, Dealt, Fumbled, BeatBegan, Strode, MoveFireRolled, DicedOff, Fired,
                HeldFire, BlowsStruck, Stricken, Finished)
