#include "core/table/events.h"

#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar, RoundBegan, TurnBegan, Moved, ShotFired, HarmDone, WentOut, TieRolled, FigureCorrected,
                GameEnded)
