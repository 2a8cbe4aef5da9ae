#include "app/words/rules/lone_shako/words.h"

// Lone Shako's events in words.
namespace lonestar::lone_shako {
namespace {

QString facesOf(const Dice& dice, int count = diceCount) {
    QStringList faces;
    for (int index = 0; index < std::min(count, diceCount); ++index) faces << QString::number(dice[index]);
    return faces.join(", ");
}

std::vector<ShownDie> plainDice(const Dice& dice) { return {{6, dice[0]}, {6, dice[1]}, {6, dice[2]}}; }

QString scoreOf(const Score& score, const Telling& telling) {
    return Words::tr("%1 d6 %2%3 = %4")
        .arg(telling.name(score.figure), QString::number(score.die),
             modifierList({{score.combat, Words::tr("Combat")},
                           {score.foes, Words::tr("outnumbered")},
                           {score.mounted, Words::tr("mounted")},
                           {score.fallen, Words::tr("foe fallen")},
                           {score.range, Words::tr("range")},
                           {score.cover, Words::tr("cover")},
                           {score.pressed, Words::tr("pressed")},
                           {score.volley, Words::tr("volley")},
                           {score.special, Words::tr("special rule")}}),
             QString::number(score.total()));
}

}  // namespace

bool Words::tell(const Event& event, Telling& telling) const {
    return tellAnyOf<Activated, RowChosen, CellRead, Did, Attacked, Clashed, Harmed, MoraleRolled>(
        event, [&](const auto& value) { tellOf(value, telling); });
}

QString Words::nameOf(Action action) {
    return wordFor(action, {{Action::Hold, tr("Hold")},
                            {Action::Move, tr("Move")},
                            {Action::MoveToCover, tr("Move to cover")},
                            {Action::Shoot, tr("Shoot")},
                            {Action::AimShot, tr("Aim shot")},
                            {Action::Reload, tr("Reload")},
                            {Action::Charge, tr("Charge")},
                            {Action::ChargeInfantry, tr("Charge infantry")},
                            {Action::JoinCombat, tr("Join combat")}});
}

QString Words::nameOf(Behaviour behaviour) {
    return wordFor(
        behaviour,
        {{Behaviour::Melee, tr("Melee")}, {Behaviour::Light, tr("Light infantry")}, {Behaviour::Line, tr("Line")}});
}

QString Words::rankName(int rank) {
    return QStringList{tr("Q2 without a leader"),
                       tr("Q2 through a leader"),
                       tr("a group order"),
                       tr("Q3 without a leader"),
                       tr("Q3 through a leader"),
                       tr("others in a command zone"),
                       tr("other commanding models"),
                       tr("in a command zone since the leaders moved"),
                       tr("all the rest")}
        .value(rank - 1);
}

void Words::tellOf(const Activated& activated, Telling& telling) {
    const QString who = telling.names(activated.figures);
    if (activated.rank > 0) {
        telling.reason(tr("Order"),
                       tr("%1: step %2, %3.").arg(who, QString::number(activated.rank), rankName(activated.rank)),
                       "activation-order");
        telling.markReasonAsNamed();
    }
    std::vector<ShownDie> dice;
    QString howMany = tr("you chose %1").arg(activated.counted);
    if (activated.d4 > 0) {
        dice.push_back({4, activated.d4});
        howMany = (activated.marksman ? tr("d4 = %1 on the row above, for a marksman, so %2") : tr("d4 = %1, so %2"))
                      .arg(activated.d4)
                      .arg(activated.counted);
    } else if (activated.rank > 0) {
        howMany = activated.last ? tr("the last model uses 3") : tr("a Q2 marksman uses 3");
    }
    const QStringList colours{"green", "white", "red"};
    for (int index = 0; index < diceCount; ++index) {
        if (activated.dice[index] > 0)
            dice.push_back({6, activated.dice[index], colours[index], index < activated.counted});
    }
    const QString actions = activated.actions == 1 ? tr("1 action") : tr("%1 actions").arg(activated.actions);
    telling.reason(tr("Quality"),
                   tr("Q%1%2; %3 of the dice: %4 gives %5%6.")
                           .arg(QString::number(activated.quality), activated.led ? tr(" with a leader") : QString(),
                                howMany, facesOf(activated.dice, activated.counted), actions,
                                activated.turnover() ? tr(" and a turnover") : QString()) +
                       telling.source("dice"),
                   "activation", dice);
    if (activated.actions == 0)
        telling.announce((activated.figures.size() > 1 ? tr("%1 hesitate.") : tr("%1 hesitates.")).arg(who));
}

void Words::tellOf(const RowChosen& row, Telling& telling) {
    const Nerve& nerve = row.nerve;
    const QString modifiers = modifierList({{nerve.mounted, tr("mounted")},
                                            {nerve.friends, tr("friends at hand")},
                                            {nerve.commanding, tr("commanding")},
                                            {nerve.shock, tr("shock troops")},
                                            {nerve.marksman, tr("marksman")}});
    telling.reason(tr("Combat"),
                   tr("%1: C%2%3; %4 at %5 or less gives row %6C of the %7 table.")
                       .arg(telling.name(row.figure), QString::number(nerve.combat), modifiers, facesOf(row.dice),
                            QString::number(nerve.total()), QString::number(row.successes), nameOf(row.behaviour)),
                   "combat-dice", plainDice(row.dice));
}

void Words::tellOf(const CellRead& cell, Telling& telling) {
    QString text = tr("%1Q/%2C: %3").arg(cell.actionsLeft).arg(cell.successes).arg(nameOf(cell.printed));
    if (cell.taken != cell.printed) text += tr(", which here comes to %1").arg(nameOf(cell.taken));
    const std::string path = cellPath(cell.behaviour, cell.successes, cell.actionsLeft);
    const QString source = telling.source(path + ".action");
    telling.reason(
        tr("Table"),
        text + '.' + (source.isEmpty() && cell.taken != cell.printed ? telling.source(path + ".otherwise") : source),
        QString::fromStdString("table-" + keywordOf(cell.behaviour)));
    if (cell.taken == Action::Hold && !telling.speakingOf(cell.figure)) telling.deed(cell.figure, tr("holds still"));
}

void Words::tellOf(const Did& did, Telling& telling) {
    const auto deed = [&](const QString& phrase) { telling.deed(did.figure, phrase); };
    const QString others = telling.names(did.others);
    const auto side = [&] {
        return QString::fromStdString(telling.setup.sides.at(telling.setup.figures.at(did.figure).entrySide).name);
    };
    if (did.inches > 0) return deed(tr("moves %1 towards the back of %2").arg(telling.units.way(did.inches), others));
    switch (did.deed) {
    case Deed::Wait: return deed(tr("stays with the group"));
    case Deed::Stay:
        if (!telling.speakingOf(did.figure)) deed(tr("holds still"));
        return;
    case Deed::Stand: return deed(tr("stands up"));
    case Deed::Reload: return deed(tr("reloads"));
    case Deed::StartReload: return deed(tr("works at reloading"));
    case Deed::Order: return deed(tr("gives an order to %1").arg(others));
    case Deed::OrderVolley: return deed(tr("orders a volley from %1").arg(others));
    case Deed::Shelter: return deed(tr("steps behind %1").arg(others));
    case Deed::Follow: return deed(tr("follows, behind %1").arg(others));
    case Deed::Lead: return deed(tr("moves up behind %1").arg(others));
    case Deed::ChangeGroup: return deed(tr("goes to stand behind %1").arg(others));
    case Deed::Carrier:
        return telling.reason(tr("Turnover"),
                              tr("Only %1, who carries it, uses the lone success.").arg(telling.name(did.figure)),
                              "groups");
    case Deed::Turnover: return telling.outcome(tr("Turnover: the turn of %1 is over.").arg(side()));
    case Deed::Pass: return telling.announce(tr("%1: no more activations this turn.").arg(side()));
    case Deed::Split: return telling.reason(tr("Group"), tr("No longer in the group: %1.").arg(others), "groups");
    case Deed::TooFew: return telling.outcome(tr("No order is given: %1 would be too few for a group.").arg(others));
    case Deed::NoVolley: return telling.outcome(tr("No volley is fired: too few have a shot at %1.").arg(others));
    case Deed::MoraleReminder: return telling.announce(tr("Test the morale of %1 in your own book.").arg(side()));
    }
}

void Words::tellOf(const Attacked& attack, Telling& telling) {
    const QString target = telling.name(attack.target);
    const QString range = telling.units.distance(attack.range);
    if (attack.figures.size() > 1) {
        return telling.announce(
            tr("%1 fire a volley at %2 from %3.").arg(telling.names(attack.figures), target, range));
    }
    if (attack.melee)
        return telling.deed(attack.figures.at(0),
                            (attack.heavy ? tr("makes a power attack on %1") : tr("attacks %1")).arg(target));
    telling.deed(attack.figures.at(0),
                 (attack.heavy ? tr("aims and fires at %1 from %2") : tr("fires at %1 from %2")).arg(target, range));
}

void Words::tellOf(const Clashed& clash, Telling& telling) {
    const QString source = telling.setup.data->overridden("combat") ? tr("House rule.") : tr("Our stand-in.");
    telling.reason(
        tr("Roll"),
        tr("%1 against %2. %3").arg(scoreOf(clash.attacker, telling), scoreOf(clash.defender, telling), source),
        "stand-in", {{6, clash.attacker.die}, {6, clash.defender.die}});
}

void Words::tellOf(const Harmed& harmed, Telling& telling) {
    const QString name = telling.name(harmed.figure);
    if (harmed.harm == Harm::Unharmed) telling.outcome(tr("%1 is unharmed.").arg(name));
    if (harmed.harm == Harm::Recoils) {
        telling.outcome(harmed.inches > 0 ? tr("%1 recoils %2.").arg(name, telling.units.way(harmed.inches))
                                          : tr("%1 recoils, but has no room to give ground.").arg(name));
    }
    if (harmed.harm == Harm::Falls) telling.outcome(tr("%1 falls.").arg(name));
}

void Words::tellOf(const MoraleRolled& rolled, Telling& telling) {
    telling.reason(tr("Morale"),
                   tr("%1, Q%2, with %3 lost: %4 gives %5 of 3 failed. Our stand-in.")
                       .arg(telling.name(rolled.figure), QString::number(rolled.quality),
                            rolled.leaderLost ? tr("a leader") : tr("half the force"), facesOf(rolled.dice),
                            QString::number(rolled.failures)),
                   "stand-in", plainDice(rolled.dice));
    if (rolled.failures == 0) telling.deed(rolled.figure, tr("stands firm"));
    if (rolled.failures == diceCount) telling.deed(rolled.figure, tr("breaks and runs"));
}

}  // namespace lonestar::lone_shako
