#include "core/rules/common/rule_set.h"

#include <algorithm>

#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/bag.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/turns.h"
#include "core/rules/common/consequences.h"
#include "core/rules/nerve/breaking.h"

namespace lonestar::barsoom {
namespace {

class BarsoomRules final : public Rules {
public:
    BarsoomRules(const Setup& setup, RuleData& data) : tables(setup, data), setup_(setup) {}

    const Tables tables;

    void beginRound(Table& table) const override {
        for (SideId side = 0; side < std::ssize(table.setup.sides); ++side) appointLeaders(table, side);
        cleanUp(table);
    }

    FigureId actor(const State& state) const override { return decided(state) ? nobody : drawnFigure(state); }

    void step(Table& table) const override {
        State& state = table.state;
        skipIdleMarkers(tables, state);
        const int cursor = fields(state).cursor;
        const FigureId figure = drawnFigure(state);
        table.beginTurn(figure);
        if (state[figure].active()) {
            activate(table, figure);
        } else {
            table.pause(figure);
            rollForRecovery(table, figure);
        }
        if (state[figure].status == Status::Fled) appointLeaders(table, state[figure].side);
        table.endTurn(figure);
        // A correction may have drawn it already.
        if (fields(state).cursor == cursor) fields(state) = {.cursor = cursor + 1, .undrawn = true};
    }

    void afterStep(Table& table) const override {
        // A special rule or a surrender may have taken a big man away.
        for (SideId side = 0; (table.setup.script || table.setup.nerve) && side < std::ssize(table.state.enemies);
             ++side)
            appointLeaders(table, side);
        drawWaitingMarker(table);
    }

    void hideSecrets(State& state) const override {
        const auto drawn = std::min<std::ptrdiff_t>(fields(state).cursor + 1, std::ssize(state.drawOrder));
        std::sort(state.drawOrder.begin() + drawn, state.drawOrder.end());
    }

    std::vector<Chance> odds(const OddsQuery& query) const override { return chancesFor(query); }

    RangeBands rangeBands() const override { return {tables.acc.limits()}; }

    void wound(Table& table, FigureId figure, int /*area*/, int boxes) const override {
        hurt(table, {figure, nobody, HarmSource::Special, boxes});
    }

    void settle(const State& before, State& after) const override {
        FigureId favourite = nobody;
        for (FigureId id = 0; id < after.count(); ++id) {
            settleWounds(id, before[id], after[id]);
            after[id].engaged = nobody;  // Contact binds nobody here.
            if (fields(after[id]).bigMan && !fields(before[id]).bigMan) favourite = id;
        }
        for (SideId side = 0; side < std::ssize(after.enemies); ++side) appointLeaders(tables, after, side, favourite);
        settleBag(tables, before, after);
    }

    Fault violation(const State& state) const override {
        const auto isMarker = [&](int marker) { return marker >= endMarker && marker < state.count(); };
        const int cursor = fields(state).cursor;
        if (!std::ranges::all_of(state.drawOrder, isMarker) || cursor < 0 || cursor > std::ssize(state.drawOrder))
            return Sentence{"impossible-bag", "The bag of markers is impossible."};
        for (const FigureState& figure : state.figures) {
            const FigureFields& own = fields(figure);
            const auto [least, most] = std::minmax({own.points, own.gift, own.fame, own.carried});
            if (least < 0 || most > mostPoints)
                return Sentence{"impossible-points", "A figure's action points or Fame are impossible."};
        }
        return {};
    }

private:
    /// The markers that are left could not change what the clean-up will find, so they need not be drawn.
    bool decided(const State& state) const {
        const std::optional<Outcome> outcome = setup_.script ? std::nullopt : lastSideStanding(state);
        return outcome && std::ranges::none_of(state.figures, [&](const FigureState& figure) {
                   return figure.status == Status::Incapacitated && !outcome->winners[figure.side];
               });
    }

    static void flee(Table& table, FigureId figure) {
        if (!nerve::opensFlight(table, figure)) return;
        if (!table.state.onMap) table.referee().wayToEdge(figure);
        reportPoints(table, figure);
        if (travel(table, figure, {.heading = Heading::ToEdge}, pointsOf(table.state, figure)).arrived)
            table.putOut(figure, Status::Fled);
    }

    static void activate(Table& table, FigureId figure) {
        const State& state = table.state;

        if (state[figure].runaway()) return flee(table, figure);
        const bool acted = table.playerRuns(figure) ? playPlayersTurn(table, figure) : playAutomaticTurn(table, figure);
        if (!state[figure].active()) return;
        table.report(Rested{figure, pointsOf(state, figure), !acted, state[figure].control != Control::Human});
    }

    /// The last box ticked is exactly zero wounds, and a box cleared brings the figure back.
    void settleWounds(FigureId id, const FigureState& before, FigureState& after) const {
        const int boxes = tables[id].wounds;
        const bool wasOut = before.fallen();
        if (wasOut && after.status == before.status && after.wounds[0] < before.wounds[0])
            after.status = Status::Active;
        if (after.active() && wasOut) after.wounds[0] = std::min(after.wounds[0], boxes - 1);
        if (after.active() && after.wounds[0] >= boxes) after.status = Status::Incapacitated;
        if (!after.active()) fields(after).points = fields(after).gift = 0;
    }

    const Setup& setup_;
};

std::shared_ptr<const Rules> prepare(Setup& setup, RuleData& data) {
    auto rules = std::make_shared<const BarsoomRules>(setup, data);
    State& start = setup.start;
    fields.addTo(start);
    for (FigureId id = 0; id < start.count(); ++id) {
        fields(start[id]).fame = rules->tables[id].fame;
        start[id].mounted = false;
    }
    start.horses.clear();
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) appointLeaders(rules->tables, start, side);
    for (FigureId id = 0; id < start.count(); ++id) fields(start[id]).points = fullPoints(rules->tables, start, id);
    return rules;
}

}  // namespace

const Tables& tablesOf(const Setup& setup) { return static_cast<const BarsoomRules&>(*setup.rules).tables; }

const RuleSet& ruleSet() {
    static const RuleSet barsoom{.id = "barsoom",
                                 .name = "Barsoom",
                                 .family = "barsoom",
                                 .tables = {"lone-star-acc", "barsoom", "nerve"},
                                 .prepare = prepare,
                                 .judgesAtRoundEnd = true};
    return barsoom;
}

}  // namespace lonestar::barsoom
