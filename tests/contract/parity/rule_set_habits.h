#pragma once

#include "core/rules/common/rule_set.h"
#include "core/rules/lone_shako/groups.h"
#include "core/rules/lone_shako/tables.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/movement.h"
#include "tests/support/core/watched_table.h"

// What the player beside the miniatures does for one rule set only.
namespace lonestar::test {

/// The whole points that a move of his own has cost.
inline int pointsFor(const Setup& setup, double spent, double pace) {
    return static_cast<int>(std::ceil(spent / pace - (setup.ruleSet->id == "barsoom" ? 0.01 : 0.001)));
}

/// Hone's men, the player's too, step in segments that wait for no click. So *Woods* and *Hemmed in* have to be ticked
/// beforehand, at a moment that this test does not look for, and its clicks cannot be entered in a real game.
inline bool movesUnasked(const Setup& setup) { return setup.ruleSet->id == "segments"; }

/// Whether the mover's step in this segment takes him out of cover, or into it. `onMap` is the segment's start.
inline bool changesCover(const Table& screen, const State& onMap, FigureId mover, FigureId shooter) {
    Board board(screen, Miniatures(onMap));
    board.state = onMap;
    segments::fields(board.state[mover]).firing = segments::fields(screen.state[mover]).firing;
    return segments::appearsIn(board, shooter, mover, segments::fields(onMap).segment);
}

/// All of a segment's shots fall together, so each target's sheet shows his cover from a man who fires at him: from the
/// one whom the question is about, if there are two. It shows the cover that he reaches in this segment.
inline void tickLinesOfFire(Board& board, const State& onMap, const Question& question, State& sheets) {
    const auto tick = [&](FigureId id) {
        if (id == nobody || !segments::firesIn(sheets[id], segments::fields(sheets).segment)) return;
        const FigureId target = segments::markOf(sheets[id]);
        const Cover cover = board.geometry.cover(id, target);
        const bool arrives = cover == Cover::Open && segments::routeOf(sheets[target]) == segments::Route::Spot &&
                             changesCover(board, onMap, target, id);
        sheets[target].cover = arrives ? Cover::Cover : cover;
        sheets[id].inLine = board.geometry.bystanderInLine(id, target);
    };
    for (FigureId id = 0; id < sheets.count(); ++id) tick(id);
    if (question.kind != "sight") return;
    if (segments::markOf(sheets[question.other]) == question.figure) tick(question.other);
    tick(question.figure);
}

/// Sets the rule set's own toggles on the sheets.
inline void tickOwnToggles(Board& board, const State& onMap, const Question& question, State& sheets) {
    if (board.setup.ruleSet->id == "segments" && question.kind != "leaves-cover")
        tickLinesOfFire(board, onMap, question, sheets);
    if (board.setup.ruleSet->id != "lone-shako") return;
    for (FigureId id = 0; id < sheets.count(); ++id) {
        lone_shako::fields(sheets[id]).inZone =
            lone_shako::inCommandZone(lone_shako::tablesOf(board.setup), board.state, id);
    }
}

/// Lone Shako's zones and groups decide who acts next, so he sets them before each activation as the map has them.
inline std::function<void(State&)> togglesBetweenSteps(const Setup& setup, const State& onMap) {
    if (setup.ruleSet->id != "lone-shako" || onMap.round == 0 || setup.rules->roundOver(onMap)) return {};
    return [onMap, &tables = lone_shako::tablesOf(setup)](State& sheets) {
        for (FigureId id = 0; id < sheets.count(); ++id) {
            lone_shako::fields(sheets[id]).inZone = lone_shako::inCommandZone(tables, onMap, id);
            lone_shako::fields(sheets[id]).group = lone_shako::fields(onMap[id]).group;
        }
    };
}

/// The answer to a question of the rule set's own that the map does not ask. `last` is his latest choice on the map.
inline std::optional<Answer> ownAnswer(const Question& question, Board& board, const Answer& last) {
    if (question.kind != "destination" || !last.point) return std::nullopt;
    const FigureId figure = question.figure;
    const std::optional<Route> way = board.setup.terrain->path(board.state[figure].at, *last.point);
    const double inches = way ? board.setup.terrain->advance(*way).cost : distance(board.state[figure].at, *last.point);
    return Answer{.verb = "open", .distance = std::max(inches, 0.1)};
}

}  // namespace lonestar::test
