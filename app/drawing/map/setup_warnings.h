#pragma once

#include <QStringList>

namespace lonestar {

struct Setup;

/// What the player should know before starting a scenario that can be played as it is.
QStringList warningsOf(const Setup& setup);

/// Empty if there are no names.
QString sealedInWarning(QStringList names);

}  // namespace lonestar
