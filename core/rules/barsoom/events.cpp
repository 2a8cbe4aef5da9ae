#include "core/rules/barsoom/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::barsoom, BagFilled, EndDrawn, Activated, Rested, Assaulted, Unharmed, Shot, Strike, Wounded,
                Recovery, ChoreDone, Elevated, FameSpent, Reasoned)
