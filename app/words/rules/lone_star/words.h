#pragma once

#include <QCoreApplication>

#include "app/words/telling.h"
#include "app/words/wording.h"
#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {

/// Lone Star in words, for every rule set that uses its tables.
class Words {
    Q_DECLARE_TR_FUNCTIONS(lone_star::Words)

public:
    /// Whether the event was Lone Star's.
    static bool tell(const Event& event, Telling& telling);
    /// Empty if the die is not Lone Star's.
    static QString purpose(const std::string& purpose);
    /// For noteChances: "advances and shoots".
    static QString noteChance(const AccTable& acc, int note);
    static QString credit();
    /// For what Lone Star asks the referee. Empty if the question is another.
    static Prompt prompt(const Question& question, const Setup& setup, const Units& units);

    /// "Advance at full speed, and shoot or attack"
    static QString describe(const Order& order);
    /// The class that a row of the ACC table is for.
    static QString rowName(const Setup& setup, const std::string& row);
    /// "12″ to under 18″"
    static QString bandName(Band band, double from, double to, const Units& units);

    // As Wording::addRows. The first has only the ACC table and its notes.
    static void addAccRows(ReferenceTopic& topic, const Setup& setup, const AccTable& acc, const Units& units);
    static void addRows(ReferenceTopic& topic, const Setup& setup, const Tables& tables, const Units& units);
    /// Lone Star 7.2
    static QStringList advice(const Setup& setup);

    /// Cover, down, mounted and woods, without those that the map decides; and a bystander in the line of fire.
    /// The toggles that a rule set which borrows these may have no use for.
    struct Uses {
        bool cover = true;
        bool horses = true;
        bool lineOfFire = true;  ///< Walls, lying down and bystanders in the way.
    };
    static std::vector<SheetToggle> toggles(const Setup& setup, const State& state, FigureId figure, Uses uses);

private:
    static void tellOf(const Consulted& consulted, Telling& telling);
    static void tellOf(const Minded& minded, Telling& telling);
    static void tellOf(const BystanderOrdered& ordered, Telling& telling);
    static void tellOf(const Twisted& twisted, Telling& telling);
    static void tellOf(const AttitudeRolled& rolled, Telling& telling);
    static void tellOf(const StatusRolled& rolled, Telling& telling);
    static void tellOf(const Wandered& wandered, Telling& telling);
    static QString motionName(const Order& order);
    static QString fireName(Fire fire);
    static QString reloadName(Reload reload);
};

}  // namespace lonestar::lone_star
