#pragma once

#include "core/rules/lone_shako/combat.h"
#include "core/rules/lone_star/consult.h"

namespace lonestar::lone_shako {

/// One model's activation: the actions that it has left, and what they can be spent on. Each act says whether it could
/// be done, and spends nothing if not.
class Actor {
public:
    Actor(Table& theTable, const Tables& theTables, FigureId theFigure, int theActions)
        : table(theTable),
          tables(theTables),
          state(theTable.state),
          figure(theFigure),
          self(state[theFigure]),
          actions(theActions) {}

    Table& table;
    const Tables& tables;
    State& state;
    const FigureId figure;
    FigureState& self;
    int actions;
    bool attacked = false;  ///< One attack an activation.
    lone_star::Enemy enemy;

    bool going() const { return actions > 0 && self.active(); }

    /// Ours: nobody has been lost for so long that the idle charge, commanders too.
    bool stalled() const { return state.round - state.lastWoundRound > tables.patience.rounds; }

    bool standUp();
    /// One action's move. Whether it got anywhere.
    bool move(Move move);
    bool shoot(FigureId target, double range, bool aimed);
    bool strike(FigureId target, bool power);
    /// The empty gun that it would reload; null if there is none.
    const Gun* emptyGun() const;
    /// Ours: a reload that is part paid is finished in a later activation.
    bool reload();
};

}  // namespace lonestar::lone_shako
