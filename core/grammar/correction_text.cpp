#include "core/grammar/correction_text.h"

#include <algorithm>
#include <set>

#include "core/model/input_error.h"
#include "core/model/json_codec.h"
#include "core/model/playing_card.h"

namespace lonestar {
namespace {

FigureId requireFigure(Phrase& phrase, const Setup& setup) {
    const FigureId id = phrase.takeFigure(setup);
    if (id != nobody) return id;
    std::vector<std::string> ids;
    ids.reserve(setup.figures.size());
    for (const Profile& figure : setup.figures) ids.push_back(figure.id);
    return phrase.requireKeyword("figure", ids);
}

template <class Named>
int requireNamed(Phrase& phrase, const std::string& what, const std::vector<Named>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Named& item : items) names.push_back(item.name);
    return phrase.requireKeyword(what, names);
}

int requireUpTo(Phrase& phrase, int most) {
    const int number = phrase.requireWholeNumber();
    if (number < 0 || number > most) throw InputError("The number must be from 0 to " + std::to_string(most) + ".");
    return number;
}

template <class T>
void readFieldValue(Phrase& phrase, const std::string& key, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        value = readYesOrNo(phrase);
    } else if constexpr (std::is_same_v<T, int>) {
        value = phrase.requireWholeNumber();
    } else if constexpr (std::is_same_v<T, Point>) {
        value = phrase.requirePoint();
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(phrase.requireKeyword(key, keywordsOf<T>()));
    } else if constexpr (codec::Described<T>) {
        std::vector<std::string> parts;
        codec::forEachField<T>([&](const std::string& part, auto) { parts.push_back(part); });
        const std::string& chosen = parts[phrase.requireKeyword("part of " + key, parts)];
        codec::forEachField<T>([&](const std::string& part, auto member) {
            if (part == chosen) readFieldValue(phrase, part, value.*member);
        });
    }
}

/// The fields whose numbers stand for names. Whether it was one of them.
bool readNamedValue(Phrase& phrase, const std::string& field, const Setup& setup, FigureId id, FigureState& figure) {
    static const std::map<std::string, FigureId FigureState::*> references{{"engaged", &FigureState::engaged},
                                                                           {"grudge", &FigureState::grudge},
                                                                           {"target", &FigureState::target},
                                                                           {"in_line", &FigureState::inLine}};
    if (const auto reference = references.find(field); reference != references.end()) {
        figure.*reference->second = phrase.takeWord("nobody") ? nobody : requireFigure(phrase, setup);
    } else if (field == "side") {
        figure.side = readSide(phrase, setup);
    } else if (field == "plan") {
        figure.plan = phrase.takeWord("none") ? none : requireNamed(phrase, "plan", setup.plans);
        figure.waypoint = 0;
    } else if (field == "card") {
        std::string card = phrase.take();
        while (!phrase.done()) card += " " + phrase.take();
        figure.card = PlayingCard::parse(card).number;
    } else if (field == "wounds") {
        Phrase ahead = phrase;
        const bool unnamed = setup.catalogue.areas.size() == 1 && ahead.takeInches();
        const int area = unnamed ? 0 : requireNamed(phrase, "wound area", setup.catalogue.areas);
        figure.wounds.at(area) = requireUpTo(phrase, setup[id].boxes.at(area));
    } else if (field == "loaded" || field == "spare") {
        const int slot = phrase.takeWeapon(setup, id);
        if (slot == none) throw InputError("Name one of " + setup[id].label + "'s weapons, then the rounds.");
        if (field == "loaded") figure.ammo.at(slot).loaded = requireUpTo(phrase, setup.weaponKind(id, slot).load);
        if (field == "spare") figure.ammo.at(slot).spare = requireUpTo(phrase, 1000);
    } else {
        return false;
    }
    return true;
}

}  // namespace

const std::vector<std::string>& correctableFields() {
    static const std::vector<std::string> fields = [] {
        const std::set<std::string> bookkeeping{"activations", "waypoint",     "facing", "safe_from", "ammo",
                                                "counters",    "attitude_set", "goal",   "unsighted", "mark_range",
                                                "landmark",    "strayed",      "loud"};
        std::vector<std::string> keys;
        codec::forEachField<FigureState>([&](const std::string& key, auto) {
            if (!bookkeeping.contains(key)) keys.push_back(key);
        });
        keys.insert(keys.end(), {"loaded", "spare"});
        return keys;
    }();
    return fields;
}

void readCorrection(Phrase& phrase, const Setup& setup, State& state) {
    const FigureId id = requireFigure(phrase, setup);
    const std::string& field = correctableFields()[phrase.requireKeyword("field", correctableFields())];
    FigureState& figure = state[id];
    if (!readNamedValue(phrase, field, setup, id, figure)) {
        codec::forEachField<FigureState>([&](const std::string& key, auto member) {
            if (key == field) readFieldValue(phrase, key, figure.*member);
        });
    }
    phrase.requireDone();
    if (field == "attitude") figure.attitudeSet = true;
    const Point at = figure.at;
    if (field == "at" && (at.x < 0 || at.y < 0 || at.x > setup.tableSize.x || at.y > setup.tableSize.y)) {
        throw InputError("That spot is off the table.");
    }
}

bool readYesOrNo(Phrase& phrase) {
    static const std::vector<std::string> words{"yes", "no", "on", "off", "true", "false"};
    return phrase.done() || phrase.requireKeyword("value", words) % 2 == 0;
}

SideId readSide(Phrase& phrase, const Setup& setup) { return requireNamed(phrase, "side", setup.sides); }

}  // namespace lonestar
