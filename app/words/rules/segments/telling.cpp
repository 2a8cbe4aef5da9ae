#include <algorithm>
#include <cmath>
#include <utility>

#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/rules/segments/words.h"
#include "app/words/tactics_words.h"
#include "core/rules/segments/events.h"

namespace lonestar::segments {
namespace {

/// To a tenth of an inch, except for the quarters of a crawl.
QString wayText(double inches, const Units& units) {
    const bool quarters = std::fmod(inches, 0.25) == 0;
    return quarters ? units.distance(inches) : units.way(inches);
}

/// "towards cover", or on arrival "into cover"
QString whither(Route route, bool arrived, const QString& mark) {
    switch (route) {
    case Route::None:
    case Route::Spot: return arrived ? Words::tr("to the chosen spot") : Words::tr("towards the chosen spot");
    case Route::Cover: return arrived ? Words::tr("into cover") : Words::tr("towards cover");
    case Route::Wall: return arrived ? Words::tr("to the wall") : Words::tr("towards a wall");
    case Route::Advance:
    case Route::Charge: return (arrived ? Words::tr("up to %1") : Words::tr("towards %1")).arg(mark);
    case Route::Retreat: return Words::tr("away from %1").arg(mark);
    case Route::Plan: return Words::tr("along the planned route");
    case Route::Edge: return arrived ? Words::tr("to the edge") : Words::tr("towards the nearest edge");
    }
    return {};
}

QString plannedMove(const Intended& intended, const QString& mark, const Telling& telling) {
    if (intended.route == Route::Charge) return Words::tr("will charge %1").arg(mark);
    const QString verb =
        wordFor(intended.tread,
                {{Tread::Run, Words::tr("run")}, {Tread::Walk, Words::tr("walk")}, {Tread::Crawl, Words::tr("crawl")}});
    const bool place = intended.route == Route::Spot || intended.route == Route::Cover || intended.route == Route::Wall;
    return (intended.carriesOn ? Words::tr("will %1 the last %2 %3") : Words::tr("will %1 %2 %3"))
        .arg(verb, wayText(intended.inches, telling.units),
             intended.whither ? whitherPhrase(*intended.whither, telling.setup) : whither(intended.route, place, mark));
}

QString intentionPhrase(const Intended& intended, const Telling& telling) {
    const QString mark = telling.name(intended.mark);
    const QString weapon = telling.weapon(intended.figure, intended.weapon);
    switch (intended.intention) {
    case Intention::Wait: return Words::tr("will wait");
    case Intention::Fire: return Words::tr("will fire the %1 at %2").arg(weapon, mark);
    case Intention::Aim: return Words::tr("will aim at %1").arg(mark);
    case Intention::Move: return plannedMove(intended, mark, telling);
    case Intention::FireAndMove:
        if (intended.route == Route::Advance) return Words::tr("%1, firing").arg(plannedMove(intended, mark, telling));
        return Words::tr("%1, firing at %2").arg(plannedMove(intended, mark, telling), mark);
    case Intention::Wander: return Words::tr("will wander");
    case Intention::Act: return Words::tr("will spend the move on an action");
    case Intention::Reload: return Words::tr("will reload the %1").arg(weapon);
    case Intention::Stance: return intended.down ? Words::tr("will get up") : Words::tr("will lie flat");
    case Intention::React: return Words::tr("needs this move to react");
    case Intention::Melee: return Words::tr("will fight on");
    case Intention::BreakOff: return Words::tr("will break off");
    case Intention::Recover: return Words::tr("is indisposed");
    case Intention::Leave: return Words::tr("will leave the table");
    }
    return {};
}

void say(const Intended& intended, Telling& telling) {
    telling.deed(intended.figure, intentionPhrase(intended, telling));
    telling.markAsPlan();
}

void say(const Dealt& dealt, Telling& telling) {
    QStringList hands;
    for (std::size_t index = 0; index < dealt.figures.size(); ++index) {
        const FigureId figure = dealt.figures[index];
        hands << (std::ranges::count(dealt.chosen, figure) > 0 ? Words::tr("%1 has %2") : Words::tr("%1 draws %2"))
                     .arg(telling.name(figure), QString::number(dealt.numbers.at(index)));
    }
    const QString sets = dealt.sets == 1 ? Words::tr("one set") : Words::tr("%1 sets").arg(dealt.sets);
    telling.reason(Words::tr("Counters"), Words::tr("%1, from %2 of 0–6.").arg(hands.join(", "), sets), "counters");
}

QString mishap(const Fumbled& fumbled) {
    const QStringList gunman{Words::tr("gets a gust of grit in both eyes"),
                             Words::tr("catches a sleeve on the weapon"),
                             Words::tr("is dazzled by the sun"),
                             Words::tr("has a hat brim slip over one eye"),
                             Words::tr("is bitten by a horsefly"),
                             Words::tr("loses the mark in the smoke")};
    const QStringList mover{
        Words::tr("hooks one spur in the other"), Words::tr("hears a rattler and stands very still"),
        Words::tr("turns an ankle in a rut"),     Words::tr("snags a coat on a nail"),
        Words::tr("steps out of a boot"),         Words::tr("is tangled in a tumbleweed")};
    const QStringList worker{Words::tr("is all thumbs"),
                             Words::tr("swallows a plug of tobacco"),
                             Words::tr("is seized by hiccups"),
                             Words::tr("looks round at a banging shutter"),
                             Words::tr("stops to mop a dripping brow"),
                             Words::tr("forgets what comes next")};
    const Intention meant = fumbled.intention;
    if (meant == Intention::Fire || meant == Intention::Aim) return gunman.value(fumbled.mishap - 1);
    const bool moves = meant == Intention::Move || meant == Intention::FireAndMove || meant == Intention::Wander;
    return (moves ? mover : worker).value(fumbled.mishap - 1);
}

void say(const Fumbled& fumbled, Telling& telling) {
    telling.announce(Words::tr("%1 draws the 0 and %2.").arg(telling.name(fumbled.figure), mishap(fumbled)));
}

void say(const BeatBegan& began, Telling& telling) {
    telling.open(Passage::Kind::Turn);
    if (began.beat == Beat::Steps) telling.announce(Words::tr("Before segment %1:").arg(began.segment));
    if (began.beat == Beat::SoFar) telling.announce(Words::tr("Steps so far:"));
    if (began.beat == Beat::Fire) telling.announce(Words::tr("Segment %1:").arg(began.segment));
}

void say(const Strode& strode, Telling& telling) {
    const QString phrase = Words::tr("%1 %2 %3")
                               .arg(treadVerb(strode.tread), wayText(strode.inches, telling.units),
                                    strode.whither ? whitherPhrase(*strode.whither, telling.setup)
                                                   : whither(strode.route, strode.arrived, telling.name(strode.mark)));
    telling.deed(strode.figure, strode.arrived || strode.left <= 0
                                    ? phrase
                                    : Words::tr("%1, with %2 to go").arg(phrase, wayText(strode.left, telling.units)));
}

void say(const MoveFireRolled& rolled, Telling& telling) {
    telling.reason(Words::tr("On the move"),
                   (rolled.die <= rolled.chance ? Words::tr("%1, segment %2: d100 %3 against %4 fires, at half pace.")
                                                : Words::tr("%1, segment %2: d100 %3 against %4 gets no shot."))
                       .arg(telling.name(rolled.figure), QString::number(rolled.segment), QString::number(rolled.die),
                            perCent(rolled.chance)),
                   "moving", {{100, rolled.die}});
}

void say(const DicedOff& diced, Telling& telling) {
    const QString result = diced.firstDie == diced.secondDie
                               ? Words::tr("they fire together")
                               : Words::tr("%1 fires first")
                                     .arg(telling.name(diced.firstDie > diced.secondDie ? diced.first : diced.second));
    telling.reason(Words::tr("Dice-off"),
                   Words::tr("%1 %2, %3 %4: %5.")
                       .arg(telling.name(diced.first), QString::number(diced.firstDie), telling.name(diced.second),
                            QString::number(diced.secondDie), result),
                   "firing", {{6, diced.firstDie}, {6, diced.secondDie}});
}

void say(const Fired& fired, Telling& telling) {
    const HitChance& chance = fired.chance;
    const QString band = QStringList{Words::tr("short"), Words::tr("medium"), Words::tr("long")}.value(chance.band);
    QStringList parts{
        Words::tr("%1 (%2) %3").arg(telling.units.distance(fired.range), band, QString::number(chance.base))};
    for (const auto& [points, name] :
         {std::pair(chance.aim, Words::tr("aim")), std::pair(chance.cover, Words::tr("cover")),
          std::pair(chance.appearing, Words::tr("fleeting target")), std::pair(chance.moving, Words::tr("moving")),
          std::pair(chance.arm, Words::tr("bad arm")), std::pair(chance.special, Words::tr("special"))}) {
        if (points != 0) parts << name + ' ' + signedNumber(points);
    }
    const bool hits = fired.die <= chance.total();
    telling.deed(fired.figure, (fired.together ? Words::tr("fires at %1 at the same moment") : Words::tr("fires at %1"))
                                   .arg(telling.name(fired.target)));
    telling.reason(Words::tr("To hit"),
                   (hits ? Words::tr("%1: d100 %2 against %3 hits. %4 at %5.")
                         : Words::tr("%1: d100 %2 against %3 misses. %4 at %5."))
                           .arg(telling.name(fired.figure), QString::number(fired.die), perCent(chance.total()),
                                capitalised(telling.weapon(fired.figure, fired.weapon)), parts.join(", ")) +
                       telling.source("to_hit"),
                   "firing", {{100, fired.die}});
    if (!hits) telling.outcome(Words::tr("%1 misses.").arg(telling.name(fired.figure)));
}

void say(const HeldFire& held, Telling& telling) {
    const QString target = telling.name(held.target);
    const auto deed = [&](const QString& phrase) { telling.deed(held.figure, phrase); };
    switch (held.why) {
    case Check::TargetGone: return deed(Words::tr("has no need to fire at %1").arg(target));
    case Check::InMelee: return deed(Words::tr("will not fire into the melee"));
    case Check::OutOfSight: return deed(Words::tr("has lost sight of %1").arg(target));
    case Check::NoChance: return deed(Words::tr("holds fire, with no chance of hitting %1").arg(target));
    case Check::Unloaded: return deed(Words::tr("has nothing to fire"));
    case Check::Beaten: return telling.outcome(Words::tr("%1 never gets the shot off.").arg(telling.name(held.figure)));
    }
}

void say(const BlowsStruck& blows, Telling& telling) {
    telling.deed(
        blows.first,
        (blows.clash ? Words::tr("falls on %1") : Words::tr("trades blows with %1")).arg(telling.name(blows.second)));
    QString text = blows.clash ? Words::tr("They clash in segment %1.").arg(blows.segment)
                               : Words::tr("Counters %1 and %2 give segment %3.")
                                     .arg(std::max(blows.firstNumber, 0))
                                     .arg(std::max(blows.secondNumber, 0))
                                     .arg(blows.segment);
    if (!blows.unarmed.empty()) text += ' ' + Words::tr("Counted as unarmed: %1.").arg(telling.names(blows.unarmed));
    if (blows.bonus > 0 && blows.firstNumber != blows.secondNumber) {
        text += ' ' + Words::tr("The higher counter adds %1.").arg(blows.bonus);
    }
    telling.reason(Words::tr("When"), text, "melee");
}

void say(const Stricken& stricken, Telling& telling) {
    telling.outcome((stricken.surprised ? Words::tr("%1 is surprised, and needs %2 to react.")
                                        : Words::tr("%1 will need %2 to recover."))
                        .arg(telling.name(stricken.figure), moveCount(stricken.moves)));
}

void say(const Finished& finished, Telling& telling) {
    const QString mark = telling.name(finished.mark);
    const auto deed = [&](const QString& phrase) { telling.deed(finished.figure, phrase); };
    switch (finished.intention) {
    case Intention::Aim: return deed(Words::tr("aims at %2 (%1)").arg(perCent(finished.aim, true), mark));
    case Intention::Reload:
        return deed(Words::tr("reloads the %1").arg(telling.weapon(finished.figure, finished.weapon)));
    case Intention::Stance: return deed(finished.down ? Words::tr("lies flat") : Words::tr("gets up"));
    case Intention::React: return deed(Words::tr("takes in what is happening"));
    case Intention::BreakOff: return deed(Words::tr("breaks away from %1").arg(mark));
    default: return deed(Words::tr("finishes the action"));
    }
}

/// There are no action points here for a head or body wound to take.
void say(const bullets_and_boots::Hampered& hampered, Telling& telling) {
    if (hampered.area < bullets_and_boots::LeftArm) return;
    const QString effect = hampered.area >= bullets_and_boots::LeftLeg
                               ? Words::tr("%1 moves at half pace.")
                               : Words::tr("%1 fights worse, and shoots worse if that is the firing arm.");
    telling.reason(Words::tr("Wound"), effect.arg(telling.name(hampered.figure)), "wounds");
}

}  // namespace

bool Words::tell(const Event& event, Telling& telling) const {
    // The shot has hit, so Bullets and Boots' word for it, a miss, would puzzle.
    if (const auto hit = event.as<bullets_and_boots::HitRolled>();
        hit && hit->result == bullets_and_boots::HitResult::Wall) {
        telling.outcome(tr("The wall saves %1.").arg(telling.name(hit->target)));
        telling.reason(tr("Shot"), tr("d20 %1 is a leg, which the wall hides.").arg(hit->die), "hit-table",
                       {{20, hit->die}});
        return true;
    }
    return tellAnyOf<Intended, Dealt, Fumbled, BeatBegan, Strode, MoveFireRolled, DicedOff, Fired, HeldFire,
                     BlowsStruck, Stricken, Finished, bullets_and_boots::Hampered>(
               event, [&](const auto& value) { say(value, telling); }) ||
           bullets_and_boots::Words::tell(event, telling) || lone_star::Words::tell(event, telling);
}

}  // namespace lonestar::segments
