#include "core/rules/bullets_and_boots/gunfight.h"

#include "core/rules/bullets_and_boots/automatic_turn.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/odds.h"
#include "core/rules/bullets_and_boots/player_turn.h"
#include "core/rules/bullets_and_boots/policy.h"
#include "core/rules/common/initiative.h"
#include "core/rules/lone_star/bystanders.h"

namespace lonestar::bullets_and_boots {

void Gunfight::beginRound(Table& table) const {
    lone_star::beginRound(table, books.star);
    orderBy(table.state, [&](FigureId id) {
        const int card = table.draw(cardDie, id);
        return books.boots.secondCard && books.boots[id].quick ? std::min(card, table.draw(cardDie, id)) : card;
    });
}

bool Gunfight::roundOver(const State& state) const { return nextInOrder(state) == nobody; }

FigureId Gunfight::actor(const State& state) const { return nextInOrder(state); }

void Gunfight::step(Table& table) const {
    lone_star::playNextTurn(table, [&](FigureId figure, bool waitForClick) { playTurn(table, figure, waitForClick); });
}

void Gunfight::playTurn(Table& table, FigureId figure, bool waitForClick) const {
    Turn turn(table, books, figure);
    if (turn.self.engaged != nobody) {
        table.pause(figure);
        fightMelee(table, books, figure);
    } else if (turn.self.control != Control::Human) {
        const lone_star::Enemy enemy = waitForClick ? lone_star::openAutomaticTurn(table, figure) : lone_star::Enemy{};
        carryOut(turn, lone_star::decide(table, books.star, figure, enemy, armsOf(books.boots, table.state, figure)));
    } else if (table.playerPresent()) {
        playPlayerTurn(turn);
    } else {
        playPolicyTurn(turn);
    }
}

void Gunfight::wound(Table& table, FigureId figure, int area, int boxes) const {
    woundAnywhere(table, books.boots, figure, nobody, HitSource::Special, boxes, area);
}

void Gunfight::settle(const State& before, State& after) const { settleWounds(setup_, before, after); }

std::vector<Chance> Gunfight::odds(const OddsQuery& query) const {
    return query.question.kind == "range" ? lone_star::likelyOrders(query, books.star)
                                          : attackChances(query, books.boots);
}

std::string Gunfight::violation(const State& state) const {
    for (FigureId id = 0; id < state.count(); ++id) {
        const FigureState& figure = state[id];
        const std::string& label = setup_[id].label;
        if (figure.active() && deathFrom(figure.wounds, setup_[id]) != Death::No) return label + " has mortal wounds.";
        if (figure.down && figure.mounted) return label + " is both down and mounted.";
        if (figure.engaged != nobody && (!figure.active() || state[figure.engaged].engaged == nobody)) {
            return label + " is in a melee with nobody.";
        }
        if (fields(figure).pointsPaid < 0 || fields(figure).pointsPaid > 20)
            return label + " has paid impossible points.";
    }
    return {};
}

}  // namespace lonestar::bullets_and_boots
