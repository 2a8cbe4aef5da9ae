#include "core/rules/bullets_and_boots/aim.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/wounds.h"
#include "core/rules/common/nearest.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/lone_star/wits.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/gunnery.h"
#include "core/rules/segments/intentions.h"
#include "core/rules/segments/movement.h"
#include "core/terrain/measures.h"
#include "core/terrain/terrain.h"

namespace lonestar::segments {
namespace {

using lone_star::Intent;
using lone_star::Motion;

/// A segment's stride is too short to carry a man past another who stands in his way, so he first steps aside.
Point spotPastNeighbours(const Table& table, FigureId figure, Point goal, double stride) {
    const State& state = table.state;
    const Point from = state[figure].at;
    const Point way = direction(from, goal);
    const double ahead = std::min(stride, distance(from, goal)) + measures::baseWidth;
    for (const FigureState& other : state.figures) {
        const Point offset = other.at - from;
        const double aside = cross(way, offset);
        const bool inTheWay = dot(way, offset) > 0 && dot(way, offset) < ahead && std::abs(aside) < measures::baseWidth;
        if (!other.active() || !inTheWay || distance(from, other.at) >= distance(from, goal)) continue;
        const Point sidestep = Point{way.y, -way.x} * (aside > 0 ? 2 : -2) * measures::baseWidth;
        return isOnTable(from + sidestep, table.setup.tableSize) ? from + sidestep : from - sidestep;
    }
    return goal;
}

/// A reload takes the whole move, so a man with empty guns and no enemy at arm's length has no use for cover.
bool reloadsWhereHeStands(const Table& table, FigureId figure, const Intent& intent, const Arms& arms) {
    if (arms.reach > 0 || !intent.reload || intent.reloadInCoverOnly ||
        intent.enemy.range <= bullets_and_boots::contact) {
        return false;
    }
    const Tables& tables = tablesOf(table.setup);
    for (int slot = 0; slot < tables.slots(figure); ++slot) {
        if (table.state[figure].ammo[slot].loaded == 0 && canReload(tables, table.state, figure, slot)) return true;
    }
    return false;
}

/// Turns what Lone Star wants of a figure into one of Hone's intentions.
class Interpreter {
public:
    Interpreter(Table& table, FigureId figure, const Intent& intent, const Arms& arms)
        : table_(table),
          tables_(tablesOf(table.setup)),
          figure_(figure),
          man_(table.state[figure]),
          intent_(intent),
          arms_(arms),
          enemy_(intent.enemy.figure),
          gun_(enemy_ == nobody ? none : bestGun(tables_, table.state, figure, intent.enemy.range, intent.longGunOnly)),
          tread_(treadFor(intent.pace)) {}

    void choose() {
        const bool advances = intent_.move == Motion::Advance;
        const double gap = intent_.enemy.range - bullets_and_boots::contact;
        const bool blade = gun_ == none || (tables_.harm[figure_].warrior && arms_.edged);
        // Never both books' penalties: a bad leg halves the advance that he would make unhurt.
        if (advances && bullets_and_boots::isLame(tables_.harm, man_)) tread_ = treadFor(intent_.soundPace);
        const double reach = advances ? wholeMove(Route::Charge) * table_.state.movement : 0;
        if (intent_.attack && enemy_ != nobody && blade && gap <= reach) return go(Route::Charge);
        if (intent_.move == Motion::Leave) return intend(man_, Intention::Leave);
        if (arms_.reach == 0 && reloads(0)) return;
        if (advances && gap > 0) return go(Route::Advance);
        switch (intent_.move) {
        case Motion::Cover:
        case Motion::Flee: return intent_.shelter ? shelter(*intent_.shelter) : go(Route::Retreat);
        case Motion::Back: return go(Route::Retreat);
        case Motion::Plan: return go(Route::Plan);
        case Motion::Panic: return flee();
        case Motion::Wander: return roam();
        case Motion::GoDown: return intend(man_, man_.down ? Intention::Wait : Intention::Stance);
        case Motion::Spot: return headFor(intent_.errand.at);
        case Motion::Leave:
        case Motion::Advance:
        case Motion::Stand: return stand();
        }
    }

private:
    void headFor(Point goal) {
        const Point spot = spotPastNeighbours(table_, figure_, goal, tables_.pace(tread_) / segmentsInMove);
        go(Route::Spot, distance(man_.at, spot));
        man_.goal = spot;
    }

    void go(Route route, double inches) {
        const bool fires = intent_.attack && gun_ != none && route != Route::Charge && !intent_.errand.hurries;
        intend(man_, fires ? Intention::FireAndMove : Intention::Move, enemy_, fires ? gun_ : 0);
        setRoute(man_, route, tread_, inches);
    }
    void go(Route route) { go(route, std::min(wholeMove(route), intent_.errand.inches)); }
    double wholeMove(Route route) const { return paceOf(tables_, man_, route, tread_); }

    void shelter(const Shelter& shelter) {
        if (shelter.inches <= 0) {
            man_.cover = table_.state.onMap ? man_.cover : shelter.cover;
            return stand();
        }
        go(shelter.cover == Cover::Wall ? Route::Wall : Route::Cover, shelter.inches);
        man_.goal = shelter.at;
    }

    void flee() {
        if (!table_.state.onMap) table_.referee().wayToEdge(figure_);
        tread_ = treadFor(lone_star::heedingWounds(table_, tables_.star, figure_, intent_).pace);
        go(Route::Edge);
    }

    /// The player would go looking, where an automatic figure wanders.
    void roam() {
        const auto isEnemy = [&](FigureId other) { return table_.state.isEnemy(figure_, other); };
        enemy_ = man_.control == Control::Human ? nearestWhere(table_, figure_, isEnemy) : nobody;
        if (enemy_ == nobody) return intend(man_, Intention::Wander);
        go(Route::Advance);
    }

    /// He aims when he may not fire, or could not yet hit.
    void stand() {
        const bool canHit =
            gun_ != none && chanceToHit(table_, figure_, {enemy_, gun_, intent_.enemy.range}).total() > 0;
        if (intent_.attack && canHit) return intend(man_, Intention::Fire, enemy_, gun_);
        if (reloads(2)) return;
        intend(man_, gun_ == none || man_.control == Control::Npc ? Intention::Wait : Intention::Aim, enemy_,
               std::max(gun_, 0));
    }

    /// Reloads a weapon that is down to one part in `parts`; with 0, one that is empty.
    bool reloads(int parts) {
        const bool sheltered = enemy_ == nobody || table_.referee().sheltered(figure_, enemy_) ||
                               (intent_.shelter && intent_.shelter->inches <= 0);
        if (!intent_.reload || (intent_.reloadInCoverOnly && !sheltered)) return false;
        for (int slot = 0; slot < tables_.slots(figure_); ++slot) {
            const int low = parts == 0 ? 0 : tables_.weapon(figure_, slot).load / parts;
            if (man_.ammo[slot].loaded > low || !canReload(tables_, table_.state, figure_, slot)) continue;
            intend(man_, Intention::Reload, nobody, slot);
            return true;
        }
        return false;
    }

    Table& table_;
    const Tables& tables_;
    FigureId figure_;
    FigureState& man_;
    const Intent& intent_;
    const Arms& arms_;
    FigureId enemy_;
    int gun_;
    Tread tread_;
};

}  // namespace

bool compel(Table& table, FigureId figure) {
    FigureState& man = table.state[figure];
    if (fields(man).indisposed > 0) {
        --fields(man).indisposed;
        dropRoute(man);
        intend(man, Intention::Recover);
        return true;
    }
    if (man.engaged != nobody) {
        const bool timid = man.attitude == Attitude::Defensive || man.attitude == Attitude::Panic;
        const bool runs = fields(man).won && timid && !hasFreeWill(table, figure) &&
                          tablesOf(table.setup).star.classOf(table.setup, figure).breaksOff;
        dropRoute(man);
        intend(man, runs ? Intention::BreakOff : Intention::Melee);
        return !playerDecides(table, figure) || !(fields(man).won || fields(man).personal);
    }
    if (fields(man).reacting > 0) {
        dropRoute(man);
        intend(man, Intention::React);
        return true;
    }
    if (fields(man).underway && (intentionOf(man) == Intention::Act || intentionOf(man) == Intention::Reload))
        return true;
    // A man with wits looks at his errand afresh in each move, as the player may.
    if (routeOf(man) == Route::Spot && tactics::usesTactics(table, figure)) return false;
    // Section 2 binds only a man who has moved off, so one whom a '0' kept where he was thinks again.
    return fields(man).underway && routeOf(man) != Route::None && !isOpenEnded(routeOf(man)) &&
           !playerDecides(table, figure);
}

void declareAutomatically(Table& table, FigureId figure) {
    const Tables& tables = tablesOf(table.setup);
    const bool idle = lone_star::isIdleBystander(table.state, figure);
    const Enemy nearest = idle ? Enemy{} : lone_star::openAutomaticTurn(table, figure);
    const Arms arms = bullets_and_boots::armsOf(tables.harm, table.state, figure);
    Intent intent = tactics::usesTactics(table, figure)
                        ? lone_star::thinkOver(table, tables.star, Gunnery(table, figure), figure, nearest)
                        : lone_star::readOrder(table, tables.star, figure, nearest, arms);
    if (!intent.tactical && !reloadsWhereHeStands(table, figure, intent, arms))
        lone_star::findShelter(table, tables.star, figure, intent, arms);
    FigureState& man = table.state[figure];
    const Route begun = fields(man).underway ? routeOf(man) : Route::None;
    const std::optional<Point> boundFor = man.goal;
    // A new destination would cost him a new counter, so a searcher finishes the way that he is on.
    if (begun == Route::Spot && boundFor && intent.move == Motion::Spot && nearest.figure == nobody &&
        intent.errand.trail == nobody && !intent.errand.hurries)
        intent.errand.at = *boundFor;
    dropRoute(man);
    Interpreter(table, figure, intent, arms).choose();
    const bool keepsOn = begun == Route::Spot && intent.tactical && man.goal == boundFor;
    fields(man).underway = (isOpenEnded(begun) || keepsOn) && routeOf(man) == begun;
    if (!table.state.onMap && nearest.figure != nobody && markOf(man) == nearest.figure) man.markRange = nearest.range;
    fields(man).unaware = nearest.figure == nobody && intent.move != Motion::Panic;
    fields(man).shaky = intent.shotModifier < 0;
    fields(man).careful = intent.sparesBystanders;
    reportIntention(table, figure);
}

void reportIntention(Table& table, FigureId figure, bool carriesOn) {
    const FigureState& man = table.state[figure];
    std::optional<Whither> whither;
    if (table.listening() && isPlotted(man)) whither = table.setup.terrain->whither(man.at, man.goal.value_or(man.at));
    table.report(Intended{figure, intentionOf(man), markOf(man), fields(man).gun, routeOf(man), treadOf(man),
                          wayLeft(table.state, figure), man.down, carriesOn, whither});
}

}  // namespace lonestar::segments
