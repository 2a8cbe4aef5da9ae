#include "core/rules/special/effects.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "core/model/keyword.h"
#include "core/rules/common/consequences.h"
#include "core/rules/common/kit.h"
#include "core/rules/common/placement.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/conditions.h"
#include "core/rules/special/figure_effects.h"
#include "core/rules/special/smoking_out.h"
#include "core/rules/special/timed_effects.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

/// As much of a straight run as stays on the table.
double inchesToEdge(Point from, Point way, double inches, Point tableSize) {
    const Point end = clampedToTable(from + way * inches, tableSize) - from;
    if (std::abs(way.x) > 1e-6) inches = std::min(inches, end.x / way.x);
    if (std::abs(way.y) > 1e-6) inches = std::min(inches, end.y / way.y);
    return std::max(inches, 0.0);
}

constexpr int clockHours = 12;

Point towardsHour(int hour) {
    const double angle = hour * 2 * std::numbers::pi / clockHours;
    return {std::sin(angle), -std::cos(angle)};
}

/// One carrying out of a rule's effects.
class Firing {
public:
    Firing(const Script& script, const Rule& rule, Table& table, const Subjects& them)
        : script_(script), rule_(rule), table_(table), state_(table.state), them_(them), secret_(rule.entry->secret) {}

    void apply(const Effect& effect) {
        using enum EffectKind;
        if (effect.on && !effect.on->contains(result_)) return;
        effect_ = &effect;
        const EffectEntry& entry = *effect.entry;
        switch (effect.kind) {
        case Say: say(); break;
        case Roll: result_ = roll(RollUse::Result, roller()); break;
        case Choose: result_ = choose(); break;
        case Trigger: trigger(script_.rules[effect.index]); break;
        case Hostile:
        case Peace: changeHostility(); break;
        case Visibility:
        case Movement: {
            const double before = changeTable(table_, entry);
            report({});
            startWearingOff({.before = before});
            break;
        }
        case End: end(entry.grade.value_or(Grade::Tie)); break;
        default: changeFigures(); break;
        }
    }

private:
    /// A rule that fires for several figures in a round gets other dice for each.
    FigureId roller() const { return them_.empty() ? nobody : them_.front(); }

    int effectIndex() const { return static_cast<int>(effect_ - rule_.effects.data()); }

    int roll(RollUse use, FigureId figure) {
        const bool secret = secret_ || script_.keepsBack(state_, figure);
        return rollDice(effect_->dice, rule_, table_, secret, {.use = use, .figure = figure});
    }

    /// The rule is about to do something that the player can see.
    void comeOut() {
        if (std::exchange(secret_, false)) table_.report(RuleFired{rule_.index});
    }

    Subjects known(const Subjects& figures) const {
        return subjectsWhere(figures, [&](FigureId id) { return !script_.keepsBack(state_, id); });
    }

    /// What befalls only figures that are still a secret is not reported.
    void report(EffectDone done, const Subjects& figures = {}) {
        if (!table_.listening()) return;
        const Subjects told = known(figures);
        if (told.empty() && !figures.empty()) return;
        comeOut();
        done.rule = rule_.index;
        done.effect = effectIndex();
        done.lastRound = lastRound();
        done.figures.assign(told.begin(), told.end());
        table_.report(done);
    }

    void say() {
        const bool namesSide = effect_->entry->text.find("{side}") != std::string::npos;
        // A reminder is meant to be read, even if it is the first word of a figure.
        if (!table_.listening()) return;
        comeOut();
        const Subjects told = known(them_).empty() ? them_ : known(them_);
        table_.report(EffectDone{.rule = rule_.index,
                                 .effect = effectIndex(),
                                 .figures = {told.begin(), told.end()},
                                 .sides = namesSide ? sidesOf({.them = true}, state_, told) : SideSet()});
    }

    /// 0 for an effect that does not wear off. The round that is only beginning counts as one of its rounds.
    int lastRound() const {
        const std::optional<int> rounds = effect_->entry->rounds;
        const bool beginning = rule_.entry->when == RuleTime::RoundStart && !rule_.wait;
        return rounds ? state_.round + *rounds - (beginning ? 1 : 0) : 0;
    }

    void startWearingOff(TimedEffect timed) {
        if (!effect_->entry->rounds) return;
        timed.rule = rule_.index;
        timed.effect = effectIndex();
        timed.lastRound = lastRound();
        state_.memory.timed.push_back(timed);
    }

    int lot(std::size_t count, FigureId figure) {
        return count == 1 ? 0 : table_.draw({rule_.purpose, static_cast<int>(count)}, figure) - 1;
    }

    /// No figure is picked twice by one firing.
    Subjects targets() {
        const std::optional<int> pick = effect_->entry->pick;
        const auto touched = [&](FigureId id) {
            return touches(*effect_, table_.setup, state_, id) && (!pick || !picked_[id]);
        };
        Subjects figures = subjectsWhere(membersOf(effect_->who, state_, them_), touched);
        if (!pick) return figures;
        while (std::ssize(figures) > *pick) figures.erase(figures.begin() + lot(figures.size(), roller()));
        picked_ |= setOf(figures);
        return figures;
    }

    /// The player chooses for his own figures; for the others a hidden die does.
    int choose() {
        const std::vector<std::string>& choices = effect_->entry->choices;
        const Subjects who = membersOf(effect_->who, state_, them_);
        const auto own = std::ranges::find(who, Control::Human, [&](FigureId id) { return state_[id].control; });
        const int drawn = lot(choices.size(), roller());
        if (!table_.playerPresent() || (!who.empty() && own == who.end())) return drawn + 1;
        comeOut();
        const Answer answer = table_.ask([&] {
            Question question{.kind = std::string(choiceQuestion),
                              .figure = who.empty() ? nobody : *own,
                              .subject = std::to_string(rule_.index) + '.' + std::to_string(effectIndex())};
            for (const std::string& choice : choices) question.options.push_back({fold(choice)});
            question.preset.verb = question.options[drawn].verb;
            return question;
        });
        return findKeyword(answer.verb, choices) + 1;
    }

    void trigger(const Rule& rule) {
        const Subjects them = targets();
        if (rule.spent(state_) || (them.empty() && !effect_->entry->who.empty())) return;
        if (tryRule(script_, rule, table_, them, Asking::Everything) || !rule.declared) return;
        // A declaration may still be made in the next round. Those that it is waiting on keep their buttons.
        RuleMemory& memory = rule.memory(state_);
        if (memory.openUntil < state_.round) memory.subjects.reset();
        memory.openUntil = state_.round + 1;
        memory.subjects |= setOf(them);
    }

    bool areSecret(const SideSet& sides) const {
        const Subjects figures = membersOf({.sides = sides}, state_, {});
        return !figures.empty() && known(figures).empty();
    }

    void changeHostility() {
        const SideSet sides = sidesOf(effect_->who, state_, them_);
        const SideSet others = sidesOf(effect_->to, state_, them_);
        const bool hostile = effect_->kind == EffectKind::Hostile;
        bool news = false;
        for (std::size_t side = 0; side < state_.enemies.size(); ++side) {
            for (std::size_t other = 0; sides[side] && other < state_.enemies.size(); ++other) {
                if (other == side || !others[other]) continue;
                news = news || state_.enemies[side][other] != hostile;
                state_.enemies[side][other] = state_.enemies[other][side] = hostile;
            }
        }
        if (!hostile) followPeace(state_, sides, others);
        if (news && !areSecret(sides) && !areSecret(others)) report({.sides = sides, .toSides = others});
    }

    void end(Grade grade) {
        comeOut();
        const SideSet winners = grade == Grade::Tie ? SideSet() : sidesOf(effect_->who, state_, them_);
        const int cause = static_cast<int>(table_.setup.scenario->victories.size()) + rule_.index;
        state_.outcome = Outcome{winners.any() ? grade : Grade::Tie, winners, cause};
    }

    void changeFigures() {
        Subjects figures = targets();
        const SideSet toSides = sidesOf(effect_->to, state_, them_);
        if (effect_->kind != EffectKind::Spend && !known(figures).empty()) comeOut();
        switch (effect_->kind) {
        case EffectKind::Run:
        case EffectKind::RunBack:
            for (const FigureId id : figures) run(id);
            return;
        case EffectKind::Unhorse:
            for (const FigureId id : figures) unhorse(id);
            return;
        case EffectKind::Wound:
            for (const FigureId id : figures) wound(id);
            return;
        case EffectKind::Spend: return spend(figures);
        case EffectKind::Arrive: return arrive(figures);
        case EffectKind::Bolt: return figures.empty() ? void() : bolt(figures.front());
        case EffectKind::SmokeOut: return figures.empty() ? void() : smokeOut(figures.front());
        case EffectKind::Unload:
        case EffectKind::Reload:
            for (const FigureId id : figures) {
                report({.weapon = gunFor(effect_->kind, table_.setup, state_, id)}, {id});
                changeFigure(*effect_, table_, id, toSides);
            }
            return;
        case EffectKind::Give: figures.resize(std::min<std::size_t>(figures.size(), 1)); break;
        case EffectKind::Expose:
            figures = subjectsWhere(figures, [&](FigureId id) { return (state_[id].safeFrom & toSides).any(); });
            break;
        default: break;
        }
        if (!figures.empty()) report({.toSides = toSides}, figures);
        for (const FigureId id : figures) changeFigure(*effect_, table_, id, toSides);
        if (!figures.empty()) startWearingOff({.figures = setOf(figures), .told = !known(figures).empty()});
    }

    void arrive(const Subjects& figures) {
        // No briefing has shown where these come on.
        const auto unforeseen = [&](FigureId id) {
            return rule_.entry->secret || table_.setup[id].stranger != nullptr;
        };
        EffectDone done;
        for (const FigureId id : figures) changeFigure(*effect_, table_, id, {});
        for (const FigureId id : subjectsWhere(figures, unforeseen)) done.spots.push_back(state_[id].at);
        if (!figures.empty()) report(done, figures);
    }

    void bolt(FigureId near) {
        const EffectDone done = scatter(near);
        const int horse = horseNear(state_, state_[near].at, std::numeric_limits<double>::max());
        if (horse == none) return;
        report(done, {near});
        Point& at = state_.horses[horse];
        at = placeForHorse(*table_.setup.terrain, at + towardsHour(done.hour) * done.inches);
    }

    void smokeOut(FigureId inside) {
        const int building = buildingAround(table_.setup, state_[inside]);
        report({.building = building});
        const FigureList figures = whoIsInside(table_, building);
        if (!figures.empty()) report({.building = building}, Subjects(figures.begin(), figures.end()));
        for (const FigureId id : figures) putAt(table_, id, {.at = outsideDoor(table_.setup, building, state_[id].at)});
    }

    /// The first of them who has one left gives it up.
    void spend(const Subjects& figures) {
        const std::string wanted = fold(effect_->entry->weapon);
        for (const FigureId id : figures) {
            const std::vector<Weapon>& weapons = table_.setup[id].weapons;
            for (int slot = 0; slot < std::ssize(weapons); ++slot) {
                Ammo& ammo = state_[id].ammo[slot];
                const bool named =
                    fold(weapons[slot].name) == wanted || fold(table_.setup.weaponKind(id, slot).id) == wanted;
                if (ammo == Ammo{} || !named) continue;
                --(ammo.spare > 0 ? ammo.spare : ammo.loaded);
                return report({}, {id});
            }
        }
    }

    EffectDone scatter(FigureId id) {
        const int inches = roll(RollUse::Distance, id);
        const int hour = table_.draw({rule_.purpose, clockHours}, id);
        return {.inches = static_cast<double>(std::max(inches, 0)), .hour = hour};
    }

    void run(FigureId id) {
        const bool back = effect_->kind == EffectKind::RunBack;
        EffectDone done = back ? EffectDone{.inches = effect_->entry->inches.value_or(0)} : scatter(id);
        if (!state_[id].active()) return;
        const Point way = back ? state_[id].facing * -1 : towardsHour(done.hour);
        if (!state_.onMap) report(done, {id});
        if (state_[id].engaged != nobody) disengage(state_, id);
        const Point from = state_[id].at;
        const Point goal = from + way * inchesToEdge(from, way, done.inches, table_.setup.tableSize);
        const Move move{
            .heading = Heading::ToPoint, .inches = done.inches, .point = goal, .quiet = true, .leaps = true};
        // Only the map knows how far he really gets.
        done.inches = table_.move(id, move).inches;
        if (state_.onMap) report(done, {id});
        forgetMarkRanges(state_);
    }

    void unhorse(FigureId id) {
        const EffectDone done = scatter(id);
        FigureState& rider = state_[id];
        if (!rider.mounted) return;
        report(done, {id});
        rider.mounted = false;
        rider.down = true;
        state_.horses.push_back(placeForHorse(*table_.setup.terrain, rider.at + towardsHour(done.hour) * done.inches));
    }

    void wound(FigureId id) {
        const std::vector<int>& areas = effect_->areas;
        const int area = areas.empty() ? none : areas[lot(areas.size(), id)];
        if (state_[id].active()) table_.setup.rules->wound(table_, id, area, effect_->entry->amount.value_or(1));
    }

    const Script& script_;
    const Rule& rule_;
    Table& table_;
    State& state_;
    const Subjects& them_;
    bool secret_;  ///< Nothing of the rule has shown yet.
    const Effect* effect_ = nullptr;
    int result_ = INT_MIN;
    FigureSet picked_;
};

/// Keeps in `them` those for whom a repeating rule is news. Returns whether it should fire.
bool isNews(const Rule& rule, State& state, Subjects& them) {
    if (!rule.keepsDone) return true;
    RuleMemory& memory = rule.memory(state);
    const bool held = std::exchange(memory.holding, true);
    if (them.empty()) return !held;
    const Subjects fresh = subjectsWhere(them, [&](FigureId id) { return !memory.done[id]; });
    if (rule.entry->repeat == RuleRepeat::Always) memory.done.reset();
    memory.done |= setOf(them);
    them = fresh;
    return !them.empty();
}

void rearm(const Rule& rule, State& state) {
    RuleMemory& memory = rule.memory(state);
    if (rule.entry->repeat == RuleRepeat::Always && std::exchange(memory.holding, false)) memory.done.reset();
}

}  // namespace

void applyEffects(const Script& script, const Rule& rule, Table& table, const Subjects& them) {
    Firing firing(script, rule, table, them);
    for (const Effect& effect : rule.effects) {
        if (!table.state.outcome) firing.apply(effect);
    }
}

void carryOut(const Script& script, const Rule& rule, Table& table, const Subjects& them) {
    rule.memory(table.state).happened = true;
    if (!rule.entry->secret) table.report(RuleFired{rule.index});
    applyEffects(script, rule, table, them);
}

void useUpFacts(const Rule& rule, Table& table) {
    State& state = table.state;
    for (const Condition& condition : rule.conditions) {
        if (condition.fact == none || condition.lasting) continue;
        const Subjects said = subjectsIn(std::exchange(state.memory.facts[condition.fact].figures, {}), state);
        for (const FigureId id : said) noteWhereabouts(condition, table.setup, table.state, id);
        if (!said.empty()) rearm(rule, state);
    }
}

bool tryRule(const Script& script, const Rule& rule, Table& table, Subjects them, Asking asking) {
    State& state = table.state;
    if (!conditionsHold(rule.conditions, &rule, table, them, asking)) {
        rearm(rule, state);
        return false;
    }
    if (!isNews(rule, state, them)) return false;
    // The player names figures one at a time.
    if (rule.entry->repeat != RuleRepeat::EachFigure) rule.memory(state).openUntil = 0;
    if (rule.entry->repeat == RuleRepeat::EachFigure && them.size() > 1) {
        // Each has his own dice and his own choice.
        for (const FigureId id : them) {
            if (!state.outcome) carryOut(script, rule, table, {id});
        }
    } else if (!rule.wait) {
        carryOut(script, rule, table, them);
    } else {
        const bool secret = rule.entry->secret;
        const int lastRound =
            state.round + std::max(rollDice(*rule.wait, rule, table, secret, {.use = RollUse::Wait}), 0);
        rule.memory(state).dueRound = lastRound;
        rule.memory(state).subjects = setOf(them);
        if (!secret) table.report(ClockStarted{rule.index, lastRound});
    }
    return true;
}

}  // namespace lonestar::special
