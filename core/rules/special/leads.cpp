#include "core/rules/special/leads.h"

#include <algorithm>

namespace lonestar::special {
namespace {

using RuleBits = std::bitset<maxRules>;

const Condition* placeNamedBy(const Rule& rule) {
    const auto found = std::ranges::find_if(rule.conditions, [](const Condition& condition) {
        return condition.kind == ConditionKind::At && asksForMore(condition);
    });
    return found == rule.conditions.end() ? nullptr : &*found;
}

/// Follows what a clock sets off at once, to the rules that hurt whoever is at a place.
void addHazards(Leads& leads, const Script& script, const Rule& clock, const Rule& from, RuleBits& seen) {
    for (const Effect& effect : from.effects) {
        if (effect.kind != EffectKind::Trigger || seen[effect.index]) continue;
        seen.set(effect.index);
        const Rule& next = script.rules[effect.index];
        if (!next.inForce || next.wait || next.entry->secret) continue;
        const bool hurts = std::ranges::any_of(next.effects, [](const Effect& each) {
            return each.who.them && (each.kind == EffectKind::Wound || each.kind == EffectKind::Kill);
        });
        if (const Condition* at = placeNamedBy(next); hurts && at != nullptr) {
            leads.hazards.push_back({&clock, at->place});
        }
        addHazards(leads, script, clock, next, seen);
    }
}

void addCause(Leads& leads, const Rule& rule, const Effect& effect) {
    const Cause cause{&rule, &effect};
    switch (effect.kind) {
    case EffectKind::Trigger: leads.triggers[effect.index].push_back(cause); break;
    case EffectKind::Give: leads.gifts.push_back(cause); break;
    case EffectKind::Withdraw:
        if (placeNamedBy(rule) != nullptr) leads.exits.push_back(cause);
        break;
    case EffectKind::Wake:
    case EffectKind::Release:
    case EffectKind::Arrive:
    case EffectKind::Control:
    case EffectKind::Join:
    case EffectKind::Plan: leads.rousings.push_back(cause); break;
    case EffectKind::End:
        if (rule.wait && rule.entry->briefed()) leads.finalClocks.push_back(&rule);
        if (const Grade grade = effect.entry->grade.value_or(Grade::Tie); grade != Grade::Tie) {
            leads.aims.push_back({&rule.conditions, &effect.who, &rule, grade});
        }
        break;
    default: break;
    }
}

void addTimeLimit(Leads& leads, const Script& script, const std::vector<Condition>& conditions) {
    if (conditions.size() != 1 || !asksForMore(conditions.front())) return;
    const Condition& only = conditions.front();
    if (only.kind == ConditionKind::Round) leads.lastRound = std::min(leads.lastRound, only.span.least);
    if (only.kind != ConditionKind::Happened) return;
    const Rule& rule = script.rules[only.rule];
    if (rule.wait && rule.entry->briefed()) leads.finalClocks.push_back(&rule);
}

/// Looks back from an aim, through the rules that it waits for, for anything that a figure could go and do.
class SendingCheck {
public:
    SendingCheck(const Script& script, const Leads& leads, const Aim& aim)
        : script_(script), leads_(leads), aim_(aim) {}

    bool run() { return aim_.rule != nullptr ? sends(*aim_.rule) : sends(*aim_.conditions); }

private:
    bool sends(const Rule& rule) {
        if (!rule.inForce || seen_[rule.index]) return false;
        seen_.set(rule.index);
        return sends(rule.conditions) ||
               std::ranges::any_of(leads_.triggers[rule.index], [&](const Cause& cause) { return sends(*cause.rule); });
    }

    bool sends(const std::vector<Condition>& conditions) {
        return std::ranges::any_of(conditions, [&](const Condition& condition) { return sends(condition); });
    }

    bool sends(const Condition& condition) {
        using enum ConditionKind;
        if (!asksForMore(condition)) return false;
        const Group& who = condition.who;
        const Group& winner = *aim_.winner;
        // Sides that are named apart from the winner's can only be fought.
        const bool others = !who.them && !who.yours && !winner.them && !winner.yours && winner.figures.none() &&
                            (who.sides & winner.sides).none();
        switch (condition.kind) {
        case Happened: return sends(script_.rules[condition.rule]);
        case Carrying:
        case Fled: return true;
        case Dead:
        case Wounded: return who.figures.any();
        case Out: return who.figures.any() || !others;
        default: return isGeometric(condition.kind);
        }
    }

    const Script& script_;
    const Leads& leads_;
    const Aim& aim_;
    RuleBits seen_;
};

}  // namespace

std::shared_ptr<const Leads> findLeads(const Script& script) {
    const auto leads = std::make_shared<Leads>();
    for (const Victory& victory : script.victories) {
        addTimeLimit(*leads, script, victory.conditions);
        if (victory.entry->grade == Grade::Tie) continue;
        leads->aims.push_back({&victory.conditions, &victory.winner, nullptr, victory.entry->grade});
    }
    leads->triggers.resize(script.rules.size());
    for (const Rule& rule : script.rules) {
        if (!rule.inForce || rule.entry->when == RuleTime::Setup) continue;
        for (const Effect& effect : rule.effects) addCause(*leads, rule, effect);
        RuleBits seen;
        if (rule.wait && !rule.entry->secret) addHazards(*leads, script, rule, rule, seen);
    }
    for (Aim& aim : leads->aims) {
        aim.sends = SendingCheck(script, *leads, aim).run();
        leads->sends = leads->sends || aim.sends;
    }
    std::ranges::stable_sort(leads->aims, {}, &Aim::grade);
    return leads;
}

}  // namespace lonestar::special
