#include "app/screens/play/answer_strips.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

#include "app/drawing/theme/side_colour.h"
#include "app/files/preferences.h"
#include "app/words/actions.h"
#include "app/words/narrator.h"
#include "core/referee/estimates.h"
#include "core/view/range_lines.h"

namespace lonestar {
namespace {

constexpr int mostTargetStrips = 12;
constexpr int mostCells = 12;
/// A way to cover or to a spot is seldom longer. A longer one can be typed.
constexpr double longestWay = 18;

class StripMaker {
    Q_DECLARE_TR_FUNCTIONS(StripMaker)

public:
    StripMaker(const AnswerDraft& draft, const Setup& setup)
        : draft_(draft), question_(draft.question()), state_(draft.state()), setup_(setup) {}

    AnswerStrips made;

    void addTargets(int index, bool unfolded) {
        const Option& option = question_.options[index];
        for (const FigureId target : targetsInView(index, unfolded)) {
            Strip strip{
                .label = labelOf(setup_, target),
                .side = theme::sideColour(setup_, state_[target].side),
                .chosen = index == draft_.optionIndex() && std::ranges::count(draft_.answer().targets, target) > 0,
                .faint = draft_.seemsHidden(target)};
            StripMeaning meaning{index, target, option.distance && !option.byTargets ? target : nobody};
            if (option.distance) {
                rule(strip, option, target);
                strip.guess = strip.chosen ? draft_.answer().distance : offeredRange(state_, question_.figure, target);
                const Measure* standing = standingRange(state_, question_.figure, target);
                strip.measured =
                    standing != nullptr && standing->how == Measured::Said && standing->inches == strip.guess;
            } else {
                addCells(strip, meaning);
            }
            add(std::move(strip), std::move(meaning));
        }
    }

    void addDistance(int index) {
        const Option& option = question_.options[index];
        const FigureId other = question_.kind == asks::sight ? question_.other : nobody;
        Strip strip{.label = textFor(question_, option, setup_, playersUnits()).label,
                    .chosen = index == draft_.optionIndex()};
        rule(strip, option, other);
        if (strip.chosen) strip.guess = draft_.answer().distance;
        if (other == nobody)
            strip.most = std::min(strip.most, std::max(longestWay, 6 * std::ceil(question_.preset.distance / 6 + 0.5)));
        add(std::move(strip), {index, nobody, other});
    }

private:
    void add(Strip strip, StripMeaning meaning) {
        if (meaning.covered != nobody) strip.cover = state_[meaning.covered].cover;
        made.strips.push_back(std::move(strip));
        made.meanings.push_back(std::move(meaning));
    }

    void rule(Strip& strip, const Option& option, FigureId target) const {
        const double diagonal = std::ceil(distance({}, setup_.tableSize));
        strip.least = option.leastDistance;
        strip.most = std::max(
            strip.least, std::min(option.mostDistance, target == nobody ? diagonal : state_.withinSight(diagonal)));
        strip.lines = rangeLines(setup_, state_, question_, option, target);
    }

    /// The nearest enemies, and whoever is chosen.
    std::vector<FigureId> targetsInView(int index, bool unfolded) {
        const FigureList& all = question_.options[index].targets;
        std::vector<FigureId> targets(all.begin(), all.end());
        const auto harmless = [&](FigureId id) { return !state_.hostile(question_.figure, id); };
        const auto enemies = std::ssize(all) - std::ranges::count_if(all, harmless);
        if (!unfolded && enemies > 0) {
            const auto chosen = [&](FigureId id) { return std::ranges::count(draft_.answer().targets, id) > 0; };
            std::ranges::sort(targets, {}, [&](FigureId id) {
                return std::tuple(!chosen(id), harmless(id), state_.range(question_.figure, id), id);
            });
            const auto strays = std::ranges::count_if(all, [&](FigureId id) { return chosen(id) && harmless(id); });
            targets.resize(std::min<std::ptrdiff_t>(mostTargetStrips, enemies) + strays);
        }
        made.folded = static_cast<int>(all.size() - targets.size());
        std::ranges::sort(targets);
        return targets;
    }

    /// One for each amount, or else for each action of the same kind.
    void addCells(Strip& strip, StripMeaning& meaning) {
        const Option& shown = question_.options[meaning.option];
        const auto addCell = [&](const Option& option, int amount, const QString& text) {
            const Answer answer{
                .verb = option.verb, .weapon = option.weapon, .targets = {meaning.target}, .amount = amount};
            if (answer == draft_.answer()) strip.chosenCell = static_cast<int>(strip.cells.size());
            strip.cells << text;
            meaning.cells.push_back(answer);
        };
        if (shown.most > 0) made.heading = textFor(question_, shown, setup_, playersUnits()).amount;
        for (int amount = shown.least; shown.most > 0 && amount <= std::min(shown.most, mostCells); ++amount)
            addCell(shown, amount, QString::number(amount));
        const ActionHabit::Kind kind = habitOf(shown).kind;
        const bool family = kind == ActionHabit::Kind::Blow || kind == ActionHabit::Kind::Result;
        for (const Option& option : question_.options) {
            const bool akin =
                &option == &shown || (family && habitOf(option).kind == kind && option.targets == shown.targets);
            if (akin && !hasNumbers(option) && shown.most == 0)
                addCell(option, 0, textFor(question_, option, setup_, playersUnits()).label);
        }
    }

    const AnswerDraft& draft_;
    const Question& question_;
    const State& state_;
    const Setup& setup_;
};

}  // namespace

AnswerStrips targetStrips(const AnswerDraft& draft, const Setup& setup, bool unfolded) {
    StripMaker maker(draft, setup);
    const Question& question = draft.question();
    for (int index = 0; index < std::ssize(question.options); ++index) {
        const Option& option = question.options[index];
        if (!draft.hasStrips(option) || (question.kind == asks::action && index != draft.shownIndex())) continue;
        option.targets.empty() ? maker.addDistance(index) : maker.addTargets(index, unfolded);
    }
    return std::move(maker.made);
}

AnswerStrips moveStrips(const AnswerDraft& draft) {
    AnswerStrips made;
    const Option* move = draft.question().find({verbs::move});
    if (move == nullptr || !move->ends) return made;
    const std::pair<Cover, QString> endings[]{{Cover::Open, StripMaker::tr("Move, in the open")},
                                              {Cover::Cover, StripMaker::tr("Move into cover")},
                                              {Cover::Wall, StripMaker::tr("Move to a wall")}};
    for (const auto& [ending, label] : endings) {
        const bool chosen = &draft.option() == move && draft.answer().ending == ending;
        Strip& strip = made.strips.emplace_back(Strip{.label = label, .chosen = chosen});
        StripMeaning& meaning =
            made.meanings.emplace_back(StripMeaning{static_cast<int>(move - draft.question().options.data())});
        for (int points = move->least; points <= std::min(move->most, mostCells); ++points) {
            if (chosen && points == draft.answer().amount) strip.chosenCell = static_cast<int>(strip.cells.size());
            strip.cells << (points > 0 ? playersUnits().way(move->pace * points)
                                       : StripMaker::tr("up to %1").arg(playersUnits().way(move->pace)));
            meaning.cells.push_back({.verb = verbs::move, .amount = points, .ending = ending});
        }
    }
    return made;
}

}  // namespace lonestar
