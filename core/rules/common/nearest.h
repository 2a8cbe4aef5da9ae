#pragma once

#include "core/table/table.h"

// Whom a figure goes for, alike on the map and beside the miniatures.
namespace lonestar {

/// The nearest of the candidates, seen or not; nobody if there are none. The tape asks where there is a choice.
FigureId nearestAmong(Table& table, FigureId figure, const FigureList& candidates);

template <class Wanted>
FigureId nearestWhere(Table& table, FigureId figure, const Wanted& wanted) {
    return nearestAmong(table, figure,
                        table.state.where([&](FigureId other) { return other != figure && wanted(other); }));
}

struct Enemy {
    FigureId figure = nobody;
    double range = 0;
};

/// An automatic turn's one question: who is nearest, and how far. Where there is nothing to measure, it waits for a
/// click instead. Dice settle a tie.
Enemy lookForEnemy(Table& table, FigureId figure);

/// Lone Star 3.4.1 and 4.4.1: the highest d6, with ties rolled again.
FigureId pickTarget(Table& table, FigureId figure, FigureList tied);

/// Whether any enemy is left who is not in melee.
bool hasEnemy(const State& state, FigureId figure);

/// The nearest enemy, seen or not; nobody if there is none.
FigureId nearestEnemyAnywhere(const State& state, FigureId figure);

}  // namespace lonestar
