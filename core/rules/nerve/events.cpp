#include "core/rules/nerve/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::nerve, Shaken, Tested, StoodFirm, Reacted, Reckoning)
