#include "core/rules/common/rule_set.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/wounds.h"
#include "core/rules/common/initiative.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/segments/counters.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/flight.h"
#include "core/rules/segments/intentions.h"
#include "core/rules/segments/movement.h"
#include "core/rules/segments/segment.h"

namespace lonestar::segments {
namespace {

bool needsMark(const FigureState& man) {
    const Intention intention = intentionOf(man);
    return intention == Intention::Fire || intention == Intention::Aim || intention == Intention::FireAndMove ||
           followsMark(man);
}

bool ordersFit(const State& state, FigureId id) {
    constexpr int farthest = 10'000'000;
    constexpr int longestWait = 100;
    const FigureFields& man = fields(state[id]);
    const auto within = [](int value, int most) { return value >= 0 && value <= most; };
    return (man.number == noCounter || within(man.number, segmentsInMove)) &&
           (man.mark == nobody || within(man.mark, state.count() - 1)) && within(man.gun, maxWeapons - 1) &&
           within(man.hundredthsLeft, farthest) && within(man.hundredthsUntold, farthest) &&
           within(man.aimed, mostHalfMoves) && within(man.aimSpoiltIn, segmentsInMove + 1) &&
           within(man.indisposed, longestWait) && within(man.reacting, longestWait) && man.mark != id &&
           (man.mark != nobody || !needsMark(state[id]));
}

/// The first of the player's figures, unless one of them is that already.
void choosePersonalFigure(std::vector<FigureState>& men) {
    for (FigureState& man : men) {
        if (man.control != Control::Human) fields(man).personal = false;
    }
    const auto first = std::ranges::find(men, Control::Human, &FigureState::control);
    if (first != men.end() && std::ranges::none_of(men, [](const FigureState& man) { return fields(man).personal; }))
        fields(*first).personal = true;
}

class SegmentRules final : public Rules {
public:
    SegmentRules(const Setup& setup, RuleData& data) : tables(setup, data), setup_(setup) {}

    const Tables tables;

    void beginRound(Table& table) const override {
        State& state = table.state;
        lone_star::beginRound(table, tables.star);
        fields(state).segment = 0;
        // The scenario's set-up rules may have given the player another side.
        if (state.round == 1) choosePersonalFigure(state.figures);
        for (FigureId id = 0; id < state.count(); ++id) {
            FigureState& man = state[id];
            fields(man).number = noCounter;
            fields(man).aimSpoiltIn = 0;
            man.mounted = false;
            fields(man).fought = fields(man).firing = false;
            if (man.engaged == nobody) fields(man).won = false;
            // A special rule may have woken him before the first move.
            const bool slept = man.asleep || (state.round == 1 && setup_.start[id].asleep);
            if (slept) fields(man).reacting = tables.reactionMoves;
            if (!man.alert()) {
                dropRoute(man);
                intend(man, Intention::Wait);
            } else if (compel(table, id)) {
                keepOwnNumber(table, id);
                spendTurn(state, id);
            }
        }
        // The player decides before he hears what the others mean to do. Bystanders come last.
        orderBy(state, [&](FigureId id) { return static_cast<int>(state[id].control); });
    }

    bool roundOver(const State& state) const override { return fields(state).segment > segmentsInMove; }

    FigureId actor(const State& state) const override {
        return fields(state).segment == 0 ? nextInOrder(state) : nobody;
    }

    void step(Table& table) const override {
        const int segment = fields(table.state).segment;
        if (const FigureId figure = actor(table.state); figure != nobody) return declareFor(table, figure);
        if (segment == 0) {
            dealCounters(table);
        } else {
            playSegment(table, segment);
        }
        if (segment == segmentsInMove) finishMove(table);
        fields(table.state).segment = segment + 1;
    }

    void afterStep(Table& table) const override {
        if (setup_.nerve) haltRunaways(table);
    }

    std::vector<Chance> odds(const OddsQuery& query) const override { return chancesFor(query); }

    RangeBands rangeBands() const override { return {tables.star.acc.limits()}; }

    void wound(Table& table, FigureId figure, int area, int boxes) const override {
        const int before = table.state[figure].boxes();
        bullets_and_boots::woundAnywhere(table, tables.harm, figure, nobody, HarmSource::Special, boxes, area);
        indispose(table, figure, table.state[figure].boxes() - before);
    }

    void settle(const State& before, State& after) const override {
        for (FigureState& man : after.figures) man.mounted = false;
        bullets_and_boots::settleWounds(setup_, before, after);
        for (FigureId id = 0; id < after.count(); ++id) {
            FigureState& man = after[id];
            const bool placeUnknown = after.onMap && !before.onMap && !man.goal;
            const bool stricken = fields(man).indisposed > fields(before[id]).indisposed;
            const bool stopped =
                stricken || fields(man).reacting > fields(before[id]).reacting || man.engaged != nobody;
            if (man.at != before[id].at || after.onMap != before.onMap) forgetRanges(after, id);
            if (!man.active() || placeUnknown || stopped) dropRoute(man);
            noteStance(man, before[id].down);
            if (stricken && fields(after).segment > 0) intend(man, Intention::Recover);
            // A man who is given another counter after a '0' has his move after all.
            const bool renumbered = fields(after).segment > 0 && numberOf(man) != numberOf(before[id]);
            if (renumbered && (numberOf(before[id]) == 0 || numberOf(man) == 0)) man.acted = numberOf(man) == 0;
        }
    }

    Fault violation(const State& state) const override {
        if (fields(state).segment < 0 || fields(state).segment > segmentsInMove + 1)
            return Sentence{"no-such-segment", "There is no such segment."};
        for (FigureId id = 0; id < state.count(); ++id) {
            const FigureState& man = state[id];
            const std::string& label = setup_[id].label;
            if (man.active() && bullets_and_boots::deathFrom(man.wounds, setup_[id]) != bullets_and_boots::Death::No)
                return Sentence{"mortal-wounds", "%1 has mortal wounds.", label};
            if (man.engaged != nobody && (!man.active() || !state[man.engaged].active()))
                return Sentence{"melee-with-nobody", "%1 is in a melee with nobody.", label};
            if (!ordersFit(state, id)) return Sentence{"impossible-orders", "%1 has impossible orders.", label};
        }
        return {};
    }

private:
    static void declareFor(Table& table, FigureId figure) {
        table.beginTurn(figure);
        if (compel(table, figure)) {
            keepOwnNumber(table, figure);
            reportIntention(table, figure, routeOf(table.state[figure]) != Route::None);
        } else if (table.state[figure].runaway()) {
            declareFlight(table, figure);
        } else if (playerDecides(table, figure)) {
            declareForPlayer(table, figure);
        } else {
            declareAutomatically(table, figure);
        }
        table.endTurn(figure);
    }

    const Setup& setup_;
};

std::shared_ptr<const Rules> prepare(Setup& setup, RuleData& data) {
    auto rules = std::make_shared<const SegmentRules>(setup, data);
    fields.addTo(setup.start);
    std::vector<FigureState>& men = setup.start.figures;
    // Hone gives paces for men on foot only.
    setup.start.horses.clear();
    for (FigureState& man : men) man.mounted = false;
    choosePersonalFigure(men);
    return rules;
}

}  // namespace

const Tables& tablesOf(const Setup& setup) { return static_cast<const SegmentRules&>(*setup.rules).tables; }

const RuleSet& ruleSet() {
    static const RuleSet set{
        .id = "segments",
        .name = "Hone’s segments",
        .family = "western",
        .tables = {"lone-star", "lone-star-acc", "western", "bullets-and-boots", "segments", "nerve"},
        .prepare = prepare};
    return set;
}

}  // namespace lonestar::segments
