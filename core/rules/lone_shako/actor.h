#pragma once

#include "core/rules/common/nearest.h"
#include "core/rules/lone_shako/combat.h"

namespace lonestar::lone_shako {

/// One model's activation: the actions that it has left, and what they can be spent on. An act that cannot be done
/// spends nothing.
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
    bool stoodUp = false;
    bool turnover = false;  ///< The side's turn ends with this activation.

    bool going() const { return actions > 0 && self.active(); }

    /// Ours: nobody has been lost for so long that the idle charge. Commanding models go only with their men.
    bool stalled() const {
        return !tables[figure].commanding && state.round - state.lastWoundRound > tables.patience.rounds;
    }

    /// The nearest enemy in sight, or nobody. It looks once, when it first needs to know.
    FigureId enemy() { return enemy_ ? *enemy_ : enemyNow(); }
    /// The same for a shot or a charge: after any move but one at its enemy, it looks again.
    FigureId enemyNow();
    void lookAgain() { inSight_.reset(); }
    bool hasLooked() const { return enemy_.has_value(); }
    void setEnemy(FigureId enemy) { enemy_ = inSight_ = enemy; }
    /// The range, if it can see him and he is worth its powder.
    std::optional<double> shotAt(FigureId target);

    void standUp();
    /// One action's move, which is spent if it gets anywhere.
    Travel move(Move move);
    void shoot(FigureId target, double range, bool aimed);
    // These two aim, or strike with power, if the actions allow.
    void shootIfWorthIt(FigureId target);
    void strike(FigureId target);
    const Gun* emptyGun() const { return self.unarmed ? nullptr : gunToReload(tables[figure], self); }
    /// Ours: a reload that is part paid is finished in a later activation.
    void reload();

private:
    std::optional<FigureId> enemy_;  ///< The last that it saw, whom it still knows of from behind cover.
    std::optional<FigureId> inSight_;
};

}  // namespace lonestar::lone_shako
