#include <algorithm>

#include "app/files/document.h"
#include "app/screens/play/answer_fields.h"
#include "app/screens/play/question_panel.h"
#include "app/words/odds_wording.h"
#include "core/model/keyword.h"

// The part of QuestionPanel that shows its strips and takes the clicks on them.
namespace lonestar {

void QuestionPanel::connectStrips() {
    for (const auto& [board, made] : {std::pair(board_, &strips_), std::pair(moveBoard_, &moves_)}) {
        connect(board, &StripBoard::cellPicked, this, [this, meant = made](int row, int cell) {
            if (!isSecondPress()) give(Answer(meant->meanings[row].cells[cell]));
        });
    }
    connect(moveBoard_, &StripBoard::labelPicked, this, [this](int row) {
        draft_.chooseOption(moves_.meanings[row].option);
        draft_.setEnding(*moves_.meanings[row].cells.front().ending);
        draftChosen();
    });
    connect(board_, &StripBoard::labelPicked, this, [this](int row) {
        pickRow(row);
        draftChosen();
    });
    connect(board_, &StripBoard::measured, this, &QuestionPanel::measure);
    connect(board_, &StripBoard::measuredBack, this, &QuestionPanel::drawFire);
    connect(board_, &StripBoard::coverPicked, this, &QuestionPanel::setCover);
    connect(board_, &StripBoard::rowHovered, this, &QuestionPanel::noteOddsOf);
}

void QuestionPanel::compact() {
    compact_ = true;
    showStrips();
}

void QuestionPanel::showStrips() {
    moves_ = moveStrips(draft_);
    strips_ = targetStrips(draft_, document_.view().setup(), unfolded_);
    // A target's strip stays where it is when the rows for moving go.
    const int rows = static_cast<int>(strips_.strips.size()) + (isOwnTurn() ? 4 : 0);
    const int height = compact_ ? 20 : std::clamp(216 / std::max(rows, 1), 20, 34);
    moveBoard_->setStrips(moves_.strips, height);
    board_->setStrips(strips_.strips, height, strips_.heading);
    const auto chosen = std::ranges::find_if(strips_.strips, &Strip::chosen);
    if (chosen != strips_.strips.end()) noteOddsOf(static_cast<int>(chosen - strips_.strips.begin()));
}

/// Each band of the player's own shot shows its first chance. Only the strip that he is looking at is worked out.
void QuestionPanel::noteOddsOf(int row) {
    const Strip& strip = board_->strips()[row];
    const StripMeaning& meaning = strips_.meanings[row];
    if (!isOwnTurn() || amending() || meaning.covered == nobody || !strip.bandNotes.isEmpty()) return;
    AnswerDraft shot = draft_;
    if (shot.optionIndex() != meaning.option) shot.chooseOption(meaning.option);
    shot.chooseTarget(meaning.target);
    QStringList notes;
    for (const double line : strip.lines) {
        shot.setDistance(std::min(line, strip.most));
        const std::vector<Chance> chances = document_.view().odds(shot.answer());
        notes << (chances.empty() ? QString() : percentage(chances.front().value));
        if (line >= strip.most) break;
    }
    board_->setBandNotes(row, notes);
}

void QuestionPanel::pickRow(int row) {
    const StripMeaning& meaning = strips_.meanings[row];
    if (meaning.option != draft_.optionIndex() || meaning.target == nobody) draft_.chooseOption(meaning.option);
    if (meaning.target != nobody) draft_.chooseTarget(meaning.target, several_);
}

void QuestionPanel::measure(int row, double inches, int also) {
    if (isSecondPress()) return;
    fields_->finishTyping();
    const bool named = several_ && strips_.strips[row].chosen;
    if (!named) pickRow(row);
    const StripMeaning& other = strips_.meanings[also];
    if (other.option == draft_.optionIndex() && draft_.option().mostTargets > 1 &&
        std::ranges::count(draft_.answer().targets, other.target) == 0) {
        draft_.chooseTarget(other.target, true);
    }
    draft_.setDistance(inches);
    give(draft_.answer());
}

/// The enemy on that strip gets a shot, if the turn has such an action for him.
void QuestionPanel::drawFire(int row, double inches) {
    const FigureId enemy = strips_.meanings[row].target;
    for (const Option& option : draft_.question().options) {
        if (option.byTargets && std::ranges::count(option.targets, enemy) > 0 && !isSecondPress())
            return give({.verb = option.verb, .targets = {enemy}, .distance = inches});
    }
}

void QuestionPanel::setCover(int row, Cover cover) {
    const FigureId figure = strips_.meanings[row].covered;
    sinceAnswer_.invalidate();
    if (!amending()) {
        document_.apply(SetField{figure, "cover", keywordOf(cover)});
        return;
    }
    amend_.covered = figure;
    amend_.cover = cover;
    draft_.setCover(figure, cover);
    strips_.strips[row].chosen ? confirm() : showStrips();
}

}  // namespace lonestar
