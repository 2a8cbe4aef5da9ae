#pragma once

#include <QCoreApplication>

#include "app/words/telling.h"
#include "app/words/wording.h"
#include "core/rules/bullets_and_boots/events.h"

namespace lonestar::bullets_and_boots {

/// Bullets and Boots in words, for every rule set that borrows from it.
class Words {
    Q_DECLARE_TR_FUNCTIONS(bullets_and_boots::Words)

public:
    /// Whether the event was Bullets and Boots'.
    static bool tell(const Event& event, Telling& telling);
    /// Empty if the die is not Bullets and Boots'.
    static QString purpose(const std::string& purpose);
    /// For volleyOdds and exchangeChances.
    static QString chance(const std::string& of);
    static QString credit();

    static QString factorName(Factor factor);
    static QString areaName(const Setup& setup, int area);
    /// What its wounds are doing to a figure now.
    static QStringList woundEffects(const HarmTables& tables, const FigureState& self, FigureId figure);

    // As Wording::addRows. The first has only the hit table.
    static void addHitRows(ReferenceTopic& topic, const Setup& setup, const HarmTables& tables);
    static void addRows(ReferenceTopic& topic, const Setup& setup, const Tables& tables, const Units& units);
    static SheetFacts sheet(const Setup& setup, const State& state, FigureId figure, const Units& units);

private:
    static void tellOf(const ActionsRolled& rolled, Telling& telling);
    static void tellOf(const Acted& acted, Telling& telling);
    static void tellOf(const AboutToMove& coming, Telling& telling);
    static void tellOf(const Hindered& hindered, Telling& telling);
    static void tellOf(const ShotsDeclared& declared, Telling& telling);
    static void tellOf(const HitRolled& rolled, Telling& telling);
    static void tellOf(const Hampered& hampered, Telling& telling);
    static void tellOf(const KnockedDown& knocked, Telling& telling);
    static void tellOf(const Killed& killed, Telling& telling);
    static void tellOf(const Exchanged& exchanged, Telling& telling);
    static void tellOf(const MeleeFought& fought, Telling& telling);
    static void tellOf(const GrenadeThrown& thrown, Telling& telling);
    static void explainHit(const HitRolled& rolled, Telling& telling);
};

}  // namespace lonestar::bullets_and_boots
