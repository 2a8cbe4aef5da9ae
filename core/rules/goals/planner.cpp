#include "core/rules/goals/planner.h"

#include <algorithm>
#include <span>

#include "core/rules/common/plans.h"
#include "core/rules/special/conditions.h"
#include "core/rules/special/figure_effects.h"

namespace lonestar::goals {
namespace {

using special::setOf;
using Conditions = std::span<const special::Condition>;

/// Rules may lead to each other in very many ways, and a turn must not hang.
constexpr int mostRulesTried = 400;
const FigureSet anybody = FigureSet().set();

int sizeOf(const FigureSet& figures) { return static_cast<int>(figures.count()); }

/// Whether a figure who has come to pass it always will.
bool isForGood(ConditionKind kind) {
    using enum ConditionKind;
    return kind == Dead || kind == Wounded || kind == Fled || kind == Out;
}

/// How many of the conditions, from the first, are about the same figures: "has fled, and is carrying the gold".
std::size_t chainLength(Conditions conditions) {
    std::size_t length = 1;
    for (; length < conditions.size(); ++length) {
        const special::Condition& last = conditions[length - 1];
        const special::Condition& next = conditions[length];
        const bool narrows = next.counts && next.who.them && next.kind != ConditionKind::Roll && next.span.least > 0;
        if (!narrows || last.span.least > 1 || last.entry->all || next.entry->all) break;
    }
    return length;
}

class Planner {
public:
    Planner(Table& table, FigureId figure)
        : table_(table), state_(table.state), script_(*table.setup.script), leads_(*script_.leads) {
        const SideId side = state_[figure].side;
        for (FigureId id = 0; id < state_.count(); ++id) {
            const FigureState& other = state_[id];
            inPlay_[id] = other.inGame();
            ours_[id] = other.side == side;
            foes_[id] = state_.enemies[side][other.side];
            targets_[id] = state_.isEnemy(figure, id);
            comrades_[id] = isComrade(state_, figure, id) && inPlay_[id];
            ready_[id] = other.alert() && (comrades_[id] || planOf(table, id) != nullptr);
        }
    }

    Course towards(const special::Aim& aim) {
        const FigureSet& subjects = aim.winner->them ? ours_ : anybody;
        return aim.rule != nullptr ? toFire(*aim.rule, subjects) : toMeet(*aim.conditions, {}, subjects);
    }

    bool halfLost() const { return 2 * sizeOf(ours_ & inPlay_) <= sizeOf(ours_); }

private:
    special::Subjects listed(const FigureSet& figures) const { return special::subjectsIn(figures, state_); }
    FigureSet namedBy(const special::Group& group) const { return setOf(special::membersOf(group, state_, {})); }

    /// `subjects`: the conditions are of use only if they end by finding one of these.
    Course toMeet(Conditions conditions, FigureSet them, const FigureSet& subjects) {
        Course course;
        while (!conditions.empty() && !course.lost) {
            const special::Condition& head = conditions.front();
            std::size_t length = 1;
            if (head.kind == ConditionKind::Roll) {
                course.waits = true;
            } else if (!head.counts) {
                course.add(toMeetForNobody(head));
            } else if (head.span.least <= 0) {
                course.add(toKeepWithin(head, them));
            } else {
                length = chainLength(conditions);
                const bool last = std::ranges::none_of(conditions.subspan(length), [](const special::Condition& next) {
                    return next.counts && !next.who.them;
                });
                course.add(toMeetChain(conditions.first(length), them, last ? subjects : anybody));
            }
            conditions = conditions.subspan(length);
        }
        return course;
    }

    Course toMeetForNobody(const special::Condition& condition) {
        special::Subjects them;
        if (special::holds(condition, table_, them)) return {};
        if (condition.entry->not_ || condition.kind == ConditionKind::Declared) return {.lost = true};
        if (condition.kind == ConditionKind::Happened) return toFire(script_.rules[condition.rule], anybody).asStep();
        return {.lost = condition.kind == ConditionKind::Round && state_.round > condition.span.most, .waits = true};
    }

    /// A condition with only a `most`.
    Course toKeepWithin(const special::Condition& condition, FigureSet& them) {
        special::Subjects found = listed(them);
        const bool holds = special::holds(condition, table_, found);
        them = setOf(holds ? found : special::passing(condition, table_, found));
        if (holds) return {};
        const bool negated = condition.entry->not_;
        if (isForGood(condition.kind) && !negated) return {.lost = true};
        const bool casualties = negated ? isForGood(condition.kind) : condition.kind == ConditionKind::Standing;
        return {.lost = casualties && (them & foes_).none(), .fights = casualties, .waits = true};
    }

    /// Those who do not pass it, but might yet.
    FigureSet mayYetPass(const special::Condition& condition, const FigureSet& them) const {
        using enum ConditionKind;
        if (condition.kind == Declared || (condition.entry->not_ && isForGood(condition.kind))) return {};
        if (condition.entry->not_) return inPlay_;
        switch (condition.kind) {
        case Dead:
        case Wounded: return inPlay_ & foes_;
        case At:
        case Carrying: return inPlay_ & ~foes_;
        case Within:
        case Nearest:
        case Sees: {
            const FigureSet others = namedBy(condition.of) | (condition.of.them ? them : FigureSet());
            return condition.of.enemies || (others & comrades_).any() ? inPlay_ : comrades_;
        }
        default: return inPlay_;
        }
    }

    /// Leaves in `them` the figures that pass the whole chain or, failing that, those that might.
    Course toMeetChain(Conditions chain, FigureSet& them, const FigureSet& subjects) {
        const FigureSet before = them;
        const FigureSet tested = setOf(special::candidatesOf(chain.front(), state_, listed(before)));
        const int needed = chain.back().entry->all ? sizeOf(tested) : chain.back().span.least;
        them = tested & subjects;
        boost::container::small_vector<FigureSet, 4> passed;
        for (const special::Condition& link : chain) {
            if (them.none() && needed > 0) return {.lost = true};
            const special::Subjects found = special::passing(link, table_, listed(passed.empty() ? before : them));
            passed.push_back(setOf(found));
            them &= passed.back() | mayYetPass(link, before);
        }
        if (sizeOf(them) < needed) return {.lost = true};

        Course course;
        bool singledOut = chain.front().who.sides.none();
        // What they must have comes first, then where they must be, and leaving comes last.
        for (const int stage : {0, 1, 2}) {
            for (std::size_t index = 0; index < chain.size(); ++index) {
                const special::Condition& link = chain[index];
                if (stageOf(link) != stage) continue;
                const FigureSet done = passed[index] & them;
                const bool met = sizeOf(done) >= needed;
                if (stage == 1) {
                    course.add(toPost(link, before, {.doers = them, .done = done, .needed = needed}));
                } else if (!met) {
                    course.add(toPass(link, them & ~done, needed - sizeOf(done), singledOut));
                }
                if (met) them = done;
                singledOut = singledOut || link.kind == ConditionKind::Carrying;
            }
        }
        return course;
    }

    static int stageOf(const special::Condition& link) {
        if (link.entry->not_) return 0;
        if (special::isGeometric(link.kind)) return 1;
        return isForGood(link.kind) ? 2 : 0;
    }

    Course toPass(const special::Condition& link, const FigureSet& figures, int needed, bool singledOut) {
        using enum ConditionKind;
        if (link.entry->not_) return {.waits = true};
        if (link.kind == Carrying) {
            return toCause(leads_.gifts, figures, [&](const special::Effect& gift) { return gift.index == link.item; })
                .asStep();
        }
        if (!isForGood(link.kind)) return {.waits = true};
        const FigureSet friends = figures & ~foes_;
        if (sizeOf(friends) >= needed) return toLeave(friends, needed);
        const FigureSet quarry = figures & targets_;
        if (!singledOut || link.kind == Fled || quarry.none()) return {.fights = true};
        return {.first = {{.why = Purpose::Hunt,
                           .others = quarry,
                           .doers = comrades_,
                           .needed = sizeOf(comrades_),
                           .last = true,
                           .wins = true}}};
    }

    Course toPost(const special::Condition& link, const FigureSet& them, Errand post) {
        post.place = link.place;
        if (link.kind != ConditionKind::At) {
            post.why = Purpose::Approach;
            post.within = link.entry->inches.value_or(0);
            // "Them" may be the fallen, such as a man who has dropped the loot.
            post.others = namedBy(link.of) & inPlay_;
            if (link.of.them) post.others |= them;
            if (link.of.enemies) post.others |= targets_;
            if ((post.doers & comrades_).none()) {
                // "The prisoner is near one of ours" is brought about from our end.
                const FigureSet ours = link.of.enemies ? comrades_ : post.others & comrades_;
                const bool met = sizeOf(post.done) >= post.needed;
                post = {post.why, none, met ? post.done : post.doers & ~post.done, post.within, ours};
                if (met && ours.any()) post.done.set(nearestOf(state_, ours, state_[listed(post.others).front()].at));
            }
            post.doers &= ~post.others;
            if (post.doers.none()) return {.waits = true};
            if (post.others.none()) return {.lost = true};
        }
        Course course = toRouse(post.doers & ~post.done, post.needed - sizeOf(post.done));
        course.posts.push_back(post);
        return course;
    }

    /// By the scenario's own way out if it has one, and otherwise by any edge.
    Course toLeave(const FigureSet& figures, int needed) {
        Course course = toCause(leads_.exits, figures, [](const special::Effect&) { return true; });
        if (course.lost) {
            course = toRouse(figures, needed);
            course.exits.push_back({.doers = figures});
        } else {
            course.exits.insert(course.exits.end(), course.posts.begin(), course.posts.end());
            course.posts.clear();
            // A boat that is yet to come is waited for on the beach.
            course.waits = false;
        }
        for (Errand& exit : course.exits) {
            exit.why = Purpose::Escape;
            exit.needed = std::max(exit.needed, needed);
        }
        return course;
    }

    /// Frees, wakes or wins over one of the figures, if too few of them can go anywhere.
    Course toRouse(const FigureSet& figures, int needed) {
        if (sizeOf(figures & ready_) >= needed) return {};
        Course best{.lost = true};
        for (const FigureId id : listed(figures & ~ready_)) {
            const auto rouses = [&](const special::Effect& effect) {
                using enum EffectKind;
                const bool frees = effect.kind == Wake || effect.kind == Release || effect.kind == Arrive;
                return frees != state_[id].alert() && special::touches(effect, table_.setup, state_, id);
            };
            best.keepBetter(table_, toCause(leads_.rousings, FigureSet().set(id), rouses));
        }
        return best.asStep();
    }

    /// The best way to have one of these effects done to one of the figures.
    template <class Suits>
    Course toCause(const std::vector<special::Cause>& causes, const FigureSet& figures, const Suits& suits) {
        Course best{.lost = true};
        for (const special::Cause& cause : causes) {
            if (!suits(*cause.effect)) continue;
            const special::Group& who = cause.effect->who;
            const bool named = (namedBy(who) & figures).any();
            if (named || who.them) best.keepBetter(table_, toFire(*cause.rule, named ? anybody : figures));
        }
        return best;
    }

    Course toFire(const special::Rule& rule, const FigureSet& subjects) {
        if (rule.inForce && rule.memory(state_).dueRound) return {.waits = true};
        if (rule.spent(state_) || rule.entry->when == RuleTime::Start || trying_[rule.index] ||
            ++tried_ > mostRulesTried) {
            return {.lost = true};
        }
        trying_.set(rule.index);
        const bool triggered = rule.entry->when == RuleTime::Triggered;
        Course course = toMeet(rule.conditions, triggered ? anybody : FigureSet(), subjects);
        if (triggered && !course.lost) {
            const bool findsItsOwn = std::ranges::any_of(rule.conditions, &special::Condition::counts);
            course.add(toCause(leads_.triggers[rule.index], findsItsOwn ? anybody : subjects,
                               [](const special::Effect&) { return true; }));
        }
        trying_.reset(rule.index);
        return course;
    }

    Table& table_;
    const State& state_;
    const Script& script_;
    const special::Leads& leads_;
    FigureSet inPlay_;
    FigureSet ours_;
    FigureSet foes_;
    FigureSet targets_;   ///< The foes that can be attacked now.
    FigureSet comrades_;  ///< Those in play who will take up an errand.
    FigureSet ready_;     ///< Those who can set off now: comrades, and others with a plan.
    std::bitset<special::maxRules> trying_;
    int tried_ = 0;
};

}  // namespace

bool isFor(const special::Aim& aim, const State& state, SideId side) {
    return aim.winner->them || aim.winner->sides[side] || special::sidesOf(*aim.winner, state, {})[side];
}

Errands errandsOf(Table& table, FigureId figure) {
    const SideId side = table.state[figure].side;
    if (!hasGoals(table.setup, table.state, side)) return {};
    Planner planner(table, figure);
    Course best{.lost = true};
    Grade grade = Grade::Win;
    for (const special::Aim& aim : table.setup.script->leads->aims) {
        if (!isFor(aim, table.state, side)) continue;
        // It settles for a marginal win when the full one is gone, or is only a fight and the fight is going badly.
        if (aim.grade != grade && !best.lost && (!best.current().empty() || !planner.halfLost())) break;
        grade = aim.grade;
        if (aim.sends || best.lost) best.keepBetter(table, planner.towards(aim));
    }
    return best.current();
}

}  // namespace lonestar::goals
