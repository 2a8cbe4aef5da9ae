#include <QCoreApplication>

#include "app/words/narrator.h"
#include "app/words/presentation.h"
#include "app/words/referee_prompts.h"
#include "app/words/special_wording.h"
#include "app/words/units.h"

// The words for the questions and options that all rule sets share.
namespace lonestar {
namespace {

class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    static Prompt forRoll(const Question& question, const Setup& setup, const QString& name) {
        QString purpose = specialPurpose(question.subject, setup);
        if (purpose.isEmpty()) purpose = presentationOf(setup).wording.purpose(question.subject);
        if (question.other != nobody) purpose = tr("for %1, %2").arg(labelOf(setup, question.other), purpose);
        const QString sides = QString::number(question.options.front().most);
        return {name.isEmpty() ? tr("Roll a d%1 %2").arg(sides, purpose)
                               : tr("%1: roll a d%2 %3").arg(name, sides, purpose),
                tr("Enter the roll")};
    }

    static Prompt forQuestion(const Question& question, const Setup& setup, const State& state, const Units& units) {
        const QString name = question.figure == nobody ? QString() : labelOf(setup, question.figure);
        if (question.kind == "roll") return forRoll(question, setup, name);
        if (question.figure == nobody) return {tr("Round %1 is over").arg(state.round), tr("Next round")};
        const FigureState& figure = state[question.figure];
        const QString resolve =
            figure.control == Control::Human ? tr("Continue") : tr("Resolve %1 turn").arg(nameOf(figure.control));
        if (question.kind == "range") {
            const QString hint = state.visibility > 0
                                     ? tr("Nobody sees further than %1.").arg(units.distance(state.visibility))
                                     : QString();
            if (figure.control == Control::Npc && figure.moved)
                return {tr("%1 has wandered: is an enemy in sight now?").arg(name), tr("Continue"), hint};
            return {tr("%1: who is nearest, and how far?").arg(name), resolve, hint};
        }
        if (question.kind == "cover") return {tr("%1 looks for cover: how far is the nearest?").arg(name), resolve};
        if (question.kind == "edge") return {tr("%1 is fleeing: how far is the nearest edge?").arg(name), resolve};
        if (question.kind != "proceed") return {tr("%1: your turn").arg(name)};
        if (figure.engaged == nobody) return {tr("%1 is next").arg(name), resolve};
        return {tr("%1 is in melee with %2").arg(name, labelOf(setup, figure.engaged)), tr("Fight")};
    }

    static OptionText forOption(const Option& option, const Units& units) {
        const QString steps = option.cost > 0 ? tr("Points") : QString();
        const QString pace =
            option.pace <= 0 ? QString()
                             : (option.cost > 0 ? tr("%1 a point") : tr("Up to %1")).arg(units.distance(option.pace));
        const std::pair<std::string_view, OptionText> texts[]{
            {"enemy",
             {tr("Nearest enemy"),
              {},
              option.mostTargets > 1 ? tr("For two equally near, press Tie and choose both.") : QString()}},
            {"nobody", {tr("Sees nobody")}},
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

Prompt promptFor(const Question& question, const Setup& setup, const State& state, const Units& units) {
    if (question.kind == "choice") return choicePrompt(question, setup, units);
    const Prompt own = presentationOf(setup).wording.prompt(question, setup, state, units);
    if (!own.title.isEmpty()) return own;
    const Prompt asked = refereePrompt(question, setup, units);
    return asked.title.isEmpty() ? Prompts::forQuestion(question, setup, state, units) : asked;
}

OptionText textFor(const Question& question, const Option& option, const Setup& setup, const Units& units) {
    if (question.kind == "choice") return choiceText(question, option, setup, units);
    const OptionText own = presentationOf(setup).wording.option(question, option, setup, units);
    if (!own.label.isEmpty()) return own;
    const OptionText asked = refereeOption(question, option);
    return asked.label.isEmpty() ? Prompts::forOption(option, units) : asked;
}

}  // namespace lonestar
