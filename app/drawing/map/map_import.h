#pragma once

#include <QString>

#include "core/model/scenario.h"

namespace lonestar {

/// Replaces the table's size, terrain and picture with a Universal VTT map's. Throws an InputError, which for a
/// picture chosen by mistake is a PlainPictureError, and then changes nothing. Gives what to tell the player: the doors
/// and windows that it made and dropped, and why the picture was left out if it was.
QString importMap(Scenario& scenario, const QString& path, double inchesPerSquare);

/// Puts a picture file behind the table, large enough to cover it. Throws an InputError that names the file.
void importBackdrop(Scenario& scenario, const QString& path);

/// Resizes the table. Figures and places that would fall off it are brought to its edge.
void resizeTable(Scenario& scenario, Point size);

/// Scales the picture about `from`, so that the two spots come to be so many inches apart.
void scaleBackdrop(Backdrop& picture, Point from, Point to, double inches);

}  // namespace lonestar
