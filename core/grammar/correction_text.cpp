#include "core/grammar/correction_text.h"

#include "core/model/input_error.h"
#include "core/model/json_codec.h"
#include "core/model/playing_card.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

FigureId requireFigure(Phrase& phrase, const Setup& setup) {
    const FigureId id = phrase.takeFigure(setup);
    if (id != nobody) return id;
    if (phrase.done()) return phrase.requireKeyword("figure", {});
    std::vector<std::string> ids;
    ids.reserve(setup.figures.size());
    for (const Profile& figure : setup.figures) ids.push_back(figure.id);
    const int found = phrase.takeName(ids);
    if (found == none) throw InputError(unknownFigure(phrase.peek(), setup));
    return found;
}

int requireUpTo(Phrase& phrase, int most) {
    const int number = phrase.requireWholeNumber();
    if (number < 0 || number > most)
        throw InputError({"number-out-of-span", "The number must be from %1 to %2.", 0, most});
    return number;
}

template <class T>
void readFieldValue(Phrase& phrase, SetField& set) {
    if constexpr (std::is_same_v<T, bool>) {
        set.value = readYesOrNo(phrase);
    } else if constexpr (std::is_enum_v<T>) {
        set.value = keywordsOf<T>()[phrase.requireKeyword(set.field, keywordsOf<T>())];
    } else if constexpr (std::is_same_v<T, Modifiers>) {
        std::vector<std::string> parts;
        codec::forEachField<T>([&](const std::string& part, auto) { parts.push_back(part); });
        set.field += '.' + parts[phrase.requireKeyword("part of " + set.field, parts)];
        set.value = phrase.requireWholeNumber();
    }
}

/// The fields whose numbers stand for names, or have limits. Nothing if it is not one of them.
std::optional<int> readNamedValue(Phrase& phrase, SetField& set, const Setup& setup) {
    const std::string& field = set.field;
    const Profile& figure = setup[set.figure];
    if (field == "engaged" || field == "grudge" || field == "target" || field == "in_line")
        return phrase.takeWord("nobody") ? nobody : requireFigure(phrase, setup);
    if (field == "side") return readSide(phrase, setup);
    if (field == "plan") return phrase.takeWord("none") ? none : phrase.requireKeyword("plan", namesOf(setup.plans));
    if (field == "group") {
        std::vector<std::string> groups{"none"};
        for (char letter = 'a'; letter <= 'z'; ++letter) groups.emplace_back(1, letter);
        return phrase.requireKeyword("group", groups);
    }
    if (field == "card") {
        std::string card = phrase.take();
        while (!phrase.done()) card += " " + phrase.take();
        return PlayingCard::parse(card).number;
    }
    if (field == "wounds") {
        Phrase ahead = phrase;
        const bool unnamed = setup.catalogue.areas.size() == 1 && ahead.takeInches();
        set.index = unnamed ? 0 : phrase.requireKeyword("wound area", namesOf(setup.catalogue.areas));
        return requireUpTo(phrase, figure.boxes.at(set.index));
    }
    if (field != "loaded" && field != "spare") return std::nullopt;
    const std::vector<int> slots = phrase.takeWeapons(setup, set.figure);
    if (slots.empty())
        throw InputError({"rounds-need-weapon", "Name one of %1's weapons, then the rounds.", figure.label});
    set.index = slots.front();
    if (figure.weapons[set.index].concealed())
        throw InputError(
            {"gun-concealed", "That gun is concealed. Reveal it first, with: set %1 concealed no", figure.id});
    return requireUpTo(phrase, field == "loaded" ? setup.weaponKind(set.figure, set.index).load : 1000);
}

}  // namespace

const std::vector<std::string>& correctableFields() {
    static const std::vector<std::string> fields{
        "at",     "status", "side",      "control", "engaged",  "grudge",  "target",  "acted",
        "moved",  "down",   "mounted",   "aloft",   "asleep",   "held",    "unarmed", "concealed",
        "ready",  "woods",  "cover",     "in_line", "attitude", "card",    "plan",    "modifiers",
        "wounds", "animal", "hemmed_in", "loaded",  "spare",    "in_zone", "group",   "running"};
    return fields;
}

Command readCorrection(Phrase& phrase, const Setup& setup) {
    SetField set{requireFigure(phrase, setup)};
    const std::string& field = set.field = correctableFields()[phrase.requireKeyword("field", correctableFields())];
    if (field == "at") return PutFigure{set.figure, phrase.requirePoint()};
    if (const std::optional<int> number = readNamedValue(phrase, set, setup)) {
        set.value = *number;
    } else if (field == "in_zone" || field == "running") {
        set.value = readYesOrNo(phrase);
    } else {
        codec::forEachField<FigureState>([&]<class T>(const std::string& key, T FigureState::* /*member*/) {
            if (key == field) readFieldValue<T>(phrase, set);
        });
    }
    return set;
}

bool readYesOrNo(Phrase& phrase) {
    static const std::vector<std::string> words{"yes", "no", "on", "off", "true", "false"};
    return phrase.done() || phrase.requireKeyword("value", words) % 2 == 0;
}

SideId readSide(Phrase& phrase, const Setup& setup) {
    std::vector<std::string> names = namesOf(setup.sides);
    if (const int side = phrase.takeName(names); side != none) return side;
    // The refusal lists them.
    for (auto side = static_cast<SideId>(names.size()); side-- > 0;) {
        if (isSecretSide(setup, setup.start, side)) names.erase(names.begin() + side);
    }
    return phrase.requireKeyword("side", names);
}

}  // namespace lonestar
