#include "core/rules/special/clause_compiler.h"

#include <boost/describe/members.hpp>
#include <set>
#include <sstream>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/rules/common/placement.h"

namespace lonestar::special {
namespace {

constexpr std::size_t mostChoices = 12;

template <class Named>
std::vector<std::string> distinctNames(const std::vector<Named>& entries, const std::string& what) {
    if (entries.size() > maxRules) {
        throw InputError({"too-many-entries", "A scenario has at most %1 %2s.", maxRules, Sentence::term(what)},
                         KeyPath(what)[maxRules]);
    }
    std::set<std::string> seen;
    for (const Named& entry : entries) {
        const KeyPath key = KeyPath(what)[seen.size()] / "name";
        const std::string folded = fold(entry.name);
        if (folded.empty()) throw InputError({"unnamed-entry", "This %1 needs a name.", Sentence::term(what)}, key);
        if (!seen.insert(folded).second)
            throw InputError({"namesake-entries", "Two %1s are named \"%2\".", Sentence::term(what), entry.name}, key);
    }
    return namesOf(entries);
}

template <class Entry, class Kind>
Kind checkedKind(const Entry& entry, const std::optional<Kind>& kind, const std::string& kindKey, const KeyPath& key) {
    if (!kind) {
        throw InputError({"missing-kind", "This needs `%1`, such as %1 = \"%2\".", kindKey, keywordOf(Kind{})}, key);
    }
    static const Entry blank;
    boost::mp11::mp_for_each<boost::describe::describe_members<Entry, boost::describe::mod_public>>([&](auto field) {
        static const std::string name = separateWords(field.name, '_');
        const bool given = entry.*field.pointer != blank.*field.pointer;
        const KeyUse use = useOf(*kind, name);
        if (use != (given ? KeyUse::Never : KeyUse::Must)) return;
        throw InputError(given ? Sentence{"needless-key", "\"%1\" takes no `%2`.", keywordOf(*kind), name}
                               : Sentence{"missing-key", "\"%1\" needs `%2`.", keywordOf(*kind), name},
                         key / name);
    });
    return *kind;
}

template <class Number>
void requireWithin(const std::optional<Number>& value, int least, int most, const KeyPath& key) {
    if (!value || (*value >= least && *value <= most)) return;
    throw InputError({"key-range", "`%1` must be from %2 to %3.", key.parts().back().key, least, most}, key);
}

Span spanOf(const ConditionEntry& entry, const Condition& condition, const KeyPath& key) {
    requireWithin(entry.least, 0, 10000, key / "least");
    requireWithin(entry.most, entry.least.value_or(0), 10000, key / "most");
    const bool bounded = entry.least || entry.most;
    const bool roll = condition.kind == ConditionKind::Roll;
    if (!bounded && (roll || condition.kind == ConditionKind::Round)) {
        throw InputError({"unbounded", "\"%1\" needs `least` or `most`.", keywordOf(condition.kind)}, key);
    }
    if (bounded && entry.all)
        throw InputError({"all-and-bounds", "Give `all`, or `least` and `most`, but not both."}, key / "all");
    const Span span{entry.least.value_or(entry.most ? INT_MIN : 1), entry.most.value_or(INT_MAX)};
    if (roll && (span.least > condition.dice.most() || span.most < condition.dice.least())) {
        throw InputError({"impossible-roll", "%1 can never roll that.", entry.dice},
                         key / (entry.least ? "least" : "most"));
    }
    return span;
}

/// Saves know a fact by this name, so it must not change.
std::string factName(const ConditionEntry& entry, const Condition& condition, const Setup& setup) {
    if (condition.kind == ConditionKind::At) return "at|" + setup.places[condition.place].name;
    std::ostringstream name;
    name << keywordOf(condition.kind) << '|' << entry.text << (condition.counts ? "|" : "||")
         << entry.inches.value_or(0);
    for (const std::string& word : entry.of) name << '|' << fold(word);
    return name.str();
}

void checkChoices(const std::vector<std::string>& choices, const KeyPath& key) {
    std::set<std::string> verbs;
    for (const std::string& choice : choices) verbs.insert(fold(choice));
    if (verbs.size() != choices.size() || verbs.contains("") || verbs.size() < 2 || verbs.size() > mostChoices) {
        throw InputError({"choice-count", "Give from 2 to %1 different choices.", mostChoices}, key);
    }
}

}  // namespace

ClauseCompiler::ClauseCompiler(Setup& setup)
    : setup_(setup),
      places_(namesOf(setup.places)),
      plans_(namesOf(setup.plans)),
      rules_(distinctNames(setup.scenario->specialRules, "rule")),
      options_(distinctNames(setup.scenario->options, "option")) {
    for (const RuleEntry& rule : setup.scenario->specialRules) {
        setup.start.memory.rules.push_back({rule.name});
        for (const EffectEntry& effect : rule.then) {
            if (effect.item.empty() || items_.names().size() == maxRules || findKeyword(effect.item, items_) != none)
                continue;
            items_.add(effect.item);
            setup.start.memory.items.push_back({effect.item});
        }
    }
    defineGroupWords();
}

/// The first meaning of a word stands, so that a figure who joins later changes none.
void ClauseCompiler::defineGroupWords() {
    const Setup& setup = setup_;
    const auto define = [&](const std::string& word, const Group& group) {
        groupWords_.push_back(word);
        groups_.try_emplace(word, group);
        if (!fold(word).empty()) groups_.try_emplace(fold(word), group);
    };
    Group everybody;
    for (std::size_t side = 0; side < setup.sides.size(); ++side) {
        define(setup.sides[side].name, {.sides = SideSet().set(side)});
        everybody.sides.set(side);
    }
    define(everybodyWord, everybody);
    define(yoursWord, {.yours = true});
    define(themWord, {.them = true});
    define(enemiesWord, {.enemies = true});
    const auto count = static_cast<FigureId>(setup.figures.size());
    std::map<std::string, Group> namesakes;
    FigureId newcomer = 0;
    for (; newcomer < count && entryOf(setup, newcomer).joined == 0 && setup[newcomer].stranger == nullptr;
         ++newcomer) {
        define(setup[newcomer].label, {.figures = SideSet().set(newcomer)});
        namesakes.try_emplace(setup[newcomer].name);
    }
    for (FigureId id = 0; id < count; ++id) {
        if (const auto name = namesakes.find(setup[id].name); name != namesakes.end()) name->second.figures.set(id);
    }
    for (const auto& [name, group] : namesakes) define(name, group);
    for (; newcomer < count; ++newcomer) {
        const std::string& label = setup[newcomer].label;
        if (!groups_.contains(fold(label))) define(label, {.figures = SideSet().set(newcomer)});
    }
}

int ClauseCompiler::factFor(const Condition& condition) {
    std::string name = factName(*condition.entry, condition, setup_);
    // "Them" are other figures each time, so such a fact is shared with no other condition.
    if (condition.of.them) name += "|in " + owner;
    while (condition.of.them && facts_.contains(name)) name += '+';
    const auto [fact, isNew] = facts_.try_emplace(name, facts_.size());
    if (isNew) setup_.start.memory.facts.push_back({name});
    if (condition.kind == ConditionKind::At) setup_.places[condition.place].fact = fact->second;
    return fact->second;
}

Group ClauseCompiler::group(const GroupNames& names, const KeyPath& key, bool enemiesAllowed) const {
    Group whole{.them = names.empty()};
    for (const std::string& name : names) {
        auto found = groups_.find(name);
        if (found == groups_.end()) found = groups_.find(fold(name));
        if (found == groups_.end()) throw InputError(unknownKeyword("figure or side", name, groupWords_), key);
        whole.figures |= found->second.figures;
        whole.sides |= found->second.sides;
        whole.yours = whole.yours || found->second.yours;
        whole.them = whole.them || found->second.them;
        whole.enemies = whole.enemies || found->second.enemies;
    }
    if (whole.enemies && !enemiesAllowed)
        throw InputError({"misplaced-enemies", "\"enemies\" can stand only in a condition's `of`."}, key);
    if (whole.them && !hasThem) {
        throw InputError(
            {"nobody-found", "Name a figure or a side here: no condition before this has found any figures."}, key);
    }
    return whole;
}

bool ClauseCompiler::inForce(const std::string& option, const std::string& unless, const KeyPath& key) const {
    const auto isOn = [&](const std::string& name, const char* field) {
        return setup_.scenario->options[requireKeyword("option", name, options_, key / field)].on;
    };
    const bool wanted = option.empty() || isOn(option, "option");
    const bool barred = !unless.empty() && isOn(unless, "unless");
    return wanted && !barred;
}

int ClauseCompiler::itemNamed(const std::string& name, const KeyPath& key) const {
    if (items_.names().empty()) throw InputError({"item-never-given", "No rule gives \"%1\" to anybody.", name}, key);
    return requireKeyword("item", name, items_, key);
}

Condition ClauseCompiler::condition(const ConditionEntry& entry, const KeyPath& key) {
    Condition condition{.entry = &entry, .kind = checkedKind(entry, entry.is, "is", key)};
    condition.counts = countsFigures(entry);
    requireWithin(entry.inches, 0, 400, key / "inches");
    if (condition.counts) condition.who = group(entry.who, key / "who");
    if (!entry.of.empty()) condition.of = group(entry.of, key / "of", true);
    if (!entry.dice.empty()) condition.dice = parseDice(entry.dice, key / "dice");
    if (!entry.place.empty()) condition.place = requireKeyword("place", entry.place, places_, key / "place");
    if (!entry.item.empty()) condition.item = itemNamed(entry.item, key / "item");
    if (!entry.rule.empty()) condition.rule = requireKeyword("rule", entry.rule, rules_, key / "rule");
    condition.span = spanOf(entry, condition, key);
    if ((isGeometric(condition.kind) && !secret) || condition.kind == ConditionKind::Declared)
        condition.fact = factFor(condition);
    hasThem = hasThem || condition.counts;
    return condition;
}

/// "leg" is either leg. A rule set that keeps no separate areas takes any.
std::vector<int> ClauseCompiler::areasNamed(const std::string& name, const KeyPath& key) const {
    const std::vector<AreaKind>& areas = setup_.catalogue.areas;
    if (areas.size() < 2) return {};
    std::vector<int> found;
    const std::string wanted = fold(name);
    for (int area = 0; area < std::ssize(areas); ++area) {
        if (fold(areas[area].id) == wanted || wordsOf(areas[area].id).back() == wanted) found.push_back(area);
    }
    if (found.empty()) found.push_back(requireKeyword("area", name, namesOf(areas), key));
    return found;
}

Effect ClauseCompiler::effect(const EffectEntry& entry, const KeyPath& key) {
    Effect effect{.entry = &entry, .kind = checkedKind(entry, entry.do_, "do", key)};
    const bool needsNobody = useOf(effect.kind, "who") == KeyUse::Never || effect.kind == EffectKind::Trigger ||
                             effect.kind == EffectKind::Choose || entry.grade == Grade::Tie;
    effect.who = needsNobody && entry.who.empty() ? Group{.them = true} : group(entry.who, key / "who");
    if (!entry.to.empty()) effect.to = group(entry.to, key / "to");
    if (!entry.on.empty()) effect.on = parseSpan(entry.on, key / "on");
    if (!entry.dice.empty()) effect.dice = parseDice(entry.dice, key / "dice");
    if (!entry.area.empty()) effect.areas = areasNamed(entry.area, key / "area");
    if (!entry.choices.empty()) checkChoices(entry.choices, key / "choices");
    requireWithin(entry.inches, 1, 400, key / "inches");
    requireWithin(entry.rounds, 1, mostRounds, key / "rounds");
    requireWithin(entry.pick, 1, maxFigures, key / "pick");
    requireWithin(entry.amount, amountsOf(effect.kind).least, amountsOf(effect.kind).most, key / "amount");
    if (!entry.place.empty()) effect.index = requireKeyword("place", entry.place, places_, key / "place");
    if (!entry.plan.empty()) effect.index = requireKeyword("plan", entry.plan, plans_, key / "plan");
    if (!entry.item.empty()) effect.index = itemNamed(entry.item, key / "item");
    if (!entry.rule.empty()) effect.index = requireKeyword("rule", entry.rule, rules_, key / "rule");
    return effect;
}

}  // namespace lonestar::special
