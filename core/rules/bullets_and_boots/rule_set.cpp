#include "core/rules/common/rule_set.h"
#include "core/rules/bullets_and_boots/automatic_attack.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/odds.h"
#include "core/rules/bullets_and_boots/turn.h"
#include "core/rules/bullets_and_boots/turns.h"
#include "core/rules/common/initiative.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/nerve/breaking.h"

namespace lonestar::bullets_and_boots {
namespace {

/// Lone Star's behaviour on Bullets and Boots' cards and combat.
class Gunfight final : public Rules {
public:
    Gunfight(const Setup& setup, RuleData& data) : books(setup, data), setup_(setup) {}

    const Books books;

    void beginRound(Table& table) const override {
        lone_star::beginRound(table, books.star);
        orderBy(table.state, [&](FigureId id) {
            const int card = table.draw(cardDie, id);
            return books.boots.secondCard && books.boots[id].quick ? std::min(card, table.draw(cardDie, id)) : card;
        });
    }

    FigureId actor(const State& state) const override { return nextInOrder(state); }

    void step(Table& table) const override {
        lone_star::playNextTurn(table,
                                [&](FigureId figure, bool waitForClick) { playTurn(table, figure, waitForClick); });
    }

    void wound(Table& table, FigureId figure, int area, int boxes) const override {
        woundAnywhere(table, books.boots, figure, nobody, HarmSource::Special, boxes, area);
    }

    void settle(const State& before, State& after) const override { settleWounds(setup_, before, after); }

    std::vector<Chance> odds(const OddsQuery& query) const override {
        return query.question.kind == asks::range ? lone_star::likelyOrders(query, books.star)
                                                  : attackChances(query, books.boots);
    }

    RangeBands rangeBands() const override { return {books.star.acc.limits(), 1, books.boots.reach.pointBlank}; }

    Fault violation(const State& state) const override {
        for (FigureId id = 0; id < state.count(); ++id) {
            const FigureState& figure = state[id];
            const std::string& label = setup_[id].label;
            if (figure.active() && deathFrom(figure.wounds, setup_[id]) != Death::No)
                return Sentence{"mortal-wounds", "%1 has mortal wounds.", label};
            if (figure.down && figure.mounted)
                return Sentence{"down-and-mounted", "%1 is both down and mounted.", label};
            if (figure.engaged != nobody && (!figure.active() || state[figure.engaged].engaged == nobody))
                return Sentence{"melee-with-nobody", "%1 is in a melee with nobody.", label};
            if (fields(figure).pointsPaid < 0 || fields(figure).pointsPaid > 20)
                return Sentence{"impossible-payment", "%1 has paid impossible points.", label};
        }
        return {};
    }

private:
    void playTurn(Table& table, FigureId figure, bool waitForClick) const {
        Turn turn(table, books, figure);
        if (turn.self.engaged != nobody) {
            table.pause(figure);
            fightMelee(table, books, figure);
        } else if (turn.self.runaway()) {
            if (nerve::opensFlight(table, figure)) carryOut(turn, {.move = lone_star::Motion::Panic, .gallop = true});
        } else if (tactics::usesTactics(table, figure)) {
            playTacticalTurn(turn, lookForEnemy(table, figure));
        } else if (turn.self.control != Control::Human) {
            const Enemy enemy = waitForClick ? lone_star::openAutomaticTurn(table, figure) : Enemy{};
            carryOut(turn, lone_star::decide(table, books.star, figure, enemy, armsAgainst(turn, enemy.range)));
        } else {
            playPlayerTurn(turn);
        }
    }

    const Setup& setup_;
};

}  // namespace

const Books& booksOf(const Setup& setup) { return static_cast<const Gunfight&>(*setup.rules).books; }

const RuleSet& ruleSet() {
    static const RuleSet set{.id = "bullets-and-boots",
                             .name = "Lone Star with Bullets and Boots",
                             .family = "western",
                             .tables = {"lone-star", "lone-star-acc", "western", "bullets-and-boots", "nerve"},
                             .prepare = [](Setup& setup, RuleData& data) -> std::shared_ptr<const Rules> {
                                 fields.addTo(setup.start);
                                 return std::make_shared<const Gunfight>(setup, data);
                             }};
    return set;
}

}  // namespace lonestar::bullets_and_boots
