#include "core/rules/common/rule_set.h"
#include "core/rules/common/initiative.h"
#include "core/rules/lone_shako/activation.h"
#include "core/rules/lone_shako/combat.h"
#include "core/rules/lone_shako/sequence.h"
#include "core/rules/lone_shako/tables.h"

namespace lonestar::lone_shako {
namespace {

/// Lone Shako: each side in turn activates models until it has none left or rolls a turnover.
class Skirmish final : public Rules {
public:
    Skirmish(const Setup& setup, RuleData& data) : tables(setup, data) {}

    const Tables tables;

    RangeBands rangeBands() const override {
        return {{baseContact, tables.distance.medium, 2 * tables.distance.longWay}, rangeSteps};
    }

    void beginRound(Table& table) const override {
        State& state = table.state;
        if (state.round == 1 && !state.onMap) {
            guessZones(tables, state);
            for (SideId side = 0; side < std::ssize(state.enemies); ++side) formGroups(tables, state, side);
        }
        for (FigureState& figure : state.figures) fields(figure).ordered = false;
        orderBy(state, [&](FigureId id) { return table.draw(cardDie, id); });
        state.drawOrder.clear();
        if (table.playerPresent()) state.drawOrder = state.order;
        prepareSide(table, none);
    }

    bool roundOver(const State& state) const override {
        return sideToAct(state) == none && sideToTestMorale(tables, state) == none;
    }

    FigureId actor(const State& state) const override {
        return sideToTestMorale(tables, state) == none ? nextModel(tables, state).figure : nobody;
    }

    void step(Table& table) const override {
        State& state = table.state;
        const SideId side = sideToAct(state);
        if (const SideId shaken = sideToTestMorale(tables, state); shaken != none) {
            table.pause(nobody, "morale");
            testMorale(table, tables, shaken);
        } else if (const NextModel next = nextModel(tables, state, &table); next.figure != nobody) {
            const bool his = table.playerRuns(next.figure);
            his ? activatePlayers(table, tables, next.figure)
                : activateAutomatic(table, tables, next.figure, next.toOrder);
        }
        prepareSide(table, side);
    }

    void afterStep(Table& table) const override {
        // Only a special rule or a correction can have changed anything since.
        if (table.state.round > 0 && (table.setup.script || table.playerPresent())) muster(table.state, false);
    }

    void wound(Table& table, FigureId figure, int /*area*/, int boxes) const override {
        FigureState& victim = table.state[figure];
        if (boxes <= 0 || !victim.active()) return;
        // Models have no wound boxes, so a wound is a fall, and a second puts him out.
        const Harm harm = victim.down || boxes > 1 ? Harm::Out : Harm::Falls;
        suffer(table, tables, {figure, harm}, nobody, HarmSource::Special);
    }

    void settle(const State& before, State& after) const override {
        if (after.order != before.order) after.drawOrder = after.order;
        for (FigureId id = 0; id < after.count(); ++id) {
            FigureState& figure = after[id];
            if (figure.engaged != nobody && figure.engaged < after.count() &&
                !(figure.active() && after[figure.engaged].active()))
                disengage(after, id);
            if (gunToReload(tables[id], figure) != gunToReload(tables[id], before[id])) fields(figure).reloadPaid = 0;
            const int full = tables.setup[id].boxes[0];
            if (figure.status != before[id].status) {
                if (figure.status != Status::Removed) figure.wounds[0] = figure.status == Status::Dead ? full : 0;
            } else if (figure.wounds != before[id].wounds && figure.status != Status::Removed) {
                figure.status = figure.wounds[0] >= full ? Status::Dead : Status::Active;
            }
        }
        if (!before.onMap || after.onMap) return;
        guessZones(tables, after);
        for (SideId side = 0; side < std::ssize(after.enemies); ++side) {
            if (side != sideToAct(after) || !hasBegun(after, side)) formGroups(tables, after, side);
        }
    }

    Fault violation(const State& state) const override {
        for (FigureId id = 0; id < state.count(); ++id) {
            const FigureFields& model = fields(state[id]);
            if (model.group < 0 || model.group > maxFigures || model.reloadPaid < 0 || model.reloadPaid > 20)
                return Sentence{"impossible-group", "%1 has an impossible group or reload.", tables.setup[id].label};
        }
        const int row = fields(state).walkRow;
        if (row < 0 || row > diceCount) return Sentence{"no-such-row", "There is no such row of a behaviour table."};
        return {};
    }

    std::vector<Chance> odds(const OddsQuery& query) const override { return playersChances(query, tables); }

private:
    static bool hasBegun(const State& state, SideId side) {
        return std::ranges::any_of(state.figures,
                                   [&](const FigureState& model) { return model.side == side && model.acted; });
    }

    /// Whatever happens before a side's first activation changes how it starts its turn.
    void muster(State& state, bool newTurn) const {
        takeInNewcomers(tables, state);
        const SideId side = sideToAct(state);
        if (side == none) return;
        if (state.onMap && (newTurn || !hasBegun(state, side))) {
            formGroups(tables, state, side);
        } else if (state.onMap) {
            attachCommanders(tables, state, side);
        }
        noteZones(tables, state, side);
    }

    void prepareSide(Table& table, SideId earlier) const {
        State& state = table.state;
        const SideId side = sideToAct(state);
        if (earlier != none && side != earlier && !state.onMap) splitGroups(table, tables, earlier);
        muster(state, side != earlier);
        if (table.playerPresent()) sortRoster(tables, state);
    }
};

}  // namespace

const Tables& tablesOf(const Setup& setup) { return static_cast<const Skirmish&>(*setup.rules).tables; }

const RuleSet& ruleSet() {
    static const RuleSet set{
        .id = "lone-shako",
        .name = "Lone Shako",
        .family = "napoleonic",
        .tables = {"lone-shako"},
        .prepare = [](Setup& setup, RuleData& data) -> std::shared_ptr<const Rules> {
            fields.addTo(setup.start);
            return std::make_shared<const Skirmish>(setup, data);
        },
        .policy = "Your models fight by the behaviour tables, as the enemy’s do, with the stand-in combat.",
        .usesLoneStar = false};
    return set;
}

}  // namespace lonestar::lone_shako
