#pragma once

#include <boost/describe.hpp>
#include <string>
#include <string_view>
#include <variant>

#include "core/game/step.h"
#include "core/model/scenario.h"
#include "core/model/state.h"
#include "core/table/question.h"

// Everything that a player can do to a game, as data. Every front end sends these, and nothing else.
namespace lonestar {

class Game;

/// An answer that takes the assumptions after it in the same click. A bare Answer stops at every question.
struct Resolve {
    Answer answer;
};

struct Undo {};
struct Redo {};
/// Replays the last turn, so that opportunity fire can be put in.
struct Interrupt {};

using FieldValue = std::variant<bool, int, std::string>;

/// Corrects one field of a figure or of its rule set's struct, named as in a save: "down", "modifiers.melee".
struct SetField {
    FigureId figure = nobody;
    std::string field;
    FieldValue value;
    int index = 0;  ///< The area of "wounds", or the weapon slot of "loaded" and "spare".
};

/// Brings a figure back, or on, unhurt.
struct Revive {
    FigureId figure = nobody;
};

struct PutFigure {
    FigureId figure = nobody;
    Point at;
};

/// Beside the miniatures: where the figure stands, roughly. It improves the guesses, and no result rests on it.
struct SketchFigure {
    FigureId figure = nobody;
    Point at;
};

/// Likewise a building that the scenario does not have, by two opposite corners.
struct SketchBuilding {
    Point from;
    Point to;
};

/// Says that a marker is in sight, which turns it over.
struct SeeMarker {
    int number = 0;
};

struct PutMarker {
    int number = 0;
    Point at;
};

struct PutHorse {
    int horse = none;
    Point at;
};

/// Moves a figure in the order to just before another, or to the end for nobody.
struct Reorder {
    FigureId figure = nobody;
    FigureId before = nobody;
};

/// The figure takes the next turn: at once, or after a turn that has begun.
struct ActNext {
    FigureId figure = nobody;
};

struct AddFigure {
    SideId side = 0;
    FigureEntry figure;
};

/// Says one of PlayerView::facts() of these figures, or takes it back.
struct SayFact {
    int fact = none;
    FigureList figures;
    bool on = true;
};

struct SetDice {
    OwnDice dice = OwnDice::None;
};

struct SetMap {
    bool on = true;
    Path figures;  ///< Where the player has confirmed that each stands. Empty: at the estimates.
    Path horses;
};

struct SetSwitch {
    std::string id;
    bool on = true;
};

struct EndGame {
    Outcome outcome;
};

using Command = std::variant<Answer, Undo, Redo, Interrupt, SetField, Revive, PutFigure, PutHorse, Reorder, ActNext,
                             AddFigure, SayFact, SetDice, SetMap, SetSwitch, EndGame, Resolve, Amend, SketchFigure,
                             SketchBuilding, SeeMarker, PutMarker>;

/// One click. If it throws an InputError, nothing has changed.
void perform(const Command& command, Game& game);

/// One line of JSON: `{"set-field": {"figure": 2, "field": "down", "value": true}}`.
std::string writeCommand(const Command& command);
/// Throws an InputError.
Command readCommand(std::string_view json);

}  // namespace lonestar
