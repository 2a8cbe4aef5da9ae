#include "core/rules/markers/marker_events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::markers, Laid, Ordered, Turned)
