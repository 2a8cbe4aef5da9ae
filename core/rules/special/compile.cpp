#include <algorithm>
#include <set>

#include "core/model/input_error.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/clause_compiler.h"
#include "core/rules/special/effects.h"
#include "core/rules/special/event_cards.h"
#include "core/rules/special/leads.h"
#include "core/rules/special/script.h"
#include "core/rules/special/secret_figures.h"
#include "core/rules/special/special_events.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

constexpr std::size_t mostClauses = 50;
constexpr int mostEffectsInARow = 2000;

template <class Entry>
void requireFew(const std::vector<Entry>& entries, const KeyPath& key) {
    if (entries.size() <= mostClauses) return;
    throw InputError({"long-list", "This list holds at most %1 entries.", mostClauses}, key[mostClauses]);
}

std::vector<Condition> compileConditions(ClauseCompiler& compiler, const std::vector<ConditionEntry>& entries,
                                         const KeyPath& key) {
    requireFew(entries, key / "if");
    std::vector<Condition> conditions;
    conditions.reserve(entries.size());
    for (const ConditionEntry& entry : entries) {
        conditions.push_back(compiler.condition(entry, (key / "if")[conditions.size()]));
        conditions.back().subject = key.text() + '.' + std::to_string(conditions.size() - 1);
    }
    return conditions;
}

/// A condition that is tested after every turn would roll until it passed.
void refuseDice(const std::vector<Condition>& conditions, const KeyPath& key, const Sentence& advice) {
    const auto roll = std::ranges::find(conditions, ConditionKind::Roll, &Condition::kind);
    if (roll != conditions.end()) throw InputError(advice, (key / "if")[roll - conditions.begin()]);
}

void compileEffects(ClauseCompiler& compiler, Rule& rule, const KeyPath& key) {
    requireFew(rule.entry->then, key / "then");
    std::optional<Span> results;
    for (const EffectEntry& entry : rule.entry->then) {
        const KeyPath effectKey = (key / "then")[rule.effects.size()];
        const Effect effect = compiler.effect(entry, effectKey);
        if (effect.on && !results)
            throw InputError({"on-without-roll", "`on` needs a roll or a choice before it."}, effectKey / "on");
        if (effect.on && (effect.on->least > results->most || effect.on->most < results->least)) {
            throw InputError({"impossible-result", "The roll or choice before this can never give %1.", entry.on},
                             effectKey / "on");
        }
        if (rule.entry->when == RuleTime::Setup && (!suitsSetup(effect.kind) || entry.pick || entry.rounds)) {
            throw InputError({"not-at-setup", "This cannot be done before the briefing. Use when = \"start\"."},
                             effectKey);
        }
        if (effect.kind == EffectKind::Roll || effect.kind == EffectKind::Choose) {
            const Span now = entry.choices.empty() ? Span{effect.dice.least(), effect.dice.most()}
                                                   : Span{1, static_cast<int>(entry.choices.size())};
            // A roll that is itself conditional may leave the one before it standing.
            const Span before = effect.on ? *results : now;
            results = Span{std::min(now.least, before.least), std::max(now.most, before.most)};
        }
        rule.effects.push_back(effect);
    }
}

/// The conditions that lead to a once-for-each rule's figures pass over those that have had their once.
void skipThoseDone(Rule& rule) {
    for (auto condition = rule.conditions.rbegin(); condition != rule.conditions.rend(); ++condition) {
        if (!condition->counts) continue;
        condition->onceFor = rule.index;
        if (!condition->who.them) return;
    }
}

/// A once-for-each rule tests each figure that it has found with a die of his own.
void rollForEach(Rule& rule, bool hasThem) {
    for (Condition& condition : rule.conditions) {
        if (condition.kind == ConditionKind::Roll && hasThem) {
            condition.counts = condition.who.them = true;
            condition.onceFor = rule.index;
        }
        hasThem = hasThem || condition.counts;
    }
}

Rule compileRule(ClauseCompiler& compiler, const RuleEntry& entry, int index) {
    const KeyPath key = KeyPath("rule")[index];
    const bool triggered = entry.when == RuleTime::Triggered;
    Rule rule{.entry = &entry,
              .index = index,
              .inForce = compiler.inForce(entry.option, entry.unless, key),
              .purpose = std::string(purposePrefix) + std::to_string(index)};
    if (entry.when == RuleTime::Setup && (!entry.if_.empty() || !entry.wait.empty())) {
        throw InputError({"conditional-setup", "A set-up rule has no conditions and no wait. Use when = \"start\"."},
                         key / "when");
    }
    compiler.hasThem = triggered;
    compiler.owner = entry.name;
    compiler.secret = entry.secret;
    rule.conditions = compileConditions(compiler, entry.if_, key);
    for (const Condition& condition : rule.conditions) {
        rule.geometric = rule.geometric || isGeometric(condition.kind);
        rule.declared = rule.declared || condition.kind == ConditionKind::Declared;
    }
    if (entry.when == RuleTime::AnyTime) {
        refuseDice(rule.conditions, key,
                   {"untimed-dice", R"(A rule that rolls dice needs a time, such as when = "round-end".)"});
    } else if (triggered && (rule.geometric || rule.declared)) {
        refuseDice(rule.conditions, key,
                   {"waiting-dice", "This rule may wait for the player, so roll its dice among its effects."});
    }
    if (!entry.wait.empty()) rule.wait = parseDice(entry.wait, key / "wait");
    const bool eachFigure = entry.repeat == RuleRepeat::EachFigure;
    if (eachFigure && !compiler.hasThem) {
        throw InputError({"each-without-figures", "Once for each figure needs a condition that finds figures."},
                         key / "repeat");
    }
    if (eachFigure && rule.wait) {
        throw InputError(
            {"each-with-wait", "A rule has one clock, so it cannot both wait and fire once for each figure."},
            key / "wait");
    }
    rule.keepsDone = eachFigure || (entry.repeat == RuleRepeat::Always && entry.when == RuleTime::AnyTime);
    if (eachFigure) skipThoseDone(rule);
    if (eachFigure) rollForEach(rule, triggered);
    compileEffects(compiler, rule, key);
    rule.onlyTells = std::ranges::all_of(rule.effects, [](const Effect& effect) {
        return effect.kind == EffectKind::Say || effect.kind == EffectKind::Reveal;
    });
    return rule;
}

void compileVictory(ClauseCompiler& compiler, Script& script, const VictoryEntry& entry, int index) {
    const KeyPath key = KeyPath("victory")[index];
    if (entry.if_.empty()) throw InputError({"unconditional-victory", "A victory needs at least one condition."}, key);
    if (entry.when != RuleTime::AnyTime && entry.when != RuleTime::RoundEnd) {
        throw InputError({"victory-time", R"(A victory is judged at "any-time" or at "round-end".)"}, key / "when");
    }
    if (entry.winner.empty() != (entry.grade == Grade::Tie)) {
        throw InputError({"victory-winner", "A win needs a winner, and a tie has none."}, key / "winner");
    }
    compiler.hasThem = false;
    compiler.owner = "victory";
    compiler.secret = false;
    Victory victory{&entry, index, compileConditions(compiler, entry.if_, key), {}};
    refuseDice(victory.conditions, key,
               {"victory-dice", "A victory rolls no dice. Let a rule roll, and test that it has happened."});
    if (!entry.winner.empty()) victory.winner = compiler.group(entry.winner, key / "winner");
    if (compiler.inForce(entry.option, entry.unless, key)) script.victories.push_back(std::move(victory));
}

void compileCards(ClauseCompiler& compiler, Script& script, const Setup& setup) {
    auto index = static_cast<int>(script.rules.size());
    for (const EventCard& card : eventCards().cards) {
        const int own = index++;
        if (!card.suits(*setup.ruleSet)) continue;
        FigureId stranger = nobody;
        for (const FigureId id : setup.start.ids()) {
            if (card.figure && setup[id].stranger == &*card.figure) stranger = id;
        }
        if (card.figure && stranger == nobody) continue;
        script.cards.push_back({&card, compileRule(compiler, card.rule, own), stranger});
    }
}

/// Refuses rules that trigger each other for ever, or so often that a turn would hang.
class ChainCheck {
public:
    explicit ChainCheck(const Script& script) : rules_(script.rules), lengths_(rules_.size(), 0) {
        for (const Rule& rule : rules_) lengthOf(rule);
    }

private:
    int lengthOf(const Rule& rule) {
        if (lengths_[rule.index] > 0) return lengths_[rule.index];
        chain_.push_back(rule.index);
        int length = 1;
        for (std::size_t index = 0; index < rule.effects.size(); ++index) {
            const Effect& effect = rule.effects[index];
            ++length;
            if (effect.kind != EffectKind::Trigger) continue;
            const KeyPath key = (KeyPath("rule")[rule.index] / "then")[index] / "rule";
            // A clock only starts, so a rule that waits may be wound up again by its own effects.
            const Rule& next = rules_[effect.index];
            if (next.wait) continue;
            refuseLoop(next, key);
            length += lengthOf(next);
            if (length > mostEffectsInARow)
                throw InputError({"too-many-triggers", "These rules set off too many others at once."}, key);
        }
        chain_.pop_back();
        return lengths_[rule.index] = length;
    }

    void refuseLoop(const Rule& next, const KeyPath& key) const {
        const auto link = std::ranges::find(chain_, next.index);
        if (link == chain_.end()) return;
        Sentence loop{"loop-end", "\"%1\" again", next.entry->name};
        for (auto earlier = chain_.end(); earlier != link;)
            loop = {"loop-link", "\"%1\", then %2", rules_[*--earlier].entry->name, loop};
        throw InputError({"endless-rules", "These rules set each other off for ever: %1.", loop}, key);
    }

    const std::vector<Rule>& rules_;
    std::vector<int> lengths_;
    std::vector<int> chain_;
};

/// A rule that another reads does more than tell, and a fact that a victory or a timed rule reads is not used up.
void markWhatIsRead(Script& script) {
    std::set<int> lasting;
    const auto note = [&](const std::vector<Condition>& conditions, bool lasts) {
        for (const Condition& condition : conditions) {
            if (condition.kind == ConditionKind::Happened) script.rules[condition.rule].onlyTells = false;
            if (lasts) lasting.insert(condition.fact);
        }
    };
    for (const Victory& victory : script.victories) note(victory.conditions, true);
    for (const Rule& rule : script.rules) {
        const RuleTime when = rule.entry->when;
        note(rule.conditions, rule.inForce && (when == RuleTime::RoundStart || when == RuleTime::RoundEnd));
    }
    for (Rule& rule : script.rules) {
        for (Condition& condition : rule.conditions) condition.lasting = lasting.contains(condition.fact);
    }
}

class SetupTable : public Table {
public:
    explicit SetupTable(Setup& unfinished) : Table(unfinished, unfinished.start) {}
    int roll(const Die& /*die*/, FigureId /*roller*/) override {
        throw InputError({"setup-dice", "A set-up rule rolls no dice."});
    }
};

void applyAtSetup(const Script& script, const Rule& rule, Setup& setup) {
    SetupTable table(setup);
    carryOut(script, rule, table, {});
    for (const Effect& effect : rule.effects) {
        for (std::size_t side = 0; side < setup.sides.size(); ++side) {
            if (effect.entry->control && effect.who.sides[side]) setup.sides[side].control = *effect.entry->control;
        }
    }
}

void schedule(Script& script, const Rule& rule, Setup& setup) {
    if (rule.wait) script.clocks.push_back(rule.index);
    switch (rule.entry->when) {
    case RuleTime::Setup: applyAtSetup(script, rule, setup); break;
    case RuleTime::Start: script.atStart.push_back(rule.index); break;
    case RuleTime::RoundStart: script.atRoundStart.push_back(rule.index); break;
    case RuleTime::RoundEnd: script.atRoundEnd.push_back(rule.index); break;
    case RuleTime::AnyTime: script.watched.push_back(rule.index); break;
    case RuleTime::Triggered:
        if (rule.geometric || rule.declared) script.watched.push_back(rule.index);
        break;
    }
}

}  // namespace
}  // namespace lonestar::special

std::shared_ptr<const lonestar::Script> lonestar::compileScript(Setup& setup) {
    const Scenario& scenario = *setup.scenario;
    const bool events = scenario.surprises.events;
    if (scenario.specialRules.empty() && scenario.victories.empty() && scenario.options.empty() && !events)
        return nullptr;
    const auto script = std::make_shared<Script>();
    special::ClauseCompiler compiler(setup);
    for (int index = 0; index < std::ssize(scenario.specialRules); ++index) {
        script->rules.push_back(special::compileRule(compiler, scenario.specialRules[index], index));
    }
    special::requireFew(scenario.victories, KeyPath("victory"));
    for (int index = 0; index < std::ssize(scenario.victories); ++index) {
        special::compileVictory(compiler, *script, scenario.victories[index], index);
    }
    const special::ChainCheck check(*script);
    special::markWhatIsRead(*script);
    for (const special::Rule& rule : script->rules) {
        if (rule.inForce) special::schedule(*script, rule, setup);
    }
    script->leads = special::findLeads(*script);
    script->secretFigures = special::findSecretFigures(*script, setup.start);
    if (events) special::compileCards(compiler, *script, setup);
    return script;
}
