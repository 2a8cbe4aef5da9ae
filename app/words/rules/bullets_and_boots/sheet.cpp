#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/toggles.h"
#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {
namespace {

QString weaponNote(const Tables& tables, const WeaponRules& weapon, const Units& units) {
    if (weapon.type == WeaponType::Knife) {
        return Words::tr("thrown %1–%2")
            .arg(units.number(tables.reach.knifeLeast), units.distance(tables.reach.knifeMost));
    }
    if (weapon.edged()) return Words::tr("%1 in melee").arg(signedNumber(tables.melee.edged));
    return weapon.targets > 1 ? Words::tr("%1, %2 targets").arg(signedNumber(weapon.bonus)).arg(weapon.targets)
                              : QString();
}

}  // namespace

SheetFacts Words::sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) {
    const Tables& tables = booksOf(setup).boots;
    const Fighter& fighter = tables[figure];
    const FigureState& self = state[figure];
    const int shooting = fighter.shooting + self.modifiers.shooting;
    SheetFacts facts{
        .numbers = {{tr("Action roll"), signedNumber(fighter.action + self.modifiers.action)},
                    {tr("Shooting"), shooting != 0 || fighter.steady == Steady::None
                                         ? signedNumber(shooting)
                                         : (fighter.steady == Steady::All ? tr("good") : tr("bow"))},
                    {tr("Melee"),
                     signedNumber(fighter.melee + self.modifiers.melee + (fighter.frail ? tables.melee.frail : 0))}},
        .toggles = lone_star::Words::toggles(setup, state, figure, {}),
        .effects = woundEffects(tables, self, figure),
        .woundRules = {tr("%1 in head or body: −1 AP. In a leg: half speed.").arg(tables.hampered),
                       (tables.changeHands ? tr("%1 in an arm: %2 shooting, %3 melee.")
                                           : tr("%1 in an arm: %3 melee; gun arm %2 shooting."))
                           .arg(QString::number(tables.hampered), signedNumber(tables.boxesFor(Factor::Arm)),
                                signedNumber(tables.melee.arm)),
                       tr("Dead at: a full row, 3 + 3, or 2 + 2 + 2.")},
        .counters = {tr("Down"), tr("Cover"), tr("Acted"), tr("Ready"), tr("Empty"), tr("Panic")},
        .cards = tables.secondCard && fighter.quick ? 2 : 1};
    if (fighter.warrior) facts.art = "bareheaded";
    if (self.control == Control::Human) {
        facts.toggles.push_back(
            flagToggle(tr("Ready to interrupt"),
                       tr("While this is on and the figure has yet to act, an enemy’s move pauses so that you can take "
                          "opportunity fire at it."),
                       state, figure, "ready"));
    }
    if (fields(self).pointsPaid > 0) {
        facts.effects << (fields(self).task == Task::Reload    ? tr("%1 AP paid towards a reload")
                          : fields(self).task == Task::Prepare ? tr("%1 AP paid towards an arrow or a throw")
                                                               : tr("%1 AP paid towards a change of stance"))
                             .arg(fields(self).pointsPaid);
    }
    for (const WeaponRules& weapon : fighter.weapons) facts.weaponNotes << weaponNote(tables, weapon, units);
    return facts;
}

}  // namespace lonestar::bullets_and_boots
