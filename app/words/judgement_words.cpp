#include "app/words/judgement_words.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/words/narrator.h"
#include "core/view/default_answer.h"

namespace lonestar {
namespace {

class JudgementWords {
    Q_DECLARE_TR_FUNCTIONS(JudgementWords)

public:
    JudgementWords(const std::vector<Judgement>& all, const Setup& setup, const Units& units)
        : all_(all), setup_(setup), units_(units) {}

    std::vector<JudgedPoint> points() {
        for (index_ = 0; index_ < std::ssize(all_); ++index_) add(all_[index_]);
        // In a group's turn the man who was last measured from comes first, as his order does.
        const auto said =
            std::find_if(all_.rbegin(), all_.rend(), [](const auto& each) { return !each.entry.answer.assumed; });
        if (said != all_.rend() && said->question.kind == asks::range)
            std::ranges::rotate(points_, std::ranges::find(points_, all_.rend() - said - 1, &JudgedPoint::judgement));
        return std::move(points_);
    }

private:
    /// Whose cover the answer was given with.
    static FigureId firedAt(const Judgement& judged) {
        const Question& question = judged.question;
        const Answer& answer = judged.entry.answer;
        if (question.kind == asks::sight) return answer.verb == verbs::seen ? question.other : nobody;
        if (question.kind == asks::exposure) return question.figure;
        const Option& option = *question.find(answer);
        if (!option.distance || answer.targets.empty()) return nobody;
        return option.byTargets ? question.figure : answer.target();
    }

    QString briefOf(const Judgement& judged, const Prompt& prompt) const {
        const Question& question = judged.question;
        const Answer& answer = judged.entry.answer;
        const Option& option = *question.find(answer);
        const QString inches = units_.distance(answer.distance);
        const QString names = labelsOf(setup_, {answer.targets.data(), answer.targets.size()}).join(", ");
        const QString label = answer.targets.empty() ? textFor(question, option, setup_, units_).label : names;
        if (!prompt.brief.isEmpty()) return tr("%1: %2").arg(prompt.brief, label);
        if (option.distance && !answer.targets.empty()) return tr("%1 at %2").arg(names, inches);
        if (question.kind == asks::range) return tr("sees nobody");
        if (question.kind == asks::action) {
            const QString action = textFor(question, option, setup_, units_).label;
            return answer.verb == verbs::done ? tr("nothing more")
                                              : (names.isEmpty() ? action : tr("%1: %2").arg(names, action));
        }
        if (question.kind == asks::sight)
            return (answer.verb == verbs::seen ? tr("%1 in sight") : tr("%1 out of sight"))
                .arg(labelOf(setup_, question.other));
        if (question.kind == asks::cover && answer.verb == verbs::none) return tr("no cover near");
        if (question.kind == asks::cover)
            return (answer.verb == verbs::wall ? tr("a wall %1 away") : tr("cover %1 away")).arg(inches);
        if (question.kind == asks::edge) return tr("the edge %1 away").arg(inches);
        if (question.kind == asks::arrival)
            return answer.verb == verbs::short_ ? tr("does not get there") : label.toLower();
        if (question.kind == asks::crossing)
            return answer.targets.empty() ? tr("comes into nobody’s sight") : tr("seen by %1").arg(names);
        if (question.kind == asks::vanishing)
            return answer.targets.empty() ? tr("leaves nobody’s sight") : tr("lost to %1").arg(names);
        if (option.distance) return tr("%1, %2").arg(label, inches);
        // The answer comes first, since a chip loses the end of a long text.
        return prompt.button.isEmpty() && question.options.size() > 2 ? label : tr("%1 · %2").arg(label, prompt.title);
    }

    /// The other of two answers, unless it would have to be measured or name somebody.
    std::optional<Amend> flipOf(const Judgement& judged) const {
        const Question& question = judged.question;
        if (question.options.size() != 2 || question.kind == asks::action) return std::nullopt;
        const Option& other = question.options[question.find(judged.entry.answer) == question.options.data() ? 1 : 0];
        if (!other.targets.empty() || other.distance || !judged.entry.answer.targets.empty()) return std::nullopt;
        return Amend{index_, defaultAnswer(question, other, judged.state)};
    }

    void add(const Judgement& judged) {
        const Question& question = judged.question;
        const Answer& answer = judged.entry.answer;
        const Prompt prompt = promptFor(question, setup_, judged.state, units_);
        QString text = briefOf(judged, prompt);
        const bool severalFigures =
            std::ranges::any_of(all_, [&](const Judgement& each) { return each.question.figure != question.figure; });
        if (std::exchange(last_, question.figure) != question.figure && severalFigures && question.figure != nobody &&
            !text.contains(labelOf(setup_, question.figure))) {
            text = tr("%1 · %2").arg(labelOf(setup_, question.figure), text);
        }
        const QString amend =
            question.kind == asks::action && answer.assumed
                ? tr("The turn ended by itself. Click to add to it: an enemy who got a shot at the move, say.")
                : tr("%1 Click to amend it; the dice stay the same.").arg(prompt.title);
        if (question.kind != asks::exposure) points_.push_back({text, amend, index_, answer.assumed, flipOf(judged)});
        if (question.kind == asks::sight && answer.verb == verbs::seen)
            points_.push_back({tr("at %1").arg(units_.distance(answer.distance)), amend, index_, answer.assumed});
        if (judged.run && (!judged.run->arrived || judged.run->upTo > 0)) {
            constexpr double shortBy = 2;
            Answer other = answer;
            other.distance =
                judged.run->arrived ? judged.run->upTo + shortBy : std::floor(judged.run->inches * 10) / 10;
            points_.push_back({judged.run->arrived ? tr("gets there") : tr("falls short"),
                               judged.run->arrived ? tr("Click if the move is too short to reach it.")
                                                   : tr("Click if the move does reach it."),
                               index_, answer.assumed, Amend{index_, other}});
        }
        const FigureId target = firedAt(judged);
        const auto again = [&](const Judgement& later) {
            return firedAt(later) == target && later.question.figure == question.figure;
        };
        if (target == nobody || std::any_of(all_.begin() + index_ + 1, all_.end(), again)) return;
        // Of a tie or a spread, any may be the one who is shot at.
        for (const FigureId each : answer.targets.size() > 1 ? answer.targets : FigureList{target})
            addCover(judged, each);
    }

    void addCover(const Judgement& judged, FigureId target) {
        const Answer& answer = judged.entry.answer;
        const Cover cover = judged.state[target].cover;
        const auto next = static_cast<Cover>((static_cast<int>(cover) + 1) % 3);
        const bool plain = answer.targets == FigureList{target} || judged.question.kind == asks::sight;
        points_.push_back(
            {plain ? coverPhrase(cover) : tr("%1 %2").arg(labelOf(setup_, target), coverPhrase(cover)),
             tr("Click if %1 was %2. The dice stay the same.").arg(labelOf(setup_, target), coverPhrase(next)), index_,
             false, Amend{index_, answer, target, next}});
    }

    const std::vector<Judgement>& all_;
    const Setup& setup_;
    const Units& units_;
    std::vector<JudgedPoint> points_;
    int index_ = 0;
    FigureId last_ = nobody;
};

}  // namespace

std::vector<JudgedPoint> judgedPoints(const std::vector<Judgement>& judgements, const Setup& setup,
                                      const Units& units) {
    return JudgementWords(judgements, setup, units).points();
}

}  // namespace lonestar
