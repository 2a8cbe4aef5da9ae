#pragma once

#include <QString>

#include "app/files/shelf.h"

namespace lonestar {

struct Scenario;

/// What the start page says of a game or a scenario.
struct ShelfCard {
    QString name;
    QString summary;
    QString state;  ///< "Round 3", "You won in round 7" or "6 figures".
    QString rules;
    QString detail;  ///< What else tells it from its neighbours.
    QString alsoFoundBy;
    bool playable = false;  ///< A game that can go on, or a scenario that can begin.
};

/// A file is read once, and again only when it has changed.
const ShelfCard& cardOf(const ShelfItem& item);
ShelfCard cardOf(const Scenario& scenario);

/// 0 unless each word is somewhere on the card, whatever its case and accents. The more are in the name, the higher.
int searchScore(const ShelfCard& card, const QString& words);

/// "today, 20:15"
QString describeMoment(const QDateTime& moment);

}  // namespace lonestar
