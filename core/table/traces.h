#pragma once

#include <span>

#include "core/model/state.h"

// What a side has seen and heard of its enemies. Only the sides that have a use for it keep any (Side::traces).
namespace lonestar {

class Table;

/// Of the living and the fallen alike, by figure.
std::span<const Trace> tracesOf(const State& state, SideId side);
/// Null if the side has never seen or heard him.
const Trace* traceOf(const State& state, SideId side, FigureId figure);

void noteTrace(State& state, const Trace& trace);
/// The two see each other.
void noteSighting(Table& table, FigureId one, FigureId other);
/// A shot or a blast tells every enemy where it came from.
void noteNoise(Table& table, FigureId figure);
/// Whether it hits or not, the target knows who attacked him.
void noteFiredOn(Table& table, FigureId attacker, FigureId target);
/// On the map: whoever sees the mover now, or watched him go out of sight.
void noteMove(Table& table, FigureId figure, Point from, bool wasAloft);
/// On the map: everybody who is in sight of an enemy.
void noteAllSightings(Table& table);

}  // namespace lonestar
