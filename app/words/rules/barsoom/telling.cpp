#include "app/words/telling.h"

#include "app/words/rules/barsoom/words.h"
#include "app/words/rules/lone_star/words.h"
#include "core/rules/barsoom/events.h"
#include "core/rules/barsoom/tables.h"
#include "core/table/events.h"

namespace lonestar::barsoom {
namespace {

/// "d6 4, Fame −1, against Shoot 3"
QString checkText(const Check& check, const QString& skill) {
    const QString fame = check.fame == 0 ? QString() : Words::tr(", Fame %1,").arg(signedNumber(check.fame));
    return Words::tr("d6 %1%2 against %3 %4")
        .arg(QString::number(check.die), fame, skill, QString::number(check.needed));
}

void say(const BagFilled& bag, Telling& telling) {
    const QString copies = bag.copies == 1 ? Words::tr("one marker") : Words::tr("%1 markers").arg(bag.copies);
    const QString ends = bag.ends == 1 ? Words::tr("one end marker") : Words::tr("%1 end markers").arg(bag.ends);
    telling.reason(Words::tr("Bag"),
                   Words::tr("Points reset. In go %1 for each of %2 figures, and %3.")
                       .arg(copies, QString::number(bag.figures), ends),
                   "bag");
}

void say(const EndDrawn& end, Telling& telling) {
    if (end.drawn == 0) return telling.announce(Words::tr("The first marker ends round %1.").arg(end.round));
    telling.reason(Words::tr("Bag"), Words::tr("The next marker ends the round."), "bag");
}

void say(const Activated& activated, Telling& telling) {
    QStringList terms{Words::tr("Actions %1").arg(activated.actions)};
    if (activated.leader != 0) terms << Words::tr("big man %1").arg(signedNumber(activated.leader));
    if (activated.lost != 0) terms << Words::tr("wounds %1").arg(signedNumber(-activated.lost));
    const int rest = activated.points - activated.actions - activated.leader + activated.lost;
    if (rest != 0) terms << Words::tr("shared or special %1").arg(signedNumber(rest));
    if (terms.size() == 1) return;
    telling.reason(Words::tr("Points"), Words::tr("%1: %2.").arg(QString::number(activated.points), terms.join(", ")),
                   "points");
}

void say(const Rested& rested, Telling& telling) {
    if (rested.idle)
        telling.deed(rested.figure, rested.points > 0 ? Words::tr("stands on guard") : Words::tr("stands"));
    if (rested.points > 0) {
        telling.reason(Words::tr("Guard"), Words::tr("%1 kept for defence.").arg(pointCount(rested.points)),
                       rested.automatic ? "automatic" : "points");
    }
}

void say(const Assaulted& assault, Telling& telling) {
    const QString target = telling.name(assault.target);
    const QString weapon = telling.weapon(assault.figure, assault.weapon);
    const QString means = assault.weapon == hands ? Words::tr("bare-handed") : Words::tr("with the %1").arg(weapon);
    switch (assault.assault) {
    case Assault::Fire: return telling.deed(assault.figure, Words::tr("fires the %1 at %2").arg(weapon, target));
    case Assault::Attack: return telling.deed(assault.figure, Words::tr("attacks %1 %2").arg(target, means));
    case Assault::CounterAttack: return telling.deed(assault.figure, Words::tr("strikes back %1").arg(means));
    }
}

void say(const Unharmed& unharmed, Telling& telling) {
    const QString name = telling.name(unharmed.figure);
    if (unharmed.tries <= 1) {
        return telling.outcome(
            (unharmed.shots ? Words::tr("The shot does %1 no harm.") : Words::tr("The blow does %1 no harm."))
                .arg(name));
    }
    telling.outcome((unharmed.shots ? Words::tr("%2 shots do %1 no harm.") : Words::tr("%2 blows do %1 no harm."))
                        .arg(name, QString::number(unharmed.tries)));
}

void say(const Shot& shot, Telling& telling) {
    QString text = Words::tr("%1 AP at %2: ").arg(QString::number(shot.cost), telling.units.distance(shot.range));
    std::vector<ShownDie> dice;
    if (!shot.hit) text += Words::tr("out of range, and the shot is wasted");
    if (shot.hit) {
        dice.push_back({6, shot.hit->die});
        text += (shot.hit->passed() ? Words::tr("%1 hits") : Words::tr("%1 misses"))
                    .arg(checkText(*shot.hit, Words::tr("Shoot")));
    }
    if (shot.save) {
        dice.push_back({6, shot.save->die});
        text += (shot.save->passed() ? Words::tr("; %1 saves") : Words::tr("; %1 fails"))
                    .arg(checkText(*shot.save, Words::tr("Strength")));
    }
    telling.reason(Words::tr("Shot"), text + '.', "shooting", dice);
}

void say(const Strike& strike, Telling& telling) {
    const QString target = telling.name(strike.target);
    std::vector<ShownDie> dice{{6, strike.attack.die}};
    QString text = (strike.attack.passed() ? Words::tr("%1: %2 hits") : Words::tr("%1: %2 misses"))
                       .arg(telling.name(strike.figure), checkText(strike.attack, Words::tr("Fight")));
    switch (strike.reply) {
    case Reply::Unneeded: break;
    case Reply::Helpless: text += Words::tr("; %1 has no point for defence").arg(target); break;
    case Reply::Taken: text += Words::tr("; %1 takes it").arg(target); break;
    case Reply::Withdrew: text += Words::tr("; %1 steps out of contact").arg(target); break;
    case Reply::Defended:
        dice.push_back({6, strike.defence.die});
        text += (strike.defence.passed() ? Words::tr("; %1 holds") : Words::tr("; %1 fails"))
                    .arg(checkText(strike.defence, Words::tr("Dodge")));
        if (strike.defence.passed()) telling.outcome(Words::tr("%1 parries.").arg(target));
        break;
    }
    telling.reason(Words::tr("Blow"), text + '.', "melee", dice);
}

void say(const Wounded& wounded, Telling& telling) {
    const QString name = telling.name(wounded.figure);
    const QString damage = woundCount(wounded.damage);
    if (wounded.left > 0) {
        return telling.outcome(
            Words::tr("%1 takes %2 and has %3 left.").arg(name, damage, QString::number(wounded.left)));
    }
    const QString falls =
        wounded.left == 0 ? Words::tr("%1 takes %2 and falls stunned.") : Words::tr("%1 takes %2 and dies.");
    telling.outcome((wounded.by == nobody ? Words::tr("%1 takes %2.") : falls).arg(name, damage));
    telling.reason(Words::tr("Wounds"),
                   wounded.left == 0 ? Words::tr("Exactly none left: %1 may yet recover.").arg(name)
                                     : Words::tr("More than %1 had left: no recovery.").arg(name),
                   "wounds");
}

void say(const Recovery& recovery, Telling& telling) {
    const bool up = recovery.check.passed();
    telling.deed(recovery.figure,
                 up ? Words::tr("shakes off the shock and gets up with 1 wound left") : Words::tr("lies stunned"));
    telling.reason(Words::tr("Recovery"),
                   Words::tr("d6 %1, needing %2 or less.")
                       .arg(recovery.check.die + recovery.check.fame)
                       .arg(recovery.check.needed),
                   "wounds", {{6, recovery.check.die}});
}

void say(const ChoreDone& done, Telling& telling) {
    const auto deed = [&](const QString& phrase) { telling.deed(done.figure, phrase); };
    const QString weapon = telling.weapon(done.figure, done.weapon);
    switch (done.chore) {
    case Chore::Reload: return deed(Words::tr("reloads the %1").arg(weapon));
    case Chore::Discharge: return deed(Words::tr("fires the %1 in the air").arg(weapon));
    case Chore::Jump: return deed(Words::tr("jumps"));
    case Chore::Door: return deed(Words::tr("works a door"));
    case Chore::PickUp: return deed(Words::tr("picks something up"));
    case Chore::PutDown: return deed(Words::tr("puts something down"));
    case Chore::Pass: return deed(Words::tr("passes something to %1").arg(telling.name(done.other)));
    case Chore::Share: return deed(Words::tr("gives %1 to %2").arg(pointCount(done.points), telling.name(done.other)));
    case Chore::Push: return deed(Words::tr("spends a wound for %1").arg(pointCount(done.points)));
    }
}

void say(const Elevated& elevated, Telling& telling) {
    telling.outcome(Words::tr("%1 takes over as big man.").arg(telling.name(elevated.figure)));
}

void say(const FameSpent& fame, Telling& telling) {
    const QString leader = telling.name(fame.leader);
    const QString points = QString::number(fame.points);
    telling.outcome(fame.leader == fame.roller
                        ? Words::tr("%1 spends %2 Fame.").arg(leader, points)
                        : Words::tr("%1 spends %2 Fame on %3’s roll.").arg(leader, points, telling.name(fame.roller)));
}

void say(const Reasoned& reasoned, Telling& telling) {
    const QString text =
        wordFor(reasoned.motive,
                {{Motive::Hunts, Words::tr("Has no planned move, so goes looking.")},
                 {Motive::OutOfRange, Words::tr("May shoot, but has no shot that reaches with the points left.")},
                 {Motive::OutOfSight, Words::tr("May shoot, but can no longer see the enemy.")},
                 {Motive::NoCover, Words::tr("There is no cover to run to.")}});
    telling.reason(Words::tr("Why"), text, "automatic");
}

}  // namespace

bool Words::tell(const Event& event, Telling& telling) const {
    // The wound has said it.
    if (const auto out = event.as<WentOut>(); out && out->by != nobody && out->status != Status::Surrendered)
        return true;
    if (const auto twist = event.as<lone_star::Twisted>(); twist && twist->twist == lone_star::Twist::SeesNobody) {
        telling.reason(tr("Why"), tr("No enemy in sight."), "automatic");
        return true;
    }
    return tellAnyOf<BagFilled, EndDrawn, Activated, Rested, Assaulted, Unharmed, Shot, Strike, Wounded, Recovery,
                     ChoreDone, Elevated, FameSpent, Reasoned>(event,
                                                               [&](const auto& value) { say(value, telling); }) ||
           lone_star::Words::tell(event, telling);
}

}  // namespace lonestar::barsoom
