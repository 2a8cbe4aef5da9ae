#include "app/words/wording.h"
#include "app/words/names.h"
#include "app/words/rules/lone_star/words.h"
#include "core/rules/own_rules/add_on.h"
#include "core/rules/own_rules/events.h"

namespace lonestar::own_rules {
namespace {

class AddOnWording final : public Wording {
    Q_DECLARE_TR_FUNCTIONS(AddOnWording)

public:
    bool tell(const Event& event, Telling& telling) const override {
        return tellAnyOf<InitiativeRolled, Did, Marked>(event, [&](const auto& value) { tellOf(value, telling); }) ||
               lone_star::Words::tell(event, telling);
    }

    Prompt prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const override {
        if (question.kind == asks::action) {
            return {
                tr("%1: your turn").arg(labelOf(setup, question.figure)),
                {},
                tr("Resolve each attack in your own rule book, then mark what it did. Cross off rounds on the sheet.") +
                    (state.visibility > 0
                         ? ' ' + tr("Nobody sees further than %1.").arg(units.distance(state.visibility))
                         : QString())};
        }
        if (question.kind != asks::result) return lone_star::Words::prompt(question, setup, units);
        return {
            tr("What does %1’s attack do to %2?").arg(labelOf(setup, question.figure), labelOf(setup, question.other)),
            {},
            tr("Resolve it in your own rule book. Out of range is a miss.")};
    }

    OptionText option(const Question& /*question*/, const Option& option, const Setup& /*setup*/,
                      const Units& /*units*/) const override {
        return {wordFor(option.verb, {{"miss", tr("Missed")},
                                      {"wound", tr("Wounded")},
                                      {"down", tr("Knocked down")},
                                      {"kill", tr("Killed")},
                                      {"climb", tr("Climb to the roof")},
                                      {"descend", tr("Come down")},
                                      {"menace", tr("Menace")}})};
    }

    QString purpose(const std::string& purpose) const override {
        return purpose == "initiative" ? tr("for initiative") : lone_star::Words::purpose(purpose);
    }

    void addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const override {
        lone_star::Words::addRows(topic, setup, addOnOf(setup).star, units);
    }

    QString credit() const override { return lone_star::Words::credit(); }

    RosterLine rosterLine(const Setup& setup, const State& state, FigureId figure) const override {
        if (addOnOf(setup).initiative == Initiative::Cards) return {};
        return {QString::number(std::ranges::find(state.order, figure) - state.order.begin() + 1)};
    }

    QString chance(const Chance& chance, const Setup& setup) const override {
        return lone_star::Words::noteChance(addOnOf(setup).star.acc, chance.number);
    }

    QStringList advice(const Setup& setup) const override { return lone_star::Words::advice(setup); }

    SheetFacts sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) const override {
        const AddOn& rules = addOnOf(setup);
        return {.numbers = {{tr("Move"), units.distance(rules.fullMove(state[figure]))}},
                .toggles = lone_star::Words::toggles(setup, state, figure, {}),
                .woundRules = {tr("Your own rule book says what wounds do.")},
                .counters = {tr("Down"), tr("Cover"), tr("Acted"), tr("Wound"), tr("Empty"), tr("Panic")},
                .cards = rules.initiative == Initiative::Cards ? 1 : 0};
    }

private:
    static void tellOf(const InitiativeRolled& rolled, Telling& telling) {
        QStringList rolls;
        for (std::size_t index = 0; index < rolled.figures.size(); ++index) {
            rolls << telling.name(rolled.figures[index]) + ' ' + QString::number(rolled.dice.at(index));
        }
        telling.reason(tr("Initiative"), tr("d%1 each: %2.").arg(QString::number(rolled.sides), rolls.join(", ")),
                       "own-rules");
    }

    static void tellOf(const Did& did, Telling& telling) {
        if (did.deed == Deed::Stand) return telling.standStill(did.figure);
        if (did.deed != Deed::Attack) {
            return telling.deed(did.figure, wordFor(did.deed, {{Deed::StandUp, tr("stands up")},
                                                               {Deed::GoDown, tr("lies flat")},
                                                               {Deed::Dismount, tr("dismounts")},
                                                               {Deed::Reload, tr("reloads")},
                                                               {Deed::SlowReload, tr("starts a slow reload")},
                                                               {Deed::Climb, tr("climbs to the roof")},
                                                               {Deed::Descend, tr("comes down from the roof")},
                                                               {Deed::Mount, tr("mounts")}}));
        }
        QString phrase = (did.longGun ? tr("fires a long gun at %1") : tr("attacks %1")).arg(telling.name(did.target));
        if (did.range > 0) phrase += tr(" from %1").arg(telling.units.distance(did.range));
        if (did.modifier != 0) phrase += tr(", at %1").arg(signedNumber(did.modifier));
        telling.deed(did.figure, did.smallerDie ? phrase + tr(", with a smaller die") : phrase);
    }

    static void tellOf(const Marked& marked, Telling& telling) {
        if (marked.result == Result::Miss) return telling.miss(marked.target, Attack::Any);
        if (marked.result == Result::Kill) return;
        telling.outcome((marked.result == Result::Down ? tr("%1 is wounded and down.") : tr("%1 is wounded."))
                            .arg(telling.name(marked.target)));
    }
};

}  // namespace

const Wording& wording() {
    static const AddOnWording words;
    return words;
}

}  // namespace lonestar::own_rules
