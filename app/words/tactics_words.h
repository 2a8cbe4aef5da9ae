#pragma once

#include "app/words/telling.h"
#include "core/model/whither.h"

// The words for wits: their names, their reasons, and the spots that they choose.
namespace lonestar {

QString nameOf(Wits wits);
/// One sentence on how such a side plays.
QString describeWits(Wits wits);

/// "north-west, to the east side of the Saloon"
QString whitherPhrase(const Whither& whither, const Setup& setup);

/// Whether the event was one of the tactics'.
bool tellTactics(const Event& event, Telling& telling);

}  // namespace lonestar
