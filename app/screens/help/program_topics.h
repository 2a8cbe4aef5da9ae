#pragma once

#include <vector>

#include "app/words/wording.h"

namespace lonestar {

inline const QString keysTopic = "program-keys";
inline const QString aboutTopic = "program-about";

/// The help on the program itself: how to play, the keys, and the credits.
std::vector<ReferenceTopic> programTopics();

}  // namespace lonestar
