#include "core/rules/bullets_and_boots/turns.h"

#include "core/rules/bullets_and_boots/grenade.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/bullets_and_boots/spread.h"
#include "core/rules/common/choices.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/nerve/call.h"

namespace lonestar::bullets_and_boots {
namespace {

Enemy chosenTarget(Turn& turn, const Answer& answer) {
    turn.table.referee().measured(turn.figure, answer.target(), answer.distance);
    const State& state = turn.table.state;
    return {answer.target(), state.onMap ? state.range(turn.figure, answer.target()) : answer.distance};
}

/// A rider chooses the gallop before rolling for actions. Whether the turn goes on.
bool openPlayerTurn(Turn& turn) {
    if (turn.self.mounted) {
        const Answer answer = turn.table.ask([&] {
            Question question{.kind = asks::action, .figure = turn.figure, .subject = "rider", .preset = {verbs::done}};
            question.options = {{"actions"}, {.verb = verbs::gallop, .pace = turn.tables.move.gallop}, {verbs::done}};
            return question;
        });
        if (answer.verb == verbs::done) return false;
        if (answer.verb == verbs::gallop && turn.self.mounted) {
            turn.gallop();
            return true;
        }
    }
    turn.rollActions();
    return true;
}

void performAttack(Turn& turn, const Answer& answer) {
    Table& table = turn.table;
    if (answer.verb == verbs::throw_) return turn.throwKnife(answer.weapon, chosenTarget(turn, answer));
    if (answer.verb == verbs::lob) return throwGrenade(turn, answer.weapon, chosenTarget(turn, answer));
    if (answer.verb == verbs::crossed)
        return takeOpportunity(table, turn.books, answer.target(), {turn.figure, chosenTarget(turn, answer).range});
    if (answer.verb == verbs::menace) {
        turn.points -= turn.tables.cost.menace;
        return lone_star::menace(table, turn.star, answer.target(), turn.figure);
    }
    turn.fire();
    if (!table.state[answer.target()].active()) return;
    table.referee().measured(turn.figure, answer.target(), contact);
    startMelee(turn, answer.target(),
               answer.verb == verbs::ambush ||
                   (table.state.onMap && comesFromBehind(table.state, turn.figure, answer.target())));
}

/// Beside the miniatures the player gives only the distance, and the spot is taken to lie towards the enemy.
Point chosenSpot(const Turn& turn, const Answer& answer) {
    const State& state = turn.table.state;
    if (state.onMap) return *answer.point;
    const FigureId enemy = nearestEnemyAnywhere(state, turn.figure);
    return turn.self.at +
           (enemy == nobody ? turn.self.facing : direction(turn.self.at, state[enemy].at)) * answer.distance;
}

void makeChosenMove(Turn& turn, const Move& move, double pace, const Answer& answer) {
    Table& table = turn.table;
    fireAtLastSight(turn, move);
    // A man who has just been brought down or lamed may think again.
    if (!turn.going() || turn.pace() != pace) return;
    const bool firstMove = !turn.self.moved;
    turn.payForMove(table.move(turn.figure, move), pace);
    // Only the player knows whether the toggle is for where the miniature stood, or for where it stands now.
    if (firstMove && !answer.ending && !table.state.onMap && turn.self.cover != Cover::Open)
        table.report(Acted{turn.figure, turn.self.cover == Cover::Wall ? Act::KeepsWall : Act::KeepsCover});
}

void perform(Turn& turn, const Answer& answer) {
    Table& table = turn.table;
    const std::string& verb = answer.verb;
    const double pace = turn.pace();
    if (const auto move = chosenMove(table, turn.figure, answer, pace, turn.galloping ? 0 : turn.points)) {
        makeChosenMove(turn, *move, pace, answer);
    } else if (verb == nerve::verbs::call) {
        turn.fire();
        turn.points -= nerve::callOn(table, turn.figure, answer.target());
    } else if (!answer.targets.empty()) {
        performAttack(turn, answer);
    } else if (verb == verbs::toss) {
        throwGrenadeAt(turn, answer.weapon, chosenSpot(turn, answer));
    } else if (verb == verbs::prepare) {
        turn.prepare(answer.weapon);
    } else if (verb == verbs::rest) {
        turn.rest();
    } else if (verb == verbs::reload) {
        turn.reload(answer.weapon);
    } else if (verb == verbs::stand || verb == verbs::drop) {
        turn.changeStance();
    } else if (verb == verbs::mount) {
        turn.mount();
    } else if (verb == verbs::dismount) {
        turn.dismount();
    } else if (verb == verbs::climb || verb == verbs::descend) {
        takeStairs(turn, verb == verbs::climb);
    } else if (verb == verbs::spend) {
        turn.points -= answer.amount;
        table.report(Acted{turn.figure, Act::Spend, answer.amount});
    } else if (verb == verbs::leave) {
        turn.fire();
        table.putOut(turn.figure, Status::Fled);
    }
}

void declareChosenShots(Turn& turn, const Answer& answer) {
    const State& state = turn.table.state;
    const Enemy first = chosenTarget(turn, answer);
    const FigureList others = those(answer.targets, [&](FigureId other) {
        return other != first.figure &&
               (!state.onMap || withinSpread(turn.tables, state, turn.figure, first.figure, other));
    });
    const Spread spread = aimSpread(turn, answer.weapon, first, others);
    for (int shot = 0; shot < answer.amount; ++shot) turn.declareShot(spread, turn.nextHaste(answer.weapon));
    turn.reportDeclared(spread, answer.amount, first.range);
}

}  // namespace

void playPlayerTurn(Turn& turn) {
    Table& table = turn.table;
    if (!openPlayerTurn(turn)) return table.report(Acted{turn.figure, Act::Stand});
    bool mayShoot = true;
    for (bool more = true; more;) {
        const Answer answer = table.ask([&] { return actionQuestion(turn, mayShoot); });
        if (answer.verb == verbs::done) break;
        if (answer.verb == verbs::shoot) declareChosenShots(turn, answer);
        if ((answer.verb == verbs::shoot && !answer.more) || answer.verb == verbs::fire) {
            // All of a turn's shots are declared before any is rolled.
            turn.fire();
            mayShoot = false;
        } else if (answer.verb != verbs::shoot) {
            perform(turn, answer);
        }
        // After a last move the player may still have to say that it left the table or crossed someone's sights.
        const bool lastWord =
            turn.unsteady && (!table.state.onMap || canLeaveTable(table, turn.figure) || !watchersToName(turn).empty());
        const bool fightOver = (!mayShoot || answer.verb == nerve::verbs::call) &&
                               nearestEnemyAnywhere(table.state, turn.figure) == nobody;
        // The shot that ends a gallop does not stop the others who had him in their sights.
        const bool othersSaw = answer.verb == verbs::crossed && turn.galloping && !watchersToName(turn).empty();
        more = (turn.going() || othersSaw) && (turn.points > 0 || lastWord) && !fightOver;
    }
    turn.fire();
    if (turn.points == turn.rolled) table.report(Acted{turn.figure, Act::Stand});
}

}  // namespace lonestar::bullets_and_boots
