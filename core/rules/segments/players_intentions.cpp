#include <algorithm>

#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/common/choices.h"
#include "core/rules/common/nearest.h"
#include "core/rules/nerve/call.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/intentions.h"
#include "core/rules/segments/movement.h"
#include "core/terrain/terrain.h"

namespace lonestar::segments {
namespace {

/// The first segment with the bonus for aiming.
constexpr int usualNumber = 4;
constexpr double shortestWay = 0.1;

Option treadOption(const Table& table, FigureId figure, Tread tread) {
    return {.verb = keywordOf(tread),
            .point = table.state.onMap,
            .pace = paceOf(tablesOf(table.setup), table.state[figure], Route::Spot, tread)};
}

void addFireOptions(std::vector<Option>& options, Table& table, FigureId figure, const FigureList& inView,
                    std::initializer_list<std::string> ways) {
    const Tables& tables = tablesOf(table.setup);
    const State& state = table.state;
    for (int slot = 0; slot < tables.slots(figure); ++slot) {
        if (!isLoaded(tables, state, figure, slot)) continue;
        const double reach = state.withinSight(tables.weapon(figure, slot).reach());
        Option option{.weapon = slot, .distance = !state.onMap, .mostDistance = reach};
        option.targets = those(inView, [&](FigureId other) {
            const bool reaches = !state.onMap || state.range(figure, other) <= reach;
            return reaches && state[other].engaged == nobody;
        });
        if (option.targets.empty()) continue;
        for (const std::string& verb : ways) {
            option.verb = verb;
            options.push_back(option);
        }
    }
}

/// A man left alone keeps the aim that he has.
bool keepsAiming(const State& state, FigureId figure) {
    const FigureState& man = state[figure];
    return fields(man).aimed > 0 && markOf(man) != nobody && stillOpposes(state, figure, markOf(man)) &&
           man.engaged == nobody;
}

/// Section 2: a man who has moved off goes on until he arrives. All that is left to choose is whether he fires.
Question underwayQuestion(Table& table, FigureId figure, FigureList inView) {
    const FigureState& man = table.state[figure];
    Question question{.kind = asks::action, .figure = figure, .subject = "underway", .preset = {verbs::done}};
    if (followsMark(man)) inView = those(inView, [&](FigureId other) { return other == markOf(man); });
    addFireOptions(question.options, table, figure, inView, {verbs::fireAndMove});
    if (intentionOf(man) == Intention::FireAndMove) question.options.push_back({verbs::ceaseFire});
    question.options.push_back({verbs::done});
    return question;
}

Question intentionQuestion(Table& table, FigureId figure) {
    const Tables& tables = tablesOf(table.setup);
    const State& state = table.state;
    const FigureState& man = state[figure];
    Question question{.kind = asks::action, .figure = figure, .preset = {verbs::done}};
    std::vector<Option>& options = question.options;
    if (man.engaged != nobody) {
        question.subject = "melee";
        question.other = man.engaged;
        if (fields(man).won) options.push_back({verbs::breakOff});
        options.push_back({verbs::done});
        return question;
    }
    const FigureList inView = possibleTargets(table, figure);
    if (fields(man).underway && !tables.secondThoughts) return underwayQuestion(table, figure, inView);
    addFireOptions(options, table, figure, inView, {verbs::fire, verbs::aim, verbs::fireAndMove});
    for (const Tread tread : {Tread::Run, Tread::Walk, Tread::Crawl})
        options.push_back(treadOption(table, figure, tread));
    Option charge{
        .verb = verbs::charge, .distance = !state.onMap, .mostDistance = state.withinSight(Option{}.mostDistance)};
    charge.targets = those(inView, [&](FigureId other) { return bullets_and_boots::canBeAttacked(state, other); });
    if (!charge.targets.empty()) options.push_back(charge);
    nerve::addCall(options, table, figure);
    for (int slot = 0; slot < tables.slots(figure); ++slot) {
        if (canReload(tables, state, figure, slot)) options.push_back({verbs::reload, slot});
    }
    options.push_back({man.down ? verbs::stand : verbs::drop});
    options.push_back({verbs::act});
    // Beside the miniatures he has not yet moved in this round, and the player is the judge of where the edge is.
    if (!state.onMap || canLeaveTable(table, figure)) options.push_back({verbs::leave});
    if (routeOf(man) != Route::None) {
        question.subject = "underway";
        options.push_back({"halt"});
    } else if (keepsAiming(state, figure)) {
        question.subject = "aiming";
    }
    options.push_back({verbs::done});
    return question;
}

Question destinationQuestion(Table& table, FigureId figure, Tread tread) {
    const Option whole = treadOption(table, figure, tread);
    Question question{.kind = asks::destination, .figure = figure, .subject = whole.verb};
    if (table.state.onMap) {
        question.options = {whole, treadOption(table, figure, Tread::Walk), {verbs::stay}};
        question.preset = {verbs::stay};
        return question;
    }
    for (const std::string& verb : {verbs::open, verbs::cover, verbs::wall}) {
        question.options.push_back(
            {.verb = verb, .distance = true, .leastDistance = shortestWay, .mostDistance = maxTableInches});
    }
    if (nearestEnemyAnywhere(table.state, figure) != nobody) {
        for (const std::string& verb : {verbs::advance, verbs::retreat})
            question.options.push_back({.verb = verb, .pace = whole.pace * table.state.movement});
    }
    // Only a man who fires and moves has not named his pace yet.
    if (intentionOf(table.state[figure]) == Intention::FireAndMove)
        question.options.push_back(treadOption(table, figure, tread == Tread::Run ? Tread::Walk : Tread::Run));
    question.preset = {.verb = verbs::open, .distance = std::max(whole.pace, 0.1)};
    return question;
}

void headForSpot(Table& table, FigureId figure, const Answer& answer) {
    FigureState& man = table.state[figure];
    const Point goal = answer.point.value_or(man.at);
    const auto tread = static_cast<Tread>(requireKeyword("pace", answer.verb, keywordsOf<Tread>()));
    const Terrain& terrain = *table.setup.terrain;
    const auto way = terrain.path(man.at, goal);
    setRoute(man, Route::Spot, tread, std::max(way ? terrain.advance(*way).cost : distance(man.at, goal), shortestWay));
    // A spot too close to an obstacle gives way to the nearest where he can stand.
    man.goal = way ? way->end() : goal;
}

void askDestination(Table& table, FigureId figure, Tread tread) {
    const auto ask = [&] { return table.ask([&] { return destinationQuestion(table, figure, tread); }); };
    Answer answer = ask();
    while (!table.state.onMap && (answer.verb == verbs::walk || answer.verb == verbs::run)) {
        tread = answer.verb == verbs::walk ? Tread::Walk : Tread::Run;
        answer = ask();
    }
    FigureState& man = table.state[figure];
    if (answer.verb == verbs::stay) {
        fields(man).intention = markOf(man) == nobody ? Intention::Wait : Intention::Fire;
    } else if (table.state.onMap) {
        headForSpot(table, figure, answer);
    } else if (answer.verb == verbs::advance || answer.verb == verbs::retreat) {
        if (markOf(man) == nobody) fields(man).mark = nearestEnemyAnywhere(table.state, figure);
        setRoute(man, answer.verb == verbs::advance ? Route::Advance : Route::Retreat, tread,
                 treadOption(table, figure, tread).pace);
    } else {
        const Route covered = answer.verb == verbs::wall ? Route::Wall : Route::Cover;
        setRoute(man, answer.verb == verbs::open ? Route::Spot : covered, tread, answer.distance);
    }
}

void declareAttack(Table& table, FigureId figure, const Answer& answer) {
    FigureState& man = table.state[figure];
    const FigureId target = answer.target();
    table.referee().measured(figure, target, answer.distance);
    if (answer.verb == verbs::fireAndMove) {
        // A man on his way keeps his destination, unless that was his old target.
        if (followsMark(man) && markOf(man) != target) dropRoute(man);
        intend(man, Intention::FireAndMove, target, answer.weapon);
        if (routeOf(man) == Route::None) askDestination(table, figure, Tread::Run);
        return;
    }
    dropRoute(man);
    if (answer.verb == verbs::charge) {
        intend(man, Intention::Move, target);
        setRoute(man, Route::Charge, Tread::Run, maxTableInches);
    } else {
        intend(man, answer.verb == verbs::aim ? Intention::Aim : Intention::Fire, target, answer.weapon);
    }
}

void declare(Table& table, FigureId figure, const Answer& answer) {
    FigureState& man = table.state[figure];
    const std::string& verb = answer.verb;
    if (verb == nerve::verbs::call) {
        // It is answered at once, and he spends the move covering the man.
        nerve::callOn(table, figure, answer.target());
    } else if (!answer.targets.empty()) {
        declareAttack(table, figure, answer);
        if (!table.state.onMap) man.markRange = answer.distance;
        return;
    }
    if (verb == verbs::ceaseFire) return intend(man, Intention::Move, followsMark(man) ? markOf(man) : nobody);
    dropRoute(man);
    if (const int tread = findKeyword(verb, keywordsOf<Tread>()); tread != none) {
        intend(man, Intention::Move);
        return table.state.onMap ? headForSpot(table, figure, answer)
                                 : askDestination(table, figure, static_cast<Tread>(tread));
    }
    if (verb == verbs::reload) return intend(man, Intention::Reload, nobody, answer.weapon);
    if (verb == verbs::stand || verb == verbs::drop) return intend(man, Intention::Stance);
    if (verb == verbs::done && keepsAiming(table.state, figure))
        return intend(man, Intention::Aim, markOf(man), fields(man).gun);
    if (verb == verbs::act) return intend(man, Intention::Act);
    if (verb == verbs::leave) return intend(man, Intention::Leave);
    if (verb == verbs::breakOff) return intend(man, Intention::BreakOff);
    intend(man, man.engaged == nobody ? Intention::Wait : Intention::Melee);
}

/// Where the number cannot matter, he has one without being asked, and so never draws a '0'.
void writeDownNumber(Table& table, FigureId figure) {
    FigureState& man = table.state[figure];
    const Intention intention = intentionOf(man);
    const bool matters =
        intention == Intention::Fire || man.engaged != nobody || (routeOf(man) != Route::None && !fields(man).underway);
    const auto question = [&] {
        return Question{.kind = asks::number,
                        .figure = figure,
                        .options = {{.verb = verbs::segment, .least = 1, .most = segmentsInMove}, {verbs::deal}},
                        .preset = {.verb = verbs::segment, .amount = routeOf(man) == Route::None ? usualNumber : 1}};
    };
    const Answer answer = matters ? table.ask(question) : Answer{.amount = usualNumber};
    fields(man).number = answer.verb == verbs::deal ? noCounter : answer.amount;
}

}  // namespace

void keepOwnNumber(Table& table, FigureId figure) {
    FigureFields& man = fields(table.state[figure]);
    if (man.personal && playerDecides(table, figure)) man.number = usualNumber;
}

void declareForPlayer(Table& table, FigureId figure) {
    FigureState& man = table.state[figure];
    // Only a man who has just become the player's can be on such a route.
    if (isOpenEnded(routeOf(man))) dropRoute(man);
    const bool choiceless = man.engaged != nobody && !fields(man).won;
    const Answer answer =
        choiceless ? Answer{verbs::done} : table.ask([&] { return intentionQuestion(table, figure); });
    if (answer.verb != verbs::done || routeOf(man) == Route::None) declare(table, figure, answer);
    const bool carriesOn = fields(man).underway || (answer.verb == verbs::done && routeOf(man) != Route::None);
    if (!man.active()) return;
    fields(man).unaware = fields(man).shaky = fields(man).careful = false;
    if (answer.verb != nerve::verbs::call) reportIntention(table, figure, carriesOn);
    if (fields(man).personal) writeDownNumber(table, figure);
}

}  // namespace lonestar::segments
