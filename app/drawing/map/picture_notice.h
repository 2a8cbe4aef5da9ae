#pragma once

#include <QString>

namespace lonestar {

struct Scenario;

/// What to tell the player when a scenario names a picture that cannot be shown. Empty if there is nothing to tell.
QString pictureNotice(const Scenario& scenario);

}  // namespace lonestar
