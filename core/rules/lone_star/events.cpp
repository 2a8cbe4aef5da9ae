#include "core/rules/lone_star/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::lone_star, Consulted, Minded, BystanderOrdered, Twisted, AttitudeRolled, StatusRolled,
                Wandered)
