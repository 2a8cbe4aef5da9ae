#pragma once

#include <string>
#include <vector>

#include "core/roster/lineup.h"

namespace lonestar {

/// Follows figures and sides through a change, so that each name in the special rules, the lists of enemies and the
/// like can be spelt anew to mean whom it meant before. Names may be changed in the scenario itself meanwhile.
class Respelling {
public:
    struct Taken {
        FigureEntry figure;
        FigureId origin = nobody;  ///< Who it was before the change; nobody for a newcomer.
    };

    explicit Respelling(Scenario& scenario);

    Taken take(Berth berth);
    void put(Berth berth, Taken taken);
    void appendSide(SideEntry side);
    void removeSide(SideId side);
    void swapSides(SideId first, SideId second);

    /// Rewrites the names. Throws an InputError if a side's name now hides a figure that a rule needs.
    void finish();

    /// Everyone that a word can name. Figures are in the order of their ids.
    struct Names {
        std::vector<std::string> sides;
        std::vector<std::string> labels;
        std::vector<std::string> figures;
    };

private:
    /// The side that was at this index, or `none`.
    SideId sideNow(SideId origin) const;
    void respellSides(std::vector<std::string>& words) const;
    GroupNames respelt(const std::string& word, const Names& after, const std::vector<FigureId>& origins) const;

    Scenario& scenario_;
    Names before_;
    std::vector<SideId> sideOrigins_;
    std::vector<std::vector<FigureId>> figureOrigins_;
};

}  // namespace lonestar
