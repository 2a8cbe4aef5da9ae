#include "core/rules/bullets_and_boots/events.h"

#include "core/model/figure_fields.h"
#include "core/table/event_codec.h"

LONESTAR_EVENTS(lonestar::bullets_and_boots, ActionsRolled, Acted, AboutToMove, Hindered, ShotsDeclared, HitRolled,
                Hampered, KnockedDown, Killed, Exchanged, MeleeFought, GrenadeThrown)
LONESTAR_FIELDS(lonestar::bullets_and_boots::FigureFields, "bullets-and-boots")
