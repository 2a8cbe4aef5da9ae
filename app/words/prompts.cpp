#include <QCoreApplication>

#include "app/words/fog_words.h"
#include "app/words/marker_words.h"
#include "app/words/narrator.h"
#include "app/words/nerve_words.h"
#include "app/words/special_wording.h"
#include "core/rules/markers/marker_events.h"
#include "core/rules/special/special_events.h"
#include "core/table/move.h"
#include "core/table/names.h"

// The words for the questions and options that all rule sets share.
namespace lonestar {
namespace {

class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    static Prompt forRoll(const Question& question, const Setup& setup, const QString& name) {
        QString purpose = specialPurpose(question.subject, setup);
        if (question.subject == nerve::diePurpose) purpose = tr("for nerve");
        if (purpose.isEmpty()) purpose = wordingOf(setup).purpose(question.subject);
        if (question.other != nobody) purpose = tr("for %1, %2").arg(labelOf(setup, question.other), purpose);
        const QString sides = QString::number(question.options.front().most);
        return {name.isEmpty() ? tr("Roll a d%1 %2").arg(sides, purpose)
                               : tr("%1: roll a d%2 %3").arg(name, sides, purpose),
                tr("Enter the roll")};
    }

    static Prompt forArrival(const Question& question, const Setup& setup, const QString& name, const Units& units) {
        const QString inches = units.distance(question.find({"short"})->pace);
        const QString hint = tr("Make the move, then say how it ended. Slow ground counts for what it costs.");
        const auto heads = [&](Heading heading) { return question.subject == keywordOf(heading); };
        const auto toward = [&](const QString& goal) {
            return tr("%1 moves up to %2 toward %3: is that enough?").arg(name, inches, goal);
        };
        QString title = tr("%1 moves up to %2: is there room?").arg(name, inches);
        if (heads(Heading::ToCover)) title = tr("%1 runs up to %2 for cover: is that enough?").arg(name, inches);
        if (heads(Heading::ToEdge)) title = tr("%1 runs up to %2 for the edge: is that enough?").arg(name, inches);
        if (heads(Heading::Toward) || (heads(Heading::ToPoint) && question.other != nobody))
            title = toward(labelOf(setup, question.other));
        if (question.place != none) title = toward(QString::fromStdString(setup.places[question.place].name));
        return {title, tr("Continue"), hint};
    }

    static Prompt forQuestion(const Question& question, const Setup& setup, const State& state, const Units& units) {
        const QString name = question.figure == nobody ? QString() : labelOf(setup, question.figure);
        if (question.kind == asks::roll) return forRoll(question, setup, name);
        if (question.kind == special::factQuestion) return factPrompt(question, setup, units);
        if (question.figure == nobody) return {tr("Round %1 is over").arg(state.round), tr("Next round")};
        if (question.kind == asks::arrival) return forArrival(question, setup, name, units);
        if (question.kind == asks::sight) {
            return {tr("%1: is %2 in sight now, and how far?").arg(name, labelOf(setup, question.other)),
                    tr("Continue"), tr("If the cover between them has changed, set it first.")};
        }
        if (question.kind == asks::exposure)
            return {tr("Set any cover that %1 has from %2 here").arg(name, labelOf(setup, question.other)),
                    tr("Continue")};
        if (question.kind == asks::nearest)
            return {tr("%1: which of these is nearest, in sight or not?").arg(name), tr("Continue"), {}, tr("nearest")};
        if (question.kind == asks::crossing) return {tr("%1 has moved: into whose sight?").arg(name), tr("Continue")};
        if (question.kind == asks::vanishing) {
            return {tr("%1 is about to move: who will lose a clear shot?").arg(name), tr("Continue"),
                    tr("Name those who see that figure now, if the move will hide it or give it better cover.")};
        }
        const FigureState& figure = state[question.figure];
        const QString resolve =
            figure.control == Control::Human ? tr("Continue") : tr("Resolve %1 turn").arg(nameOf(figure.control));
        if (question.kind == asks::range) {
            const QString hint = state.visibility > 0
                                     ? tr("Nobody sees further than %1.").arg(units.distance(state.visibility))
                                     : QString();
            if (figure.control == Control::Npc && figure.moved)
                return {tr("%1 has wandered: is an enemy in sight now?").arg(name), tr("Continue"), hint};
            return {tr("%1: who is nearest, and how far?").arg(name), resolve, hint};
        }
        if (question.kind == asks::cover) return {tr("%1 looks for cover: how far is the nearest?").arg(name), resolve};
        if (question.kind == asks::edge) return {tr("%1 is fleeing: how far is the nearest edge?").arg(name), resolve};
        if (question.kind != asks::proceed) return {tr("%1: your turn").arg(name)};
        if (figure.engaged == nobody) return {tr("%1 is next").arg(name), resolve};
        return {tr("%1 is in melee with %2").arg(name, labelOf(setup, figure.engaged)), tr("Fight")};
    }

    static OptionText forOption(const Question& question, const Option& option, const Units& units) {
        const QString steps = option.cost > 0 ? tr("Points") : QString();
        const QString pace =
            option.pace <= 0 ? QString()
                             : (option.cost > 0 ? tr("%1 a point") : tr("Up to %1")).arg(units.distance(option.pace));
        const std::pair<std::string_view, OptionText> texts[]{
            {"enemy", {tr("Nearest enemy")}},
            {"nobody", {question.kind == asks::range ? tr("Sees nobody") : tr("Nobody")}},
            {"seen", {tr("In sight")}},
            {"hidden", {tr("Out of sight")}},
            {"there", {tr("Gets there"), {}, tr("Give the inches of the move that it took.")}},
            {"short", {tr("Uses the whole move")}},
            {"stopped", {tr("Is held up"), {}, tr("Give the inches moved before something was in the way.")}},
            {"barred", {tr("The horse cannot pass"), {}, tr("Give the inches ridden. The rest must be gone on foot.")}},
            {"climbs", {tr("Climbs to the roof")}},
            {"these", {tr("Name them")}},
            {"yes", {tr("Yes")}},
            {"no", {tr("No")}},
            {"inches", {tr("Distance")}},

            {"cover", {tr("Cover")}},
            {"wall", {tr("Wall"), {}, tr("Cover that hides the legs.")}},
            {"none", {tr("No cover")}},
            {"edge", {tr("To the edge")}},
            {"roll", {tr("Roll"), tr("Roll")}},
            {"proceed", {tr("Continue")}},
            {"advance", {tr("Advance"), steps, pace}},
            {"retreat", {tr("Fall back"), steps, pace}},
            {"move", {tr("Move"), steps, pace}},
            {"leave", {tr("Leave the table")}},
            {"done", {tr("Done")}}};
        for (const auto& [verb, text] : texts) {
            if (verb == option.verb) return text;
        }
        return {QString::fromStdString(option.verb)};
    }
};

}  // namespace

Prompt sharedPrompt(const Question& question, const Setup& setup, const State& state, const Units& units) {
    return Prompts::forQuestion(question, setup, state, units);
}

Prompt promptFor(const Question& question, const Setup& setup, const State& state, const Units& units) {
    if (const auto own = deploymentPrompt(question, state)) return *own;
    if (question.kind == asks::choice) return choicePrompt(question, setup, units);
    if (question.kind == nerve::asks::captor) return captorPrompt(question, setup, units);
    if (question.kind == markers::sightQuestion) return markerPrompt(question);
    const Prompt own = wordingOf(setup).prompt(question, setup, state, units);
    return own.title.isEmpty() ? sharedPrompt(question, setup, state, units) : own;
}

OptionText textFor(const Question& question, const Option& option, const Setup& setup, const Units& units) {
    if (const auto own = deploymentOption(question, option)) return *own;
    if (question.kind == asks::choice) return choiceText(question, option, setup, units);
    if (option.verb == nerve::verbs::call) return callText(setup, units);
    if (question.kind == markers::sightQuestion) return markerOption(option);
    const OptionText own = wordingOf(setup).option(question, option, setup, units);
    return own.label.isEmpty() ? Prompts::forOption(question, option, units) : own;
}

}  // namespace lonestar
