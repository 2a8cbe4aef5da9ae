#pragma once

#include <span>

#include "core/rules/bullets_and_boots/aim.h"
#include "core/rules/bullets_and_boots/worth.h"
#include "core/rules/common/kit.h"

namespace lonestar::bullets_and_boots {

/// Both books' tables.
struct Books {
    Books(const Setup& setup, RuleData& data) : boots(setup, data), star(setup, data), worths(setup, boots) {}

    Tables boots;
    lone_star::Tables star;
    ShotWorths worths;
};

/// One D20 that has been declared. Its modifiers are fixed and its ammunition is spent.
struct Shot {
    FigureId target = nobody;
    int slot = 0;
    Aim aim;
};
/// Whom one shot strikes, the man aimed at first, with weaponAim's modifiers for each.
using Spread = boost::container::small_vector<Shot, 3>;

/// One figure's turn: its action points, and the acts that spend them. The player, the ACC and NPC tables and the
/// tactics all act through it.
class Turn {
public:
    Turn(Table& theTable, const Books& theBooks, FigureId theFigure)
        : table(theTable),
          tables(theBooks.boots),
          star(theBooks.star),
          books(theBooks),
          figure(theFigure),
          self(theTable.state[theFigure]) {}

    Table& table;
    const Tables& tables;
    const lone_star::Tables& star;
    const Books& books;
    const FigureId figure;
    FigureState& self;
    int points = 0;
    int rolled = 0;  ///< The points that the turn began with.
    bool hasRolled = false;
    bool galloping = false;
    FigureId charged = nobody;  ///< The enemy whom its move was to reach.
    bool unsteady = false;      ///< It has moved, and not yet rested or fired.
    int keptForMove = 0;        ///< Points set aside from `points` for a move after the shots.
    boost::container::small_vector<Shot, 6> declared;

    /// Whether it can still do anything.
    bool going() const { return self.active() && self.engaged == nobody && (!galloping || self.mounted); }
    int slots() const { return static_cast<int>(tables[figure].weapons.size()); }
    const WeaponRules& weapon(int slot) const { return tables[figure].weapons[slot]; }

    void rollActions();
    /// The whole turn is one point, worth the gallop's inches.
    void gallop();

    /// Inches for one point.
    double pace() const;
    /// Pays for a move already made, in whole points, and lets ACCs who saw it fire. A move that was broken off may go
    /// on with the part of a point that this returns, as `inHand`.
    double payForMove(const Travel& travel, double inchesAPoint, double inHand = 0);
    /// Lone Star 8.2: a move that has taken it up to a roof costs all its points. ACCs who saw it come may fire.
    void payForClimb();
    void rest();

    // These three may be part paid, and finished next turn.
    void changeStance();
    void reload(int slot, bool slow = false);
    /// Puts its last points towards an arrow or a throw that they cannot pay for.
    void prepare(int slot);
    /// What the weapon's next use costs, less what has been paid towards it.
    int costOf(int slot) const { return weapon(slot).cost - pointsPrepared(self, weapon(slot), slot); }
    void payToUse(int slot);
    /// What is left to pay for a change of stance (`none`) or a reload.
    int owed(int slot, bool slow = false) const;
    bool canReload(int slot) const { return weapon(slot).missile() && canRefill(self, slot, weapon(slot).load); }
    /// Half empty or less, with rounds to spare.
    bool isLow(int slot) const { return 2 * self.ammo[slot].loaded <= weapon(slot).load && canReload(slot); }

    /// Whether the player's figure has a horse to mount. Beside the miniatures he may take any.
    bool horseAtHand() const {
        return table.state.onMap ? canMount(table.state, figure, tables.reach.horse) : canMount(table.state, figure);
    }
    /// Takes the nearest horse.
    void mount();
    void dismount();

    /// How many shots its points and the weapon's load allow.
    int shotsPossible(int slot) const;
    /// What the next shot would take, if it were declared now.
    Haste nextHaste(int slot) const { return {.moved = unsteady, .lastPoint = points < costOf(slot)}; }
    /// Pays for one shot, or one shell at several targets.
    void declareShot(const Spread& spread, Haste haste);
    void reportDeclared(const Spread& spread, int shots, double range, bool opportunity = false);
    /// Rolls the shots declared so far.
    void fire();
    void throwKnife(int slot, Enemy target);

private:
    Task taskFor(int slot) const { return slot != none ? Task::Reload : (self.down ? Task::StandUp : Task::GoDown); }
    bool payTowards(int slot, bool slow, Act act);
    void rollShot(const Shot& shot, HarmSource source);
};

/// Bullets and Boots' action number, before wounds.
int basicActions(const Tables& tables, int modifiedRoll);

/// Inches for one action point.
double paceOf(const Tables& tables, const FigureState& figure, bool heedLegs = true);

/// Of a Setup that uses this rule set.
const Books& booksOf(const Setup& setup);

}  // namespace lonestar::bullets_and_boots
