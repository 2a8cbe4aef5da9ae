#include "app/drawing/report/round_column.h"

#include "app/words/telling.h"

namespace lonestar {

void RoundColumn::add(const Passage& passage, const QString& name) {
    constexpr int longestRun = 240;
    const QString text = passage.story.join(' ');
    const bool correction = passage.kind == Passage::Kind::Correction;
    const bool quiet = passage.kind == Passage::Kind::Turn && passage.outcomes.isEmpty();
    const bool wandered = !passage.arrow.empty();
    if (quiet && passage.story.size() == 1 && (wandered || passage.idle)) {
        QStringList& names = wandered ? wanderers_ : idlers_;
        if (!names.contains(name)) names << name;
        return;
    }
    // Corrections run together, and so do turns of which nothing came.
    if ((correction || quiet) && running_ == passage.kind && paragraphs_.last().size() < longestRun) {
        paragraphs_.last() += ' ' + text;
    } else {
        paragraphs_ << (correction ? tr("Later word reaches us. %1").arg(text) : text);
    }
    running_ = correction || quiet ? std::optional(passage.kind) : std::nullopt;
}

QStringList RoundColumn::paragraphs() const {
    QStringList asides;
    if (!idlers_.isEmpty())
        asides << (idlers_.size() == 1 ? tr("%1 stays put.") : tr("%1 stay put.")).arg(listOf(idlers_));
    if (!wanderers_.isEmpty()) {
        asides << (wanderers_.size() == 1 ? tr("%1 wanders about.") : tr("%1 wander about.")).arg(listOf(wanderers_));
    }
    return asides.isEmpty() ? paragraphs_ : QStringList{asides.join(' ')} + paragraphs_;
}

}  // namespace lonestar
