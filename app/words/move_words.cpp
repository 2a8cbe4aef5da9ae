#include <algorithm>

#include "app/words/tactics_words.h"
#include "app/words/telling.h"
#include "core/table/events.h"

namespace lonestar {

namespace {

bool stopsShort(const Moved& moved) {
    constexpr double touching = 1.05;
    return moved.heading == Heading::Toward && moved.arrived && moved.gap > touching;
}

}  // namespace

void Telling::move(const Moved& moved) {
    const bool namesOther = moved.place == none && !moved.whither && moved.heading != Heading::ToCover &&
                            moved.heading != Heading::ToEdge && !stopsShort(moved);
    deed(moved.figure, movePhrase(moved), namesOther ? FigureList{moved.other} : FigureList());
}

QString Telling::movePhrase(const Moved& moved) const {
    const QString verb = moved.mounted ? tr("rides") : (moved.down ? tr("crawls") : tr("moves"));
    const QString way = units.way(moved.inches);
    const QString other = name(moved.other);
    if (moved.place != none) {
        const QString place = QString::fromStdString(setup.places.at(moved.place).name);
        // Beside the miniatures the way to a place is only an estimate, so the order gives the allowance.
        if (moved.arrived && moved.path.size() == 2 && distance(moved.path[0], moved.path[1]) < moved.inches - 0.5) {
            return tr("%1 up to %2 towards %3").arg(verb, way, place);
        }
        return (moved.arrived ? tr("%1 %2 to %3") : tr("%1 %2 towards %3")).arg(verb, way, place);
    }
    if (moved.whither) return tr("%1 %2 %3").arg(verb, way, whitherPhrase(*moved.whither, setup));
    switch (moved.heading) {
    case Heading::Toward:
        if (stopsShort(moved))
            return tr("%1 %2 towards %3, to %4 away").arg(verb, way, other, units.distance(moved.gap));
        return (moved.arrived ? tr("%1 %2 up to %3") : tr("%1 %2 towards %3")).arg(verb, way, other);
    case Heading::Away: return tr("%1 %2 away from %3").arg(verb, way, other);
    case Heading::ToCover:
        if (moved.upTo > 0) return tr("%1 up to %2 into the nearest cover").arg(verb, units.way(moved.upTo));
        return (moved.arrived ? tr("%1 %2 into cover") : tr("%1 %2 towards cover")).arg(verb, way);
    case Heading::ToEdge:
        return (moved.arrived ? tr("%1 %2 to the edge") : tr("%1 %2 towards the nearest edge")).arg(verb, way);
    default: return moved.other == nobody ? tr("%1 %2").arg(verb, way) : tr("%1 %2 towards %3").arg(verb, way, other);
    }
}

}  // namespace lonestar
