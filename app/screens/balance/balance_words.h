#pragma once

#include <QColor>
#include <QCoreApplication>
#include <vector>

#include "app/screens/balance/balance_run.h"
#include "core/analysis/balancing.h"

namespace lonestar {

/// One bar of a chart.
struct Share {
    enum class Kind { Side, Tie, Unfinished };

    QString label;
    Estimate estimate;
    Kind kind = Kind::Side;
    SideId side = 0;
    std::string ownColour;  ///< The side's, if it has chosen one.

    QColor colour() const;
};

/// Simulated games in words.
class BalanceWords {
    Q_DECLARE_TR_FUNCTIONS(BalanceWords)

public:
    /// "52–56"
    static QString interval(const Estimate& estimate);
    static QString games(std::int64_t count);
    /// "You win 54 %: a fair fight", or that the game stalls.
    static QString headline(const Forecast& forecast);
    /// "You win 54 %, 10 % ties"
    static QString chances(const Chances& chances);
    static QString name(Difficulty difficulty);
    static QString changes(const std::vector<Tweak>& tweaks);

    enum class MarginalWins { Together, Apart };
    /// The player's wins, then ties, the others' wins and unfinished games.
    static std::vector<Share> outcomes(const Forecast& forecast, MarginalWins marginal = MarginalWins::Together);
    /// For each figure that has yet to fall.
    static std::vector<Share> survival(const Forecast& forecast);
    /// All of the shares in a sentence, for screen readers and tooltips.
    static QString spoken(const std::vector<Share>& shares);
};

}  // namespace lonestar
