#pragma once

#include <QString>
#include <vector>

#include "app/screens/play/answer_draft.h"
#include "app/screens/play/strip_board.h"
#include "core/model/setup.h"

namespace lonestar {

/// What a click on one strip answers.
struct StripMeaning {
    int option = none;
    FigureId target = nobody;
    FigureId covered = nobody;  ///< Whose cover it shows.
    std::vector<Answer> cells;
};

/// A question beside the miniatures, as strips.
struct AnswerStrips {
    std::vector<Strip> strips;
    std::vector<StripMeaning> meanings;
    QString heading;
    int folded = 0;  ///< Unlikely targets that have no strip.
};

/// For each target of the draft's shown option, in the scenario's order, and each option that is only a distance.
AnswerStrips targetStrips(const AnswerDraft& draft, const Setup& setup, bool unfolded);
/// The player's own move: one strip for each way that it can end, and one cell for each length.
AnswerStrips moveStrips(const AnswerDraft& draft);

}  // namespace lonestar
