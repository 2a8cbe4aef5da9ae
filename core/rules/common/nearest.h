#pragma once

#include "core/table/table.h"

// Whom a figure goes for, alike on the map and beside the miniatures.
namespace lonestar {

/// The nearest of the candidates, seen or not; nobody if there are none. The tape asks where there is a choice.
FigureId nearestAmong(Table& table, FigureId figure, const FigureList& candidates);

template <class Wanted>
FigureId nearestWhere(Table& table, FigureId figure, const Wanted& wanted) {
    FigureList candidates;
    for (FigureId other = 0; other < table.state.count(); ++other) {
        if (other != figure && wanted(other)) candidates.push_back(other);
    }
    return nearestAmong(table, figure, candidates);
}

}  // namespace lonestar
