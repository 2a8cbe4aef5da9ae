#include <algorithm>

#include "core/rules/common/choices.h"
#include "core/rules/lone_shako/activation.h"
#include "core/rules/lone_shako/command.h"
#include "core/rules/lone_shako/sequence.h"

// The player's side of an activation.
namespace lonestar::lone_shako {
namespace {

FigureList modelsToActivate(const State& state, SideId side) {
    return those(state.order, [&](FigureId id) {
        return state[id].side == side && state[id].control == Control::Human && !state[id].acted && state[id].alert();
    });
}

Question activationQuestion(const State& state, FigureId suggested) {
    const Party party = orderedParty(state);
    const bool ordered = !party.empty();
    Question question{.kind = asks::activate,
                      .figure = ordered ? party.front() : suggested,
                      .subject = ordered ? "group" : "",
                      .preset = {verbs::done}};
    const FigureList models = modelsToActivate(state, state[suggested].side);
    if (!models.empty()) {
        question.options.push_back(
            {.verb = verbs::activate, .targets = ordered ? FigureList() : models, .least = 1, .most = diceCount});
    }
    question.options.push_back({verbs::done});
    return question;
}

Party partyFor(const State& state, const Answer& answer) {
    return answer.targets.empty() ? orderedParty(state) : Party{answer.target()};
}

/// This model of the ordered group, and those on their feet whose turn comes after his. Empty if he has no order.
Party yetToFire(const State& state, FigureId figure) {
    Party party = onTheirFeet(state, orderedParty(state));
    party.erase(party.begin(), std::ranges::find(party, figure));
    return party;
}

/// Beside the miniatures all are hoped to have the shot, until the player is asked.
Party likelyFirers(const Tables& tables, const State& state, FigureId figure, FigureId target) {
    const Party party = yetToFire(state, figure);
    return state.onMap ? firersAt(tables, state, party, target) : party;
}

void addAttacks(std::vector<Option>& options, const Actor& actor) {
    const State& state = actor.state;
    const Gun* gun = actor.self.engaged == nobody ? loadedGun(actor.tables, state, actor.figure) : nullptr;
    Option shot{.verb = verbs::shoot,
                .cost = 1,
                .distance = !state.onMap,
                .mostDistance = gun != nullptr ? state.withinSight(rangeSteps * gun->range) : 0};
    const Party foes = foesOf(state, actor.figure);
    Option blow{.verb = verbs::attack, .cost = 1, .targets = foes};
    for (const FigureId other : possibleTargets(actor.table, actor.figure)) {
        const double range = state.onMap ? state.range(actor.figure, other) : 0;
        if (gun != nullptr && state[other].engaged == nobody && range <= shot.mostDistance)
            shot.targets.push_back(other);
        if (foes.empty() && range <= touching && state[other].aloft == actor.self.aloft) blow.targets.push_back(other);
    }
    const auto add = [&](Option option, const std::string& heavyVerb, int heavyCost) {
        if (option.targets.empty()) return;
        options.push_back(option);
        option.verb = heavyVerb;
        option.cost = heavyCost;
        if (actor.actions >= heavyCost) options.push_back(option);
    };
    add(shot, verbs::aim, actor.tables.cost.aim);
    add(blow, verbs::power, actor.tables.cost.power);
    if (!couldVolley(actor.tables, state, yetToFire(state, actor.figure))) return;
    shot.targets = those(shot.targets, [&](FigureId target) {
        return couldVolley(actor.tables, state, likelyFirers(actor.tables, state, actor.figure, target));
    });
    shot.verb = verbs::volley;
    if (!shot.targets.empty()) options.push_back(shot);
}

void addOrder(std::vector<Option>& options, const Actor& actor) {
    const State& state = actor.state;
    if (!actor.tables[actor.figure].leader || actor.turnover || !orderedParty(state).empty()) return;
    Option order{.verb = verbs::order, .cost = 1, .mostTargets = actor.tables.group.most};
    order.targets = those(modelsToActivate(state, actor.self.side), [&](FigureId model) {
        const bool inRange = !state.onMap || state.range(actor.figure, model) <= actor.tables.distance.longWay;
        return model != actor.figure && inRange && !actor.tables[model].unled && state[model].engaged == nobody;
    });
    if (std::ssize(order.targets) >= actor.tables.group.least) options.push_back(order);
}

Question modelQuestion(const Actor& actor) {
    Question question{.kind = asks::action, .figure = actor.figure, .points = actor.actions, .preset = {verbs::done}};
    std::vector<Option>& options = question.options;
    if (actor.self.down) {
        options.push_back({.verb = verbs::stand, .cost = 1});
    } else if (actor.self.active()) {
        if (!actor.attacked) addAttacks(options, actor);
        if (actor.self.engaged == nobody) {
            addMoveOptions(options, actor.table, actor.figure, actor.tables.pace(actor.self), actor.actions);
            if (const Gun* gun = actor.emptyGun()) {
                options.push_back(
                    {.verb = verbs::reload, .cost = std::max(1, gun->reload - fields(actor.self).reloadPaid)});
            }
            addOrder(options, actor);
            if (canLeaveTable(actor.table, actor.figure)) options.push_back({verbs::leave});
        }
    }
    options.push_back({verbs::done});
    return question;
}

/// None if the answer is not an attack.
std::optional<Attacked> chosenAttack(Table& table, const Tables& tables, FigureId figure, const Answer& answer) {
    const bool melee = answer.verb == verbs::attack || answer.verb == verbs::power;
    if (!melee && answer.verb != verbs::shoot && answer.verb != verbs::aim && answer.verb != verbs::volley)
        return std::nullopt;
    table.referee().measured(figure, answer.target(), melee ? baseContact : answer.distance);
    Attacked attack{{figure},
                    answer.target(),
                    melee,
                    answer.verb == verbs::power || answer.verb == verbs::aim,
                    table.state.onMap ? table.state.range(figure, answer.target()) : answer.distance};
    if (answer.verb == verbs::volley) attack.figures = likelyFirers(tables, table.state, figure, answer.target());
    return attack;
}

/// Leaves out of a volley those who have no shot. Whether enough are left.
bool confirmVolley(Actor& actor, Attacked& attack) {
    attack.figures = confirmedFirers(actor.table, actor.tables, attack.figures, attack.target);
    if (actor.state[attack.target].active() && couldVolley(actor.tables, actor.state, attack.figures)) return true;
    actor.table.report(Did{actor.figure, Deed::NoVolley, {attack.target}});
    return false;
}

/// Adds those who fired a volley with it to `firers`.
void spendActions(Actor& actor, FigureList& firers) {
    Table& table = actor.table;
    for (bool idle = true; actor.going(); idle = false) {
        const Answer answer = table.ask([&] { return modelQuestion(actor); });
        const double pace = actor.tables.pace(actor.self);
        if (answer.verb == verbs::done) {
            if (idle) table.report(Did{actor.figure, Deed::Stay});
            break;
        }
        if (const auto move = chosenMove(table, actor.figure, answer, pace, actor.actions)) {
            const Travel travel = table.move(actor.figure, *move);
            actor.actions -= std::min(actor.actions, pointsForMoves(travel.spent / pace));
        } else if (auto attack = chosenAttack(table, actor.tables, actor.figure, answer)) {
            if (answer.verb == verbs::volley && !confirmVolley(actor, *attack)) continue;
            const int heavyCost = attack->melee ? actor.tables.cost.power : actor.tables.cost.aim;
            actor.actions -= attack->heavy ? heavyCost : 1;
            actor.attacked = true;
            if (answer.verb == verbs::volley)
                firers.insert(firers.end(), attack->figures.begin(), attack->figures.end());
            resolve(table, actor.tables, *attack);
        } else if (answer.verb == verbs::order && std::ssize(answer.targets) < actor.tables.group.least) {
            table.report(Did{actor.figure, Deed::TooFew, answer.targets});
        } else if (answer.verb == verbs::order) {
            --actor.actions;
            markOrdered(table, actor.figure, answer.targets, false);
        } else if (answer.verb == verbs::leave) {
            table.putOut(actor.figure, Status::Fled);
        } else if (answer.verb == verbs::stand) {
            actor.standUp();
        } else {
            actor.reload();
        }
    }
}

}  // namespace

void activatePlayers(Table& table, const Tables& tables, FigureId suggested) {
    State& state = table.state;
    const Answer answer = table.ask([&] { return activationQuestion(state, suggested); });
    if (answer.verb == verbs::done) {
        table.beginTurn(suggested);
        table.report(Did{suggested, Deed::Pass});
        for (const FigureId model : modelsToActivate(state, state[suggested].side)) {
            fields(state[model]).ordered = false;
            state[model].acted = true;
        }
        return table.endTurn(suggested);
    }
    const Party party = partyFor(state, answer);
    table.beginTurn(party.front());
    const Activated rolled = activate(table, tables, party, 0, answer.amount);
    table.shareTurn();
    FigureList firers;
    for (const FigureId member : party) {
        const bool volley = std::ranges::count(firers, member) > 0;
        Actor actor(table, tables, member, rolled.actions - static_cast<int>(volley));
        actor.attacked = volley;
        actor.turnover = rolled.turnover();
        const int group = fields(actor.self).group;
        const Party men = rankAndFile(tables, state, member);
        spendActions(actor, firers);
        if (!tables[member].commanding && actor.self.moved) bringCommandersAlong(table, tables, men, group);
    }
    finishActivation(table, party, rolled.turnover());
}

std::vector<Chance> playersChances(const OddsQuery& query, const Tables& tables) {
    const State& state = query.table.state;
    if (query.draft.verb == verbs::activate) {
        const Party party = partyFor(state, query.draft);
        const int quality = qualityOf(tables, state, party);
        return {{"turnover", party.front(), turnoverChance(quality, query.draft.amount)},
                {"acts", party.front(), actionChance(quality, query.draft.amount)}};
    }
    if (tables.ownBook || query.question.kind != asks::action) return {};
    const auto attack = chosenAttack(query.table, tables, query.question.figure, query.draft);
    return attack ? chancesOf(query.table, tables, *attack) : std::vector<Chance>();
}

}  // namespace lonestar::lone_shako
