#include "app/words/names.h"
#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/rules/lone_star/words.h"
#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {
namespace {

class GunfightWording final : public Wording {
    Q_DECLARE_TR_FUNCTIONS(GunfightWording)

public:
    bool tell(const Event& event, Telling& telling) const override {
        return Words::tell(event, telling) || lone_star::Words::tell(event, telling);
    }

    Prompt prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const override {
        if (question.figure == nobody) return {};
        const QString name = labelOf(setup, question.figure);
        if (question.kind == asks::interrupt) {
            return {(question.subject == "before" ? tr("%1 is about to move: who fires?")
                                                  : tr("Does anyone fire at %1 first?"))
                        .arg(name),
                    tr("Continue"),
                    question.subject == "before" ? tr("One shot, in place of that figure’s turn. To fire part of the "
                                                      "way along, give the range at that point.")
                                                 : tr("One shot, in place of that figure’s turn.")};
        }
        if (question.kind == asks::blast) {
            return {tr("Who is within %1 of the blast?").arg(units.distance(booksOf(setup).boots.grenade.blast)),
                    tr("Roll for the blast"),
                    state.onMap ? QString() : tr("First set Cover or Wall for anyone who has it against the blast.")};
        }
        if (question.other != nobody) {
            if (Prompt asked = refereeMatter(question, setup, units); !asked.title.isEmpty()) return asked;
        }
        if (question.kind == asks::melee)
            return {tr("%1: fight on?").arg(name), {}, tr("Breaking off or getting up costs one wound.")};
        if (question.kind == asks::meleeEnd) {
            return {(state[question.figure].engaged == nobody ? tr("%1: the melee is over. Up or down?")
                                                              : tr("%1: the melee pauses. Up or down?"))
                        .arg(name),
                    {},
                    tr("After the last exchange, either stance is free.")};
        }
        if (question.subject == "rider") return {tr("%1: gallop, or roll for actions?").arg(name)};
        if (question.subject == "gallop") return {tr("%1 is at the gallop").arg(name), {}, tr("Choose where to ride.")};
        if (question.kind == asks::action && !state.onMap && state.visibility > 0)
            return {tr("%1: your turn").arg(name),
                    {},
                    tr("Nobody sees further than %1.").arg(units.distance(state.visibility))};
        return lone_star::Words::prompt(question, setup, units);
    }

    OptionText option(const Question& question, const Option& option, const Setup& setup,
                      const Units& units) const override {
        const QString weapon = option.weapon == none
                                   ? QString()
                                   : QString::fromStdString(setup[question.figure].weapons[option.weapon].name);
        if (option.verb == verbs::shoot) {
            return {tr("Shoot: %1").arg(weapon), tr("Shots"),
                    tr("All of a turn’s shots are declared before any is rolled.")};
        }
        if (option.verb == verbs::fire) return {question.kind == asks::interrupt ? tr("Fire") : tr("Roll the shots")};
        if (option.verb == verbs::fight) return {question.kind == asks::melee ? tr("Fight on") : tr("Melee")};
        if (option.verb == verbs::nobody && (question.kind == asks::blast || question.kind == asks::spread))
            return {tr("Nobody")};
        if (option.verb == verbs::spend) return {tr("Other"), tr("Points"), tr("A door, a ladder, anything else.")};
        if (option.verb == verbs::rest) return {tr("Rest"), {}, tr("Cancels the −1 for moving.")};
        if (option.verb == verbs::crossed)
            return {
                tr("An enemy gets a shot"),
                {},
                tr("Name an opponent who has yet to act, if this move comes into his sight, or is about to take you "
                   "out of it or into better cover. He may spend his turn on one shot. Another player’s figure may do "
                   "so at any time.")};
        return {wordFor(option.verb, {{"throw", tr("Throw: %1").arg(weapon)},
                                      {"lob", tr("Throw: %1").arg(weapon)},
                                      {"toss", tr("Throw at a spot: %1").arg(weapon)},
                                      {"prepare", tr("Get ready: %1").arg(weapon)},
                                      {"reload", tr("Reload: %1").arg(weapon)},
                                      {"ambush", tr("Melee from behind")},
                                      {"stand", tr("Stand up")},
                                      {"drop", tr("Go down")},
                                      {"mount", tr("Mount")},
                                      {"dismount", tr("Dismount")},
                                      {"climb", tr("Climb to the roof")},
                                      {"descend", tr("Come down")},
                                      {"menace", tr("Menace")},
                                      {"actions", tr("Roll for actions")},
                                      {"gallop", tr("Gallop %1").arg(units.distance(option.pace))},
                                      {"hold", tr("Nobody fires")},
                                      {"caught", tr("Caught")},
                                      {"rise", tr("Get up")},
                                      {"break-off", tr("Break off")},
                                      {"up", tr("Up")},
                                      {"down", tr("Down")}})};
    }

    QString purpose(const std::string& purpose) const override {
        return Words::purpose(purpose) + lone_star::Words::purpose(purpose);
    }

    void addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const override {
        Words::addRows(topic, setup, booksOf(setup).boots, units);
        lone_star::Words::addRows(topic, setup, booksOf(setup).star, units);
    }

    SheetFacts sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) const override {
        return Words::sheet(setup, state, figure, units);
    }

    QString credit() const override { return tr("%1, with %2").arg(lone_star::Words::credit(), Words::credit()); }

    QString chance(const Chance& chance, const Setup& setup) const override {
        return chance.of == "note" ? lone_star::Words::noteChance(booksOf(setup).star.acc, chance.number)
                                   : Words::chance(chance.of);
    }

    QStringList advice(const Setup& setup) const override { return lone_star::Words::advice(setup); }

private:
    /// What the tape asks about two figures.
    static Prompt refereeMatter(const Question& question, const Setup& setup, const Units& units) {
        const Tables& tables = booksOf(setup).boots;
        const QString name = labelOf(setup, question.figure);
        const QString other = labelOf(setup, question.other);
        if (question.kind == asks::spread) {
            return {tr("%1 fires: who else is within %3 of %2?").arg(name, other, units.distance(tables.reach.spread)),
                    tr("Fire"),
                    question.subject.empty()
                        ? tr("They must be in sight and in range, and within 45° of the line of fire.")
                        : tr("They must be in sight and in range, within 45° of the line of fire, and not behind a "
                             "bystander."),
                    tr("also in the spread")};
        }
        return {
            wordFor(question.kind, {{"from-behind", tr("Does %1 come at %2 from behind?").arg(name, other)},
                                    {"watching", tr("%1 closes with %2: who else can see it?").arg(name, other)},
                                    {"friend-near", tr("Is a friend of %1 within %2 of %3?")
                                                        .arg(name, units.distance(2 * tables.grenade.blast), other)},
                                    {"on-roof", tr("Does it land on the roof?")},
                                    {"sheltered", tr("Is the cover between %1 and the blast?").arg(other)},
                                    {"come", tr("How far has %1 moved when %2 fires?").arg(name, other)}}),
            tr("Continue")};
    }
};

}  // namespace

const Wording& wording() {
    static const GunfightWording words;
    return words;
}

}  // namespace lonestar::bullets_and_boots
