#include "core/grammar/answer_text.h"

#include <algorithm>

#include "core/grammar/phrase.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/table/names.h"
#include "core/view/default_answer.h"

namespace lonestar {
namespace {

constexpr std::string_view bareHands = "hands";

/// What a line says, before the rest is prefilled.
struct TypedFields {
    std::vector<int> weapons;  ///< The slots that the name fits; `none` for bare hands.
    FigureList targets;
    std::vector<double> numbers;  ///< Those with no word to say what they are.
    std::optional<double> distance;
    std::optional<int> amount;
    std::optional<Point> point;
    std::optional<Cover> ending;
    bool more = false;
};

bool takesFields(const Option& option) {
    return !option.targets.empty() || option.distance || option.most > 0 || option.point;
}

std::vector<std::string> verbsOf(const Question& question) {
    std::vector<std::string> verbs;
    for (const Option& option : question.options) {
        if (std::ranges::count(verbs, option.verb) == 0) verbs.push_back(option.verb);
    }
    return verbs;
}

/// The option that a line without a verb fills in. The player's own turn has too many to guess among.
const Option* impliedOption(const Question& question) {
    const Option* preset = question.find(question.preset);
    if (preset != nullptr && takesFields(*preset)) return preset;
    const auto first = std::ranges::find_if(question.options, takesFields);
    return question.kind == asks::action || first == question.options.end() ? nullptr : &*first;
}

std::string readVerb(Phrase& phrase, const Question& question, const Setup& setup) {
    const std::vector<std::string> verbs = verbsOf(question);
    if (const int exact = phrase.takeKeyword(verbs); exact != none) return verbs[exact];
    if (const Option* implied = impliedOption(question)) {
        Phrase ahead = phrase;
        if (ahead.takeInches() || ahead.takeCount() || ahead.takeWord("at") || ahead.takeWord("to") ||
            (!implied->targets.empty() && ahead.takeFigure(setup, implied->targets) != nobody)) {
            return implied->verb;
        }
    }
    if (const int shortened = phrase.takeName(verbs); shortened != none) return verbs[shortened];
    std::string choices;
    for (const std::string& verb : verbs) choices += (choices.empty() ? "" : ", ") + verb;
    throw InputError({"no-such-verb", "\"%1\" is no answer here. Begin with one of: %2.", phrase.peek(), choices});
}

template <class T>
void setOnce(std::optional<T>& field, const T& value, const char* what) {
    if (field) throw InputError({"field-twice", "The %1 is given twice.", Sentence::term(what)});
    field = value;
}

/// Whether this is the weaponless one among a verb's options with weapons.
bool isBareHanded(const Option& option, const Question& question) {
    return option.weapon == none && std::ranges::any_of(question.options, [&](const Option& other) {
               return other.verb == option.verb && other.weapon != none;
           });
}

std::vector<int> takeWeapons(Phrase& phrase, const Option& shape, const Question& question, const Setup& setup) {
    if (question.find({shape.verb}) != nullptr && phrase.takeWord(bareHands)) return {none};
    return phrase.takeWeapons(setup, question.figure);
}

std::vector<int> requireWeapons(Phrase& phrase, const Option& shape, const Question& question, const Setup& setup) {
    std::vector<int> slots = takeWeapons(phrase, shape, question, setup);
    if (!slots.empty()) return slots;
    if (phrase.done()) throw InputError({"weapon-missing", "Name the weapon."});
    throw InputError({"weapon-not-held", "This figure has no weapon \"%1\".", phrase.peek()});
}

void readName(Phrase& phrase, const Option& shape, const Question& question, const Setup& setup, TypedFields& typed) {
    if (!shape.targets.empty()) {
        if (const FigureId target = phrase.takeFigure(setup, shape.targets); target != nobody) {
            return typed.targets.push_back(target);
        }
    }
    if ((shape.weapon != none || isBareHanded(shape, question)) && typed.weapons.empty()) {
        typed.weapons = takeWeapons(phrase, shape, question, setup);
        if (!typed.weapons.empty()) return;
    }
    if (shape.targets.empty()) phrase.requireDone();
    std::vector<std::string> ids;
    for (const FigureId id : shape.targets) ids.push_back(setup[id].id);
    throw InputError(unknownKeyword("figure", phrase.peek(), ids));
}

TypedFields readTypedFields(Phrase& phrase, const Option& shape, const Question& question, const Setup& setup) {
    TypedFields typed;
    while (!phrase.done()) {
        if (phrase.takeWord("and")) continue;
        if (phrase.takeWord("more")) {
            typed.more = true;
        } else if (phrase.takeWord("with")) {
            typed.weapons = requireWeapons(phrase, shape, question, setup);
        } else if (shape.ends && phrase.takeWord("ending")) {
            setOnce(typed.ending, static_cast<Cover>(phrase.requireKeyword("cover", keywordsOf<Cover>())), "ending");
        } else if (shape.point && phrase.takeWord("to")) {
            setOnce(typed.point, phrase.requirePoint(), "spot");
        } else if (phrase.takeWord("at")) {
            if (phrase.done()) throw InputError({"distance-missing", "Give the distance after \"at\"."});
            // "shoot at zeke" has none.
            if (const auto inches = phrase.takeInches()) setOnce(typed.distance, *inches, "distance");
        } else if (const auto count = phrase.takeCount()) {
            setOnce(typed.amount, *count, "number");
        } else if (const auto number = phrase.takeInches()) {
            typed.numbers.push_back(*number);
        } else {
            readName(phrase, shape, question, setup, typed);
        }
    }
    return typed;
}

/// Among the verb's options, one for each weapon: the first of those named that can do what the line asks.
const Option& chooseOption(const std::string& verb, const TypedFields& typed, const Question& question,
                           const Setup& setup) {
    const auto wrong = [&](const Option& option) {
        return option.verb != verb || (!typed.weapons.empty() && std::ranges::count(typed.weapons, option.weapon) == 0);
    };
    const auto unfitness = [&](const Option& option) {
        const bool reaches = (typed.targets.empty() || std::ranges::count(option.targets, typed.targets.front()) > 0) &&
                             typed.distance.value_or(0) <= option.mostDistance;
        const bool namedWithRounds = typed.weapons.empty() || typed.amount.value_or(0) <= option.most;
        return std::tuple(wrong(option), !reaches, !namedWithRounds, &option != question.find(question.preset));
    };
    const Option& best = *std::ranges::min_element(question.options, {}, unfitness);
    if (wrong(best)) {
        throw InputError({"verb-not-with-weapon", "\"%1\" is not possible now with the %2.", verb,
                          setup[question.figure].weapons[typed.weapons.front()].name});
    }
    return best;
}

void placeNumbers(TypedFields& typed, const Option& option) {
    if (option.point && !typed.point && typed.numbers.size() == 2) {
        typed.point = Point{typed.numbers[0], typed.numbers[1]};
        typed.numbers.clear();
    }
    for (const double number : typed.numbers) {
        if (option.distance && !typed.distance) {
            typed.distance = number;
        } else if (option.most > 0 && !typed.amount) {
            typed.amount = asWholeNumber(number);
        } else {
            throw InputError({"stray-number", "The number %1 means nothing here.", typedNumber(number)});
        }
    }
    if (typed.distance && !option.distance)
        throw InputError({"stray-distance", "\"%1\" takes no distance here.", option.verb});
    if (typed.amount && option.most == 0)
        throw InputError({"stray-amount", "\"%1\" takes no number here.", option.verb});
}

Answer prefilled(const TypedFields& typed, const Option& option, const Question& question, const State& state) {
    Answer answer = defaultAnswer(question, option, state, typed.targets);
    answer.distance = typed.distance.value_or(answer.distance);
    answer.amount = typed.amount.value_or(answer.amount);
    // A typed line has no pointer to show where the default spot lies, so it must give its own.
    if (typed.point || &option != question.find(question.preset)) answer.point = typed.point;
    answer.more = typed.more;
    answer.ending = typed.ending;
    return answer;
}

/// Its name, or its number where the figure has two of that name.
std::string weaponText(const Setup& setup, FigureId owner, int slot) {
    const std::string& name = setup[owner].weapons[slot].name;
    Phrase phrase(name);
    const bool clear = std::ranges::count(setup[owner].weapons, fold(name),
                                          [](const Weapon& weapon) { return fold(weapon.name); }) == 1 &&
                       !fold(name).empty() && phrase.takeKeyword({&name, 1}) == 0 && phrase.done();
    return clear ? name : std::to_string(slot + 1);
}

std::string answerLine(const Answer& answer, const Option& option, const Question& question, const Setup& setup,
                       bool exact) {
    std::string line = answer.verb;
    for (const FigureId target : answer.targets) line += (exact ? " @" : " ") + setup[target].id;
    const bool alone = option.targets.empty() && (!option.distance || option.most == 0) && !option.point && !exact;
    if (option.most > 0) line += (alone ? " " : " x") + std::to_string(answer.amount);
    if (option.distance) line += (alone ? " " : " at ") + typedNumber(answer.distance);
    if (option.point && answer.point)
        line += " to " + typedNumber(answer.point->x) + " " + typedNumber(answer.point->y);
    if (answer.more) line += " more";
    if (answer.ending) line += " ending " + keywordOf(*answer.ending);
    if (answer.weapon != none) {
        line +=
            " with " + (exact ? std::to_string(answer.weapon + 1) : weaponText(setup, question.figure, answer.weapon));
    }
    if (isBareHanded(option, question)) line += " with " + std::string(bareHands);
    return line;
}

}  // namespace

Answer readAnswer(std::string_view line, const Question& question, const Setup& setup, const State& state) {
    Phrase phrase(line);
    if (phrase.done()) return question.preset;
    const std::string verb = readVerb(phrase, question, setup);
    TypedFields typed = readTypedFields(phrase, chooseOption(verb, {}, question, setup), question, setup);
    const Option& option = chooseOption(verb, typed, question, setup);
    placeNumbers(typed, option);
    Answer answer = prefilled(typed, option, question, state);
    if (const Fault fault = faultIn(question, answer)) throw InputError(*fault);
    return answer;
}

std::string writeAnswer(const Answer& answer, const Question& question, const Setup& setup, const State& state) {
    const Option* option = question.find(answer);
    if (option == nullptr) return answer.verb;
    try {
        std::string line = answerLine(answer, *option, question, setup, false);
        if (readAnswer(line, question, setup, state) == answer) return line;
    } catch (const InputError&) {
        // A figure may be named "14" or "With".
    }
    return answerLine(answer, *option, question, setup, true);
}

std::string usageOf(const Option& option, const Question& question, const Setup& setup) {
    std::string usage = option.verb;
    if (!option.targets.empty()) usage += option.mostTargets > 1 ? " FIGURE…" : " FIGURE";
    const bool alone = option.targets.empty() && (!option.distance || option.most == 0) && !option.point;
    if (option.most > 0) {
        usage += (alone ? " " : " x") + std::to_string(option.least);
        if (option.most > option.least) usage += ".." + std::to_string(option.most);
    }
    if (option.distance) usage += alone ? " INCHES" : " at INCHES";
    if (option.point) usage += " to X Y";
    if (option.ends) usage += " [ending COVER]";
    if (option.more) usage += " [more]";
    if (option.weapon != none) usage += " with " + weaponText(setup, question.figure, option.weapon);
    if (isBareHanded(option, question)) usage += " with " + std::string(bareHands);
    return usage;
}

}  // namespace lonestar
