#include "app/words/corrections.h"

#include "app/words/narrator.h"
#include "core/model/playing_card.h"

namespace lonestar {
namespace {

QStringList changedToggles(const FigureState& before, const FigureState& after) {
    QStringList changes;
    const auto toggle = [&](bool FigureState::*flag, const QString& on, const QString& off) {
        if (before.*flag != after.*flag) changes << (after.*flag ? on : off);
    };
    toggle(&FigureState::down, QObject::tr("down"), QObject::tr("on their feet"));
    toggle(&FigureState::mounted, QObject::tr("mounted"), QObject::tr("dismounted"));
    toggle(&FigureState::woods, QObject::tr("in woods"), QObject::tr("out of the woods"));
    toggle(&FigureState::aloft, QObject::tr("on the roof"), QObject::tr("off the roof"));
    toggle(&FigureState::ready, QObject::tr("ready to interrupt"), QObject::tr("no longer ready to interrupt"));
    toggle(&FigureState::hemmedIn, QObject::tr("way may be blocked, so you are asked how each move ends"),
           QObject::tr("way is clear"));
    toggle(&FigureState::asleep, QObject::tr("asleep"), QObject::tr("awake"));
    toggle(&FigureState::held, QObject::tr("held back"), QObject::tr("released"));
    toggle(&FigureState::unarmed, QObject::tr("unarmed"), QObject::tr("armed"));
    toggle(&FigureState::concealed, QObject::tr("long gun hidden"), QObject::tr("long gun revealed"));
    toggle(&FigureState::acted, QObject::tr("has acted"), QObject::tr("has yet to act"));
    if (before.nerve.broken != after.nerve.broken && before.status == after.status)
        changes << (after.nerve.broken ? QObject::tr("running") : QObject::tr("no longer running"));
    if (before.cover != after.cover) changes << coverPhrase(after.cover);
    return changes;
}

QStringList changedNumbers(const FigureCorrected& corrected, const Telling& telling) {
    const auto& [figure, before, after] = corrected;
    const Setup& setup = telling.setup;
    QStringList changes;
    for (std::size_t area = 0; area < setup.catalogue.areas.size(); ++area) {
        if (before.wounds[area] == after.wounds[area]) continue;
        changes << QObject::tr("%1 %2 of %3")
                       .arg(QString::fromStdString(setup.catalogue.areas[area].name).toLower(),
                            QString::number(after.wounds[area]), QString::number(setup.figures.at(figure).boxes[area]));
    }
    for (int slot = 0; slot < std::ssize(setup.figures.at(figure).weapons); ++slot) {
        const Ammo& ammo = after.ammo[slot];
        if (before.ammo[slot] == ammo || setup[figure].weapons[slot].concealed()) continue;
        changes << QObject::tr("%1 with %2 loaded and %3 spare")
                       .arg(telling.weapon(figure, slot), QString::number(ammo.loaded), QString::number(ammo.spare));
    }
    return changes;
}

QStringList changedStanding(const FigureState& before, const FigureState& after, const Telling& telling) {
    QStringList changes;
    if (before.status != after.status)
        changes << (after.active() ? QObject::tr("back in the fight") : nameOf(after.status).toLower());
    if (before.side != after.side)
        changes << QObject::tr("with %1").arg(QString::fromStdString(telling.setup.sides.at(after.side).name));
    if (before.control != after.control) changes << QObject::tr("played by: %1").arg(nameOf(after.control));
    if (before.attitude != after.attitude || (after.attitudeSet && !before.attitudeSet))
        changes << nameOf(after.attitude).toLower();
    if (before.card != after.card)
        changes << QObject::tr("card %1").arg(QString::fromStdString(PlayingCard{after.card}.text()));
    if (before.engaged != after.engaged && after.active()) {
        changes << (after.engaged == nobody ? QObject::tr("out of melee")
                                            : QObject::tr("in melee with %1").arg(telling.name(after.engaged)));
    }
    if (before.inLine != after.inLine) {
        changes << (after.inLine == nobody ? QObject::tr("a clear line of fire")
                                           : QObject::tr("%1 in the line of fire").arg(telling.name(after.inLine)));
    }
    if (before.at != after.at) changes << QObject::tr("moved");
    return changes;
}

}  // namespace

FigureCorrected withoutEstimates(FigureCorrected corrected, bool onMap) {
    const FigureState& before = corrected.before;
    FigureState& after = corrected.after;
    after.landmark = before.landmark;
    after.markRange = before.markRange;
    after.markLeast = before.markLeast;
    after.goal = before.goal;
    after.strayed = before.strayed;
    after.doubt = before.doubt;
    after.sketchedRound = before.sketchedRound;
    if (!onMap) {
        after.at = before.at;
        after.facing = before.facing;
    }
    return corrected;
}

void tellCorrection(const FigureCorrected& corrected, Telling& telling) {
    const QString name = telling.name(corrected.figure);
    if (corrected.before.status == Status::Removed && corrected.after.status != Status::Removed) {
        return telling.announce(QObject::tr("%1 joins the game.").arg(name));
    }
    const QStringList changes = changedNumbers(corrected, telling) + changedToggles(corrected.before, corrected.after) +
                                wordingOf(telling.setup).changes(corrected.before, corrected.after) +
                                changedStanding(corrected.before, corrected.after, telling);
    telling.announce(changes.isEmpty() ? QObject::tr("%1 is corrected.").arg(name)
                                       : QObject::tr("%1: %2.").arg(name, changes.join(", ")));
}

}  // namespace lonestar
