#include "app/words/referee_prompts.h"

#include <QCoreApplication>

#include "app/words/names.h"
#include "app/words/special_wording.h"
#include "app/words/units.h"
#include "core/model/keyword.h"
#include "core/rules/special/special_events.h"
#include "core/table/move.h"

namespace lonestar {
namespace {

class RefereePrompts {
    Q_DECLARE_TR_FUNCTIONS(RefereePrompts)

public:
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

    static Prompt forQuestion(const Question& question, const Setup& setup, const Units& units) {
        if (question.kind == special::factQuestion) return factPrompt(question, setup, units);
        if (question.figure == nobody) return {};
        const QString name = labelOf(setup, question.figure);
        if (question.kind == "arrival") return forArrival(question, setup, name, units);
        if (question.kind == "sight") {
            return {tr("%1: is %2 in sight now, and how far?").arg(name, labelOf(setup, question.other)),
                    tr("Continue"), tr("If the cover between them has changed, set it on the sheet first.")};
        }
        if (question.kind == "nearest")
            return {tr("%1: which of these is nearest, in sight or not?").arg(name), tr("Continue")};
        if (question.kind == "crossing") return {tr("%1 has moved: into whose sight?").arg(name), tr("Continue")};
        if (question.kind != "vanishing") return {};
        return {tr("%1 is about to move: who will lose a clear shot?").arg(name), tr("Continue"),
                tr("Name those who see that figure now, if the move will hide it or give it better cover.")};
    }

    static OptionText forOption(const Question& question, const Option& option) {
        if (option.verb == "nobody" && question.kind != "range") return {tr("Nobody")};
        const std::pair<std::string_view, OptionText> texts[]{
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
            {"inches", {tr("Distance")}}};
        for (const auto& [verb, text] : texts) {
            if (verb == option.verb) return text;
        }
        return {};
    }
};

}  // namespace

Prompt refereePrompt(const Question& question, const Setup& setup, const Units& units) {
    return RefereePrompts::forQuestion(question, setup, units);
}

OptionText refereeOption(const Question& question, const Option& option) {
    return RefereePrompts::forOption(question, option);
}

}  // namespace lonestar
