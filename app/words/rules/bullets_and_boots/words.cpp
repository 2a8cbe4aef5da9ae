#include "app/words/rules/bullets_and_boots/words.h"

// Turns, acts and attacks in words. What they do to their target is in harm_words.cpp.
namespace lonestar::bullets_and_boots {

bool Words::tell(const Event& event, Telling& telling) {
    return tellAnyOf<ActionsRolled, Acted, AboutToMove, Hindered, ShotsDeclared, HitRolled, Hampered, KnockedDown,
                     Killed, Exchanged, MeleeFought, GrenadeThrown>(event,
                                                                    [&](const auto& value) { tellOf(value, telling); });
}

QString Words::credit() { return tr("Bullets and Boots, by Steve Carroll"); }

QString Words::purpose(const std::string& purpose) {
    return wordFor(purpose, {{"actions", tr("for actions")},
                             {"hit", tr("on the hit table")},
                             {"wound", tr("for where the blow lands")},
                             {"melee", tr("for the melee")},
                             {"scatter", tr("for the scatter")},
                             {"clock", tr("for the direction, as on a clock")}});
}

QString Words::chance(const std::string& of) {
    return wordFor(of, {{"wounded", tr("hit")},
                        {"down", tr("down or dead")},
                        {"dead", tr("dead")},
                        {"wins", tr("wins the exchange")},
                        {"ties", tr("ties")},
                        {"loses", tr("loses")}});
}

void Words::tellOf(const ActionsRolled& rolled, Telling& telling) {
    const QString sum =
        rolled.modifier == 0
            ? tr("d20 %1").arg(rolled.die)
            : tr("(d20 %1 %2 %3)").arg(rolled.die).arg(rolled.modifier > 0 ? "+" : "−").arg(std::abs(rolled.modifier));
    const int quotient = std::max(0, rolled.die + rolled.modifier) / std::max(1, rolled.divisor);
    QString text = tr("%1 ÷ %2 = %3").arg(sum).arg(rolled.divisor).arg(quotient);
    if (rolled.basic != quotient)
        text += (rolled.basic > quotient ? tr(", raised to %1") : tr(", held to %1")).arg(rolled.basic);
    if (rolled.points != rolled.basic)
        text += tr(", less %1 for wounds = %2").arg(rolled.basic - rolled.points).arg(rolled.points);
    text += rolled.points == 1 ? tr(" point.") : tr(" points.");
    const Setup& setup = telling.setup;
    const std::string cell =
        "class." + setup.catalogue.classes[setup.figures.at(rolled.figure).figureClass].id + ".action";
    if (setup.data->overridden("actions") || setup.data->overridden(cell)) text += ' ' + tr("House rule.");
    telling.reason(tr("Actions"), text, "actions", {{20, rolled.die}});
}

void Words::tellOf(const Acted& acted, Telling& telling) {
    const auto deed = [&](const QString& phrase) { telling.deed(acted.figure, phrase); };
    const auto paid = [&](const QString& what, const char* cell) {
        if (acted.points == 0) return;
        QString text = tr("%1 %2").arg(acted.points).arg(what);
        text += acted.owed > 0 ? tr("; %1 more next turn.").arg(acted.owed) : '.' + telling.source(cell);
        telling.reason(tr("Points"), text, "actions");
    };
    const auto either = [&](const QString& done, const QString& begun) { deed(acted.owed > 0 ? begun : done); };
    const QString other = telling.name(acted.other);
    switch (acted.act) {
    case Act::Move: return paid(tr("to move, at %1 each").arg(telling.units.distance(acted.pace)), "move");
    case Act::Gallop:
        return telling.reason(
            tr("Actions"),
            tr("A gallop of up to %1 is the whole turn, with no roll.").arg(telling.units.distance(acted.pace)) +
                telling.source("move.gallop"),
            "horses");
    case Act::Rest: deed(tr("steadies")); return paid(tr("to rest"), "cost.rest");
    case Act::Reload: {
        const QString weapon = telling.weapon(acted.figure, acted.weapon);
        either(tr("reloads the %1").arg(weapon), tr("starts to reload the %1").arg(weapon));
        return paid(tr("to reload"), "cost.reload");
    }
    case Act::StandUp: either(tr("stands up"), tr("starts to get up")); return paid(tr("to stand"), "cost.stance");
    case Act::GoDown: either(tr("lies flat"), tr("starts to get down")); return paid(tr("to go down"), "cost.stance");
    case Act::Mount: deed(tr("mounts")); return paid(tr("to mount"), "cost.mount");
    case Act::Dismount: deed(tr("dismounts")); return paid(tr("to dismount"), "cost.dismount");
    case Act::Climb: return deed(tr("climbs to the roof"));
    case Act::Descend: return deed(tr("comes down from the roof"));
    case Act::Spend: return deed(tr("spends %1 AP on something else").arg(acted.points));
    case Act::Close:
        deed(tr("attacks %1 hand to hand").arg(other));
        return paid(tr("to start the melee"), "cost.melee");
    case Act::BreakOff: return telling.deed(acted.figure, tr("breaks off from %1").arg(other), {acted.other});
    case Act::RiseInMelee: return deed(tr("struggles up"));
    case Act::Stand: return telling.standStill(acted.figure);
    case Act::Prepare:
        deed(tr("gets the %1 ready").arg(telling.weapon(acted.figure, acted.weapon)));
        return paid(tr("towards its use"), "cost");
    case Act::KeepsCover:
        return telling.prompt(
            tr("%1 still counts as in cover: clear Cover if the move left it.").arg(telling.name(acted.figure)));
    case Act::KeepsWall:
        return telling.prompt(
            tr("%1 still counts as behind a wall: clear Wall if the move left it.").arg(telling.name(acted.figure)));
    case Act::FiredAlready:
        return telling.outcome(tr("%1 had already fired, so those shots still count.").arg(telling.name(acted.figure)));
    }
}

void Words::tellOf(const AboutToMove& coming, Telling& telling) {
    telling.meanwhile(
        tr("Unless stopped, %1 %2.").arg(telling.name(coming.move.figure), telling.movePhrase(coming.move)));
}

void Words::tellOf(const Hindered& hindered, Telling& telling) {
    const QString target = telling.name(hindered.target);
    const QString range = telling.units.distance(hindered.range);
    telling.deed(hindered.figure,
                 hindered.why == Hindrance::NoPoints ? tr("is too badly hurt to act") : tr("holds fire"));
    const auto why = [&](const QString& text, const char* topic) { telling.reason(tr("No shot"), text, topic); };
    switch (hindered.why) {
    case Hindrance::NoPoints: return;
    case Hindrance::OutOfRange:
        return why(tr("%1 is %2 away, beyond any weapon that may be used.").arg(target, range), "weapons");
    case Hindrance::OutOfSight: return why(tr("%1 cannot be seen from there.").arg(target), "targets");
    case Hindrance::Unloaded:
        return why(tr("Nothing loaded to shoot with, and %1 is %2 away.").arg(target, range), "weapons");
    case Hindrance::CannotWound:
        return why(
            tr("At %1 no roll could wound %2, so the ammunition is kept.").arg(signedNumber(hindered.modifier), target),
            "modifiers");
    case Hindrance::TooFewPoints: return why(tr("Too few action points are left."), "actions");
    case Hindrance::OtherLevel:
        return why(tr("%1 is out of reach: only one of them is on the roof.").arg(target), "melee");
    case Hindrance::NearBlast:
        return why(tr("A blast at %1 would endanger the thrower or a friend. Our ruling.").arg(target), "grenades");
    case Hindrance::HoldsFire:
        return why(tr("No opportunity fire; the attitude stands for the figure’s own card."), "opportunity");
    }
}

void Words::tellOf(const ShotsDeclared& declared, Telling& telling) {
    const QString weapon = telling.weapon(declared.figure, declared.weapon);
    const QString targets = telling.at(declared.targets);
    QString phrase;
    if (declared.type == WeaponType::Knife) {
        phrase = tr("throws a %1%2").arg(weapon, targets);
    } else if (declared.type == WeaponType::Bow) {
        phrase = declared.shots == 1 ? tr("looses an arrow%1").arg(targets)
                                     : tr("looses %1 arrows%2").arg(QString::number(declared.shots), targets);
    } else {
        phrase = declared.shots == 1 ? tr("fires the %1%2").arg(weapon, targets)
                                     : tr("fires the %1 %2%3").arg(weapon, timesOf(declared.shots), targets);
    }
    phrase = tr("%1 from %2").arg(phrase, telling.units.distance(declared.range));
    if (declared.opportunity) telling.deed(declared.figure, tr("interrupts"));
    telling.deed(declared.figure, phrase);
    const Setup& setup = telling.setup;
    const bool stillHeld = declared.weapon < std::ssize(setup.figures.at(declared.figure).weapons);
    const bool houseRule =
        stillHeld && setup.data->overridden("weapon." + setup.weaponKind(declared.figure, declared.weapon).id);
    if (houseRule) {
        telling.reason(tr("Weapon"), tr("The %1’s numbers are a house rule.").arg(weapon), "weapons");
    }
}

void Words::tellOf(const GrenadeThrown& thrown, Telling& telling) {
    const QString weapon = telling.weapon(thrown.figure, thrown.weapon);
    telling.deed(thrown.figure,
                 thrown.target == nobody
                     ? tr("throws the %1 at a spot %2 away").arg(weapon, telling.units.distance(thrown.range))
                     : tr("throws the %1 at %2").arg(weapon, telling.name(thrown.target)));
    telling.outcome(thrown.scatter == 0 ? tr("It lands on the mark.")
                                        : tr("It lands %1 off, at %2 o’clock as the thrower sees it.")
                                              .arg(telling.units.distance(thrown.scatter))
                                              .arg(thrown.clock));
    std::vector<ShownDie> dice{{20, thrown.die}};
    if (thrown.clock > 0) dice.push_back({12, thrown.clock});
    telling.reason(tr("Scatter"),
                   tr("(d20 %1 + %2 for the range) ÷ %3 = %4, rounded down.")
                           .arg(thrown.die)
                           .arg(thrown.range)
                           .arg(thrown.divisor)
                           .arg(thrown.scatter) +
                       telling.source("grenade"),
                   "grenades", dice);
}

}  // namespace lonestar::bullets_and_boots
