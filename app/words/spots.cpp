#include "app/words/spots.h"

#include <QObject>
#include <cmath>

namespace lonestar {

double toTapeMark(double inches, const Units& units) {
    const double step = units.centimetres ? units.toInches(1) : 0.5;
    return std::round(inches / step) * step;
}

QString spotFromEdges(Point spot, Point tableSize, const Units& units) {
    const bool west = spot.x <= tableSize.x / 2;
    const bool north = spot.y <= tableSize.y / 2;
    const QString phrase = west ? (north ? QObject::tr("%1 from the west edge and %2 from the north edge")
                                         : QObject::tr("%1 from the west edge and %2 from the south edge"))
                                : (north ? QObject::tr("%1 from the east edge and %2 from the north edge")
                                         : QObject::tr("%1 from the east edge and %2 from the south edge"));
    return phrase.arg(units.distance(toTapeMark(west ? spot.x : tableSize.x - spot.x, units)),
                      units.distance(toTapeMark(north ? spot.y : tableSize.y - spot.y, units)));
}

}  // namespace lonestar
