#include <algorithm>
#include <utility>

#include "app/words/narrator.h"
#include "app/words/roster_marks.h"
#include "app/words/rules/barsoom/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/toggles.h"
#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/bag.h"

// What the sheet, the roster and the strip of markers show.
namespace lonestar::barsoom {
namespace {

constexpr int markersShown = 3;
constexpr int mostAdvice = 4;

QString armNote(const Arm& arm) {
    if (!arm.gun()) return Words::tr("%1 AP, damage %2").arg(arm.attackCost).arg(arm.blowDamage);
    return Words::tr("%1 AP, damage %2; club %3 AP").arg(arm.shootCost).arg(arm.shotDamage).arg(arm.attackCost);
}

std::vector<SheetToggle> warriorToggles(const Setup& setup, const State& state, FigureId figure) {
    const Warrior& warrior = tablesOf(setup)[figure];
    const FigureState& now = state[figure];
    std::vector<SheetToggle> toggles;
    if (!warrior.bornLeader)
        toggles.push_back(
            flagToggle(Words::tr("Big man"),
                       Words::tr("The figure leads its warband, with more action points and the right to give some "
                                 "away. A warband always has a big man: to change him, set this on another figure."),
                       state, figure, "big_man"));
    if (const bool held = fields(now).fameHeld; warrior.fame > 0 && now.control == Control::Human) {
        const SetField flip{figure, "fame_held", !held};
        toggles.push_back(
            {Words::tr("Offer Fame"), !held, flip,
             Words::tr(
                 "While this is on, you are asked whether to spend this figure’s Fame on a die rolled near it.")});
    }
    // Cover stops no shot here, but an automatic figure that has it looks for no more.
    const lone_star::Words::Uses uses{
        .cover = now.control != Control::Human || now.cover != Cover::Open, .horses = false, .lineOfFire = false};
    if (!state.onMap && uses.cover) toggles.push_back(coverToggle(Cover::Wall, state, figure));
    std::ranges::move(lone_star::Words::toggles(setup, state, figure, uses), std::back_inserter(toggles));
    return toggles;
}

int sideWorth(const Setup& setup, SideId side) {
    int worth = 0;
    for (FigureId id = 0; id < setup.start.count(); ++id)
        worth += setup[id].entrySide == side && setup[id].stranger == nullptr ? tablesOf(setup)[id].worth : 0;
    return worth;
}

}  // namespace

SheetFacts Words::sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) const {
    const Tables& tables = tablesOf(setup);
    const Warrior& warrior = tables[figure];
    const FigureFields& own = fields(state[figure]);
    SheetFacts facts{.toggles = warriorToggles(setup, state, figure)};
    facts.numbers = {{tr("Shoot"), QString::number(shootSkill(tables, state, figure))},
                     {tr("Strength"), QString::number(warrior.strength)},
                     {tr("Fight"), QString::number(fightSkill(tables, state, figure))},
                     {tr("Dodge"), QString::number(warrior.dodge)},
                     {tr("Move"), units.distance(warrior.movement)}};
    const auto addTrack = [&](const QString& label, const char* field, int value, int most) {
        facts.tracks.push_back({label, value, std::max(most, value), field});
    };
    addTrack(tr("Action points"), "points", own.points, warrior.actions + (own.bigMan ? tables.leaderPoints : 0));
    if (warrior.fame > 0) addTrack(tr("Fame"), "fame", own.fame, warrior.fame);
    if (own.carried > 0) addTrack(tr("Carrying"), "carried", own.carried, mostCarried);
    for (const Arm& arm : warrior.arms) facts.weaponNotes << armNote(arm);

    if (state[figure].status == Status::Incapacitated) {
        facts.effects << tr("Stunned: recovers on a d6 of %1 when drawn").arg(tables.recoveryRoll);
    } else if (const int lost = pointsLostToWounds(tables, state, figure); lost > 0 && state[figure].active()) {
        facts.effects << tr("%1 fewer").arg(pointCount(lost));
    }
    facts.woundRules << tr("Exactly no wounds left: stunned, recovers on a d6 of %1.").arg(tables.recoveryRoll)
                     << tr("More damage than wounds left: dead.");
    if (tables.woundsSlow) facts.woundRules << tr("Each wound costs its share of the action points.");
    facts.counters = {tr("Stunned"), tr("Big man"), tr("1 AP"), tr("2 AP"), tr("Fame")};
    const BagSize bag = bagFor(tables, figuresWithMarkers(state));
    facts.cards = bag.copies;
    facts.extraCards = QStringList(bag.ends, tr("End of turn"));
    facts.art = QStringLiteral("sets/") + QString::fromStdString(setup.catalogue.classes[setup[figure].figureClass].id);
    return facts;
}

RosterLine Words::rosterLine(const Setup& /*setup*/, const State& state, FigureId figure) const {
    const FigureState& warrior = state[figure];

    if (!warrior.active()) return {QStringLiteral("–"), {}};
    QStringList parts;
    if (warrior.wounds[0] > 0) parts << woundCount(warrior.wounds[0]);
    if (fields(warrior).bigMan) parts << tr("big man");
    return {tr("%1 AP").arg(pointsOf(state, figure)), parts.join(QStringLiteral(" · ")), fields(warrior).carried};
}

QStringList Words::changes(const FigureState& before, const FigureState& after) const {
    const FigureFields& was = fields(before);
    const FigureFields& now = fields(after);
    QStringList changes;
    if (was.bigMan != now.bigMan) changes << (now.bigMan ? tr("a big man") : tr("no longer a big man"));
    if (was.fameHeld != now.fameHeld) changes << (now.fameHeld ? tr("Fame is not offered") : tr("Fame is offered"));
    if (was.points != now.points) changes << pointCount(now.points);
    if (was.fame != now.fame) changes << tr("Fame %1").arg(now.fame);
    if (was.carried != now.carried) changes << (now.carried == 0 ? tr("carries nothing") : carriedThings(now.carried));
    return changes;
}

std::vector<TrackCell> Words::track(const Setup& setup, const State& state) const {
    const int markers = static_cast<int>(state.drawOrder.size());
    const int cursor = fields(state).cursor;
    if (cursor >= markers || state.outcome) return {};
    std::vector<TrackCell> cells;
    for (int index = std::max(0, cursor - markersShown); index <= cursor; ++index) {
        const int marker = state.drawOrder[index];
        cells.push_back({tr("Marker %1").arg(index + 1),
                         marker == endMarker ? tr("End of turn") : labelOf(setup, marker), index == cursor,
                         index < cursor});
    }
    const auto ends = std::count(state.drawOrder.begin() + cursor + 1, state.drawOrder.end(), endMarker);
    const auto left = markers - cursor - 1;
    const QString bag = left == 1 ? tr("1 marker") : tr("%1 markers").arg(left);
    cells.push_back({tr("In the bag"), ends == 0 ? bag : tr("%1, %2 to end").arg(bag).arg(ends)});
    return cells;
}

QStringList Words::advice(const Setup& setup) const {
    QStringList advice;
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        const QString name = QString::fromStdString(setup.sides[side].name);
        if (setup.sides[side].control == Control::Npc && setup.start.enemies[side].none()) {
            advice << tr("%1: bystanders with no enemy take no turns in Barsoom.").arg(name);
        }
        for (SideId other = 0; other < std::ssize(setup.sides) && advice.size() < mostAdvice; ++other) {
            const int gap = sideWorth(setup, other) - sideWorth(setup, side);
            if (!setup.start.enemies[side][other] || gap <= 0) continue;
            const QString shortfall = gap == 1 ? tr("one Red Man") : tr("%1 Red Men").arg(gap);
            advice << tr("%1 is %2 short of %3. The rules advise two Red Men for each Green Man.")
                          .arg(name, shortfall, QString::fromStdString(setup.sides[other].name));
        }
    }
    return advice;
}

}  // namespace lonestar::barsoom
