#pragma once

#include <QStringList>

namespace lonestar {

struct Scenario;
struct Setup;

/// What the player should know before starting a scenario that can be played as it is.
QStringList warningsOf(const Setup& setup);

/// Empty if there are no names.
QString sealedInWarning(QStringList names);

/// For a scenario that names a picture which cannot be shown. Otherwise empty.
QString pictureNotice(const Scenario& scenario);

}  // namespace lonestar
