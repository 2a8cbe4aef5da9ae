#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "core/model/geometry.h"
#include "core/model/ids.h"

namespace lonestar {

/// A die as it fell, for drawing.
struct ShownDie {
    int sides = 6;
    int value = 0;
    QString colour;  ///< "green", "white" or "red" where the rules name one.
    bool counted = true;
};

/// One line under an order: a die, a table cell or a sum of modifiers, with its rule section.
struct Reason {
    QString label;  ///< "Why", "Actions", "Shot"
    QString text;
    QString topic;  ///< The id of the ReferenceTopic that it links to.
    std::vector<ShownDie> dice;
    bool namesFigure = false;
};

/// One turn, upkeep or correction in words. All of it is plain text.
struct Passage {
    enum class Kind { Turn, Upkeep, Correction, Ending };

    Kind kind = Kind::Upkeep;
    FigureId figure = nobody;
    int round = 0;
    int click = 0;         ///< The last click that added to it.
    QString order;         ///< "Chato rides 9″ at Sgt. Warren and fires the Sharps." May be empty.
    QStringList outcomes;  ///< "Hit: 1 wound to the body." Whole sentences.
    QStringList story;     ///< The same for the log and the report: sentences that stand alone, in order.
    bool plan = false;     ///< It opens with what a figure means to do, which a later passage tells as done.
    bool idle = false;     ///< Its figure only stayed where it was.
    std::vector<Reason> reasons;
    Path arrow;  ///< A wanderer's way, in inches from where it stood; straight ahead is up (negative y).
};

}  // namespace lonestar
