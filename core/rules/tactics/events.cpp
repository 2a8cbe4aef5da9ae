#include "core/rules/tactics/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::tactics, Reasoned)
