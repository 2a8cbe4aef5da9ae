#include "app/words/corrections.h"

#include "app/words/narrator.h"
#include "core/model/playing_card.h"

namespace lonestar {
namespace {

class CorrectionWords {
    Q_DECLARE_TR_FUNCTIONS(CorrectionWords)

public:
    static QStringList toggles(const FigureState& before, const FigureState& after) {
        QStringList changes;
        const auto toggle = [&](bool FigureState::*flag, const QString& on, const QString& off) {
            if (before.*flag != after.*flag) changes << (after.*flag ? on : off);
        };
        toggle(&FigureState::down, tr("down"), tr("on their feet"));
        toggle(&FigureState::mounted, tr("mounted"), tr("dismounted"));
        toggle(&FigureState::woods, tr("in woods"), tr("out of the woods"));
        toggle(&FigureState::aloft, tr("on the roof"), tr("off the roof"));
        toggle(&FigureState::ready, tr("ready to interrupt"), tr("no longer ready"));
        toggle(&FigureState::asleep, tr("asleep"), tr("awake"));
        toggle(&FigureState::held, tr("held back"), tr("released"));
        toggle(&FigureState::unarmed, tr("unarmed"), tr("armed"));
        toggle(&FigureState::concealed, tr("long gun hidden"), tr("long gun revealed"));
        toggle(&FigureState::acted, tr("has acted"), tr("has yet to act"));
        if (before.cover != after.cover) changes << nameOf(after.cover).toLower();
        return changes;
    }

    static QStringList numbers(const FigureCorrected& corrected, const Telling& telling) {
        const auto& [figure, before, after] = corrected;
        const Setup& setup = telling.setup;
        QStringList changes;
        for (std::size_t area = 0; area < setup.catalogue.areas.size(); ++area) {
            if (before.wounds[area] == after.wounds[area]) continue;
            changes << tr("%1 %2 of %3")
                           .arg(QString::fromStdString(setup.catalogue.areas[area].name).toLower(),
                                QString::number(after.wounds[area]),
                                QString::number(setup.figures.at(figure).boxes[area]));
        }
        for (int slot = 0; slot < std::ssize(setup.figures.at(figure).weapons); ++slot) {
            const Ammo& ammo = after.ammo[slot];
            if (before.ammo[slot] == ammo || setup[figure].weapons[slot].concealed()) continue;
            changes << tr("%1 with %2 loaded and %3 spare")
                           .arg(telling.weapon(figure, slot), QString::number(ammo.loaded),
                                QString::number(ammo.spare));
        }
        return changes;
    }

    static QStringList standing(const FigureState& before, const FigureState& after, const Telling& telling) {
        QStringList changes;
        if (before.status != after.status)
            changes << (after.active() ? tr("back in the fight") : nameOf(after.status).toLower());
        if (before.side != after.side)
            changes << tr("with %1").arg(QString::fromStdString(telling.setup.sides.at(after.side).name));
        if (before.control != after.control) changes << tr("played by: %1").arg(nameOf(after.control));
        if (before.attitude != after.attitude || (after.attitudeSet && !before.attitudeSet))
            changes << nameOf(after.attitude).toLower();
        if (before.card != after.card)
            changes << tr("card %1").arg(QString::fromStdString(PlayingCard{after.card}.text()));
        if (before.engaged != after.engaged && after.active()) {
            changes << (after.engaged == nobody ? tr("out of melee")
                                                : tr("in melee with %1").arg(telling.name(after.engaged)));
        }
        if (before.inLine != after.inLine) {
            changes << (after.inLine == nobody ? tr("a clear line of fire")
                                               : tr("%1 in the line of fire").arg(telling.name(after.inLine)));
        }
        if (before.at != after.at) changes << tr("moved");
        return changes;
    }
};

}  // namespace

bool isWorthTelling(const FigureCorrected& corrected) {
    const auto withoutEstimates = [](FigureState figure) {
        figure.landmark.reset();
        figure.markRange.reset();
        figure.goal.reset();
        figure.strayed = figure.markLeast = 0;
        return figure;
    };
    return withoutEstimates(corrected.before) != withoutEstimates(corrected.after);
}

void tellCorrection(const FigureCorrected& corrected, Telling& telling) {
    const QString name = telling.name(corrected.figure);
    if (corrected.before.status == Status::Removed && corrected.after.status != Status::Removed) {
        return telling.announce(CorrectionWords::tr("%1 joins the game.").arg(name));
    }
    const QStringList changes = CorrectionWords::numbers(corrected, telling) +
                                CorrectionWords::toggles(corrected.before, corrected.after) +
                                CorrectionWords::standing(corrected.before, corrected.after, telling);
    telling.announce(changes.isEmpty() ? CorrectionWords::tr("%1 is corrected.").arg(name)
                                       : CorrectionWords::tr("%1: %2.").arg(name, changes.join(", ")));
}

}  // namespace lonestar
