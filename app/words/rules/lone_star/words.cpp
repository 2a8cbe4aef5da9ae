#include "app/words/rules/lone_star/words.h"

#include <QtMath>

#include "app/words/narrator.h"
#include "core/rules/lone_star/alarm.h"
#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {
namespace {

Point headingOf(int degrees) { return {qSin(qDegreesToRadians(degrees)), -qCos(qDegreesToRadians(degrees))}; }

QString paceName(Pace pace) {
    return wordFor(pace, {{Pace::Full, Words::tr("at full speed")},
                          {Pace::TwoThirds, Words::tr("at two-thirds speed")},
                          {Pace::Half, Words::tr("at half speed")}});
}

}  // namespace

bool Words::tell(const Event& event, Telling& telling) {
    return tellAnyOf<Consulted, Minded, BystanderOrdered, Twisted, AttitudeRolled, StatusRolled, Wandered>(
        event, [&](const auto& value) { tellOf(value, telling); });
}

QString Words::credit() { return tr("The Lone Star Rules, by Ruggero Romano and Vittorio Favetti"); }

QString Words::purpose(const std::string& purpose) {
    return wordFor(purpose, {{"attitude", tr("for attitude")},
                             {"tie", tr("as a tied target")},
                             {"cover-or-shoot", tr("to shoot or run for cover")},
                             {"wander-inches", tr("for the distance wandered")},
                             {"wander-direction", tr("for the direction")},
                             {"attitude-change", tr("for a change in the class’s attitude")},
                             {"new-attitude", tr("for the class’s new attitude")},
                             {"status", tr("to join the fight")}});
}

Prompt Words::prompt(const Question& question, const Setup& setup, const Units& units) {
    if (question.figure == nobody) return {};
    const QString name = labelOf(setup, question.figure);
    if (question.kind == asks::shooter && question.subject == "noise")
        return {tr("%1: who is the nearest that made the noise, or was seen or heard to fire?").arg(name),
                tr("Resolve NPC turn"),
                {},
                tr("alarmed by")};
    if (question.kind == asks::shooter) {
        return {tr("%1: who is the nearest shooter in sight, or within %2?").arg(name, units.distance(earshot)),
                tr("Resolve NPC turn"),
                {},
                tr("alarmed by")};
    }
    if (question.kind == asks::alarm) {
        return {tr("%1: is anybody who has fired in sight, or within %2?").arg(name, units.distance(earshot)),
                {},
                {},
                tr("alarmed")};
    }
    if (question.kind == asks::alsoInLine) {
        return {
            tr("%1 fires at %2 past a bystander: who else is in the line?").arg(name, labelOf(setup, question.other)),
            tr("Continue"),
            {},
            tr("also in the line")};
    }
    if (question.kind == asks::atEdge)
        return {
            tr("Was it the table’s edge that stopped %1?").arg(name), tr("Continue"), {}, tr("stopped by the edge")};
    if (question.kind != asks::horse) return {};
    const QString reach = units.distance(std::get<double>(setup.data->find("reach.horse")->value));
    return {question.other == nobody ? tr("Is a free horse within %1 of %2?").arg(reach, name)
                                     : tr("Is %1 riding away, with a free horse within %2 of %3?")
                                           .arg(labelOf(setup, question.other), reach, name),
            tr("Continue"),
            {},
            tr("takes a horse")};
}

QString Words::motionName(const Order& order) {
    const QString pace = paceName(order.pace);
    switch (order.move) {
    case Motion::Advance: return tr("advance %1").arg(pace);
    case Motion::Cover: return order.pace == Pace::Full ? tr("make for cover") : tr("make for cover %1").arg(pace);
    case Motion::Back: return tr("back away %1").arg(pace);
    case Motion::Flee: return tr("run away, into cover if there is any");
    case Motion::Panic: return tr("panic");
    default: return tr("stay put");
    }
}

QString Words::fireName(Fire fire) {
    return wordFor(fire, {{Fire::No, tr("hold fire")},
                          {Fire::Yes, tr("attack")},
                          {Fire::LongGun, tr("fire only a loaded long gun")},
                          {Fire::MinusOne, tr("shoot at −1")},
                          {Fire::MinusDie, tr("shoot at −1, one shot fewer")},
                          {Fire::IfClear, tr("shoot if the line is clear")},
                          {Fire::MinusOneIfClear, tr("shoot at −1 if the line is clear")}});
}

QString Words::reloadName(Reload reload) {
    return wordFor(reload, {{Reload::No, tr("no reloading")},
                            {Reload::InCover, tr("reload only in cover")},
                            {Reload::Slow, tr("reload slowly")},
                            {Reload::SlowInCover, tr("reload slowly, only in cover")},
                            {Reload::Panic, tr("panic if the gun is empty")}});
}

QString Words::describe(const Order& order) {
    if (order.move == Motion::Panic) return motionName(order);
    const bool choice = order.move == Motion::Cover && order.fire != Fire::No;
    const QString text = (choice ? tr("%1 or %2") : tr("%1 and %2")).arg(motionName(order), fireName(order.fire));
    return order.reload == Reload::Yes ? text : tr("%1; %2").arg(text, reloadName(order.reload));
}

QString Words::noteChance(const AccTable& acc, int note) {
    const Order& order = acc.notes.at(note);
    const bool fires = order.fire != Fire::No;
    const QString fire = order.fire == Fire::LongGun ? tr("fires any long gun") : tr("attacks");
    switch (order.move) {
    case Motion::Advance: return fires ? tr("advances and %1").arg(fire) : tr("charges");
    case Motion::Cover: return fires ? tr("hides or %1").arg(fire) : tr("hides");
    case Motion::Flee: return tr("runs away");
    default: return fires ? tr("stands and %1").arg(fire) : tr("waits");
    }
}

QString Words::rowName(const Setup& setup, const std::string& row) {
    const std::string name = setup.data->text("class." + row + ".name");
    return capitalised(QString::fromStdString(name.empty() ? row : name));
}

QString Words::bandName(Band band, double from, double to, const Units& units) {
    if (band == Band::Distant) return tr("%1 or more").arg(units.distance(from));
    if (band == Band::Contact) return tr("%1 or less").arg(units.distance(to));
    return (band == Band::Near ? tr("over %1 to under %2") : tr("%1 to under %2"))
        .arg(units.number(from), units.distance(to));
}

void Words::tellOf(const Consulted& consulted, Telling& telling) {
    const std::string& band = keywordOf(consulted.band);
    QString source = telling.source("acc." + consulted.row + "." + band + "." + keywordOf(consulted.attitude));
    if (source.isEmpty()) source = telling.source("note." + std::to_string(consulted.note));
    if (source.isEmpty()) source = telling.source("band");
    const QString attitude = nameOf(consulted.attitude).toLower();
    const QString roll = consulted.die == 0
                             ? tr("set %1").arg(attitude)
                             : (consulted.heldDie ? tr("the d6 that was kept, %1: %2") : tr("d6 = %1: %2"))
                                   .arg(QString::number(consulted.die), attitude);
    const Setup& setup = telling.setup;
    QString who = rowName(setup, consulted.row);
    if (setup.catalogue.classes[setup.figures.at(consulted.figure).figureClass].id != consulted.row) {
        who = tr("%1, by the row for %2,").arg(telling.className(consulted.figure), who);
    }
    std::vector<ShownDie> dice;
    if (consulted.die > 0) dice.push_back({6, consulted.die});
    telling.reason(tr("Why"),
                   tr("%1 at %2 (band %3), %4. Note %5: %6 (Lone Star 4.1).")
                           .arg(who, telling.units.distance(consulted.range),
                                bandName(consulted.band, consulted.from, consulted.to, telling.units), roll,
                                QString::number(consulted.note), describe(consulted.order)) +
                       source,
                   "acc-table", dice);
}

void Words::tellOf(const Minded& minded, Telling& telling) {
    using enum tactics::Mettle;
    const QString attitude = nameOf(minded.attitude).toLower();
    const QString roll =
        minded.die == 0 ? tr("set %1").arg(attitude) : tr("d6 = %1: %2").arg(QString::number(minded.die), attitude);
    std::vector<ShownDie> dice;
    if (minded.die > 0) dice.push_back({6, minded.die});
    const QString sentence = wordFor(
        minded.mettle, {{Wary, tr("%1 at %2, %3 (Lone Star 4.1). For that class and range, safety comes first.")},
                        {Steady, tr("%1 at %2, %3 (Lone Star 4.1). For that class and range, a steady fight.")},
                        {Bold, tr("%1 at %2, %3 (Lone Star 4.1). For that class and range, a bold fight.")}});
    telling.reason(tr("Seasoned"),
                   sentence.arg(rowName(telling.setup, minded.row), telling.units.distance(minded.range), roll), "wits",
                   dice);
}

void Words::tellOf(const BystanderOrdered& ordered, Telling& telling) {
    const Setup& setup = telling.setup;
    const std::string cell = "npc." + setup.catalogue.classes[setup.figures.at(ordered.figure).figureClass].id + "." +
                             keywordOf(ordered.attitude) + (ordered.wounded ? ".wounded" : ".sound");
    telling.reason(
        tr("Why"),
        (ordered.wounded ? tr("%1, %2 and wounded: %3 (Lone Star 3.1).") : tr("%1, %2: %3 (Lone Star 3.1)."))
                .arg(telling.className(ordered.figure), nameOf(ordered.attitude).toLower(), describe(ordered.order)) +
            telling.source(cell),
        "npc-table");
}

void Words::tellOf(const Twisted& twisted, Telling& telling) {
    const auto why = [&](const QString& text, const char* topic) { telling.reason(tr("Why"), text, topic); };
    const auto rolled = [&](const QString& text) {
        telling.reason(tr("Cover"), text.arg(twisted.number) + telling.source("roll.shoot_rather_than_cover"),
                       "cover-or-shoot", {{6, twisted.number}});
    };
    const auto cover = [&](const QString& text) { telling.reason(tr("Cover"), text, "cover-or-shoot"); };
    const auto plan = [&] { return QString::fromStdString(telling.setup.plans.at(twisted.number).name); };
    const QString other = telling.name(twisted.other);
    switch (twisted.twist) {
    case Twist::SeesNobody: return why(tr("No enemy in sight who is free of melee (Lone Star 4.3)."), "wandering");
    case Twist::Undisturbed: return why(tr("No enemy in sight, and no shot heard (Lone Star 3.3)."), "wandering");
    case Twist::NoEnemy: return why(tr("No enemy to attack; the nearest shooter is %1.").arg(other), "npc-table");
    case Twist::NoEnemyButNoise:
        return why(tr("No enemy to attack; the nearest of those who made the noise is %1.").arg(other), "npc-table");
    case Twist::NoMissileCharges: return why(tr("Nothing to shoot with, so note 6: close in and attack."), "acc-notes");
    case Twist::NoMissileHides: return why(tr("Nothing to shoot with, so note 5: make for cover."), "acc-notes");
    case Twist::Stalemate:
        return why(tr("Two rounds without a wound, so note 6: advance and attack. House rule."), "acc-notes");
    case Twist::InCover: return cover(tr("Already in cover, so no roll and no move."));
    case Twist::ShootsRatherThanCover:
        return rolled(tr("d6 = %1: shoots rather than run for cover (Lone Star 4.4.2)."));
    case Twist::RunsRatherThanShoot: return rolled(tr("d6 = %1: runs for cover without shooting (Lone Star 4.4.2)."));
    case Twist::NoCoverShoots: return cover(tr("There is none, so stands and shoots."));
    case Twist::NoCoverGoesDown: return cover(tr("There is none, so lies flat."));
    case Twist::LineBlocked:
        telling.deed(twisted.figure, tr("holds fire with %1 in the way").arg(other));
        return why(tr("A man of the law does not shoot past a bystander (Lone Star 2.1, 3.1)."), "status");
    case Twist::NoLongGun: return why(tr("No loaded rifle or musket, so no shot."), "acc-notes");
    case Twist::EmptyGunPanic: why(tr("The gun is empty."), "npc-table"); [[fallthrough]];
    case Twist::Panics: return telling.deed(twisted.figure, tr("panics"));
    case Twist::StillFleeing:
        return why(tr("Panic lasts until the figure has left the table (Lone Star 3.1)."), "npc-attitude");
    case Twist::FollowsPlan: return why(tr("Planned move: %1 (Lone Star 4.2).").arg(plan()), "plans");
    case Twist::Escapes:
        return why(tr("Planned escape in place of an advance: %1 (Lone Star 4.2).").arg(plan()), "plans");
    case Twist::HoldsPlace: return why(tr("The planned move is finished: %1.").arg(plan()), "plans");
    case Twist::FleesWounded:
        return why(
            tr("A wound slows the flight (Lone Star 3.1), so %1.").arg(paceName(static_cast<Pace>(twisted.number))) +
                telling.source("panic.wounded_pace"),
            "npc-attitude");
    case Twist::FiresFirst: return why(tr("A hero may shoot before he moves (Lone Star 4.4.3)."), "cover-or-shoot");
    case Twist::Startled:
        return telling.outcome(
            tr("%1 sees an enemy, and is defensive until the next round.").arg(telling.name(twisted.figure)));
    }
}

void Words::tellOf(const AttitudeRolled& rolled, Telling& telling) {
    const CatalogueItem& figureClass = telling.setup.catalogue.classes.at(rolled.figureClass);
    const QString name = QString::fromStdString(figureClass.name);
    const QString check =
        tr("%1: d6 = %2, %3 or more to change").arg(name, QString::number(rolled.check), QString::number(rolled.needs));
    if (rolled.die == 0) {
        return telling.reason(tr("Attitude"), tr("%1, so no change (Lone Star 3.1).").arg(check), "npc-attitude",
                              {{6, rolled.check}});
    }
    const QString attitude = nameOf(rolled.attitude).toLower();
    telling.announce(rolled.attitude == Attitude::Panic ? tr("The NPC %1 panic.").arg(name)
                                                        : tr("The NPC %1 turn %2.").arg(name, attitude));
    telling.reason(tr("Attitude"),
                   tr("%1; d10 = %2: %3 (Lone Star 3.1).").arg(check, QString::number(rolled.die), attitude) +
                       telling.source("attitude." + figureClass.id + "." + std::to_string(rolled.die)),
                   "npc-attitude", {{6, rolled.check}, {10, rolled.die}});
}

void Words::tellOf(const StatusRolled& rolled, Telling& telling) {
    const QString name = telling.name(rolled.figure);
    if (rolled.menaced) telling.deed(rolled.by, tr("menaces %1").arg(name));
    if (rolled.changed) {
        const QString side = QString::fromStdString(telling.setup.sides.at(rolled.side).name);
        telling.outcome((rolled.control == Control::Human ? tr("%1 joins the fight with %2, and is now yours to play.")
                                                          : tr("%1 joins the fight with %2, as an ACC."))
                            .arg(name, side));
    } else if (rolled.menaced) {
        telling.outcome(tr("%1 does not resist.").arg(name));
    }
    if (rolled.die == 0)
        return telling.reason(tr("Status"), tr("A menace draws only a fighting class in (Lone Star 3.2)."), "status");
    telling.reason(tr("Status"),
                   (rolled.menaced ? tr("%1 is menaced: d6 = %2, %3 or more to join in (Lone Star 3.2).")
                                   : tr("%1 has been attacked: d6 = %2, %3 or more to join in (Lone Star 3.2)."))
                           .arg(name, QString::number(rolled.die), QString::number(rolled.needs)) +
                       telling.source(rolled.menaced ? "roll.menaced" : "roll.attacked"),
                   "status", {{6, rolled.die}});
}

void Words::tellOf(const Wandered& wandered, Telling& telling) {
    const auto turn = [](int degrees) {
        if (std::abs(degrees) == 180) return tr("about");
        return (degrees > 0 ? tr("%1° right") : tr("%1° left")).arg(std::abs(degrees));
    };
    const double rolled = wandered.halfway == 0 ? wandered.inches : wandered.inches / 2;
    const bool cutShort = wandered.legs.size() == 2;
    const auto leg = [&](int index) { return cutShort ? std::round(wandered.legs[index] * 10) / 10 : rolled; };
    Path arrow{{}, headingOf(wandered.first) * leg(0)};
    QString phrase = wandered.first == 0
                         ? tr("wanders %1 straight ahead").arg(telling.units.distance(leg(0)))
                         : tr("turns %1 and wanders %2").arg(turn(wandered.first), telling.units.distance(leg(0)));
    if (leg(0) == 0)
        phrase = wandered.first == 0 ? tr("finds the way blocked")
                                     : tr("turns %1 and finds the way blocked").arg(turn(wandered.first));
    if (wandered.halfway != 0 && leg(1) > 0) {
        phrase += tr(", then %1 and %2 more").arg(turn(wandered.halfway), telling.units.distance(leg(1)));
        arrow.push_back(arrow.back() + headingOf(wandered.first + wandered.halfway) * leg(1));
    }
    if (wandered.turnedBack) phrase += tr(", turning back at the edge");
    telling.deed(wandered.figure, phrase);
    if (leg(0) > 0 && !wandered.turnedBack) telling.arrow(arrow);
    telling.reason(tr("Wander"),
                   tr("d6 = %1 for the distance%2, d8 = %3 for the way. Stops at obstacles, turns about at an edge "
                      "(Lone Star 3.3).")
                           .arg(QString::number(wandered.speedDie), wandered.slowed ? tr(", slowed") : QString(),
                                QString::number(wandered.directionDie)) +
                       telling.source("wander." + std::to_string(wandered.directionDie)),
                   "wandering", {{6, wandered.speedDie}, {8, wandered.directionDie}});
}

}  // namespace lonestar::lone_star
