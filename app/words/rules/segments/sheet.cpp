#include <algorithm>

#include "app/words/names.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/rules/segments/words.h"
#include "app/words/toggles.h"
#include "core/model/scenario.h"
#include "core/rules/bullets_and_boots/wounds.h"
#include "core/rules/deployment.h"
#include "core/rules/segments/counters.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/melee.h"

// What the sheet, the roster and the timeline show.
namespace lonestar::segments {
namespace {

constexpr int namesInACell = 2;

QString doing(const FigureState& man) {
    if (man.engaged != nobody) return Words::tr("in melee");
    switch (intentionOf(man)) {
    case Intention::Fire: return Words::tr("fires");
    case Intention::Aim: return Words::tr("aims");
    case Intention::Move: return routeOf(man) == Route::Charge ? Words::tr("charges") : treadVerb(treadOf(man));
    case Intention::FireAndMove: return Words::tr("move-fires");
    case Intention::Wander: return Words::tr("wanders");
    case Intention::Reload: return Words::tr("reloads");
    case Intention::Act:
    case Intention::Stance: return Words::tr("acts");
    case Intention::Leave: return Words::tr("leaves");
    case Intention::React: return Words::tr("reacts");
    case Intention::Recover: return Words::tr("indisposed");
    default: return {};
    }
}

/// The segment in which the man fires, strikes or takes his next step; 0 if there is none.
int segmentOf(const State& state, const FigureState& man) {
    if (!man.alert()) return 0;
    if (man.engaged != nobody) return meleeSegment(numberOf(man), numberOf(state[man.engaged]));
    const Intention intention = intentionOf(man);
    const bool timed = intention == Intention::Fire || intention == Intention::Wander || routeOf(man) != Route::None;
    if (!timed || numberOf(man) <= 0) return 0;
    return fields(man).underway ? fields(state).segment : numberOf(man);
}

std::vector<SheetToggle> manToggles(const Setup& setup, const State& state, FigureId figure) {
    const FigureState& man = state[figure];
    std::vector<SheetToggle> toggles = lone_star::Words::toggles(setup, state, figure, {.horses = false});
    const int moves = fields(man).reacting > 0 ? 0 : std::max(1, tablesOf(setup).reactionMoves);
    const SetField flip{figure, "reacting", moves};
    toggles.push_back({Words::tr("Surprised"), moves == 0, flip,
                       Words::tr("The man is caught unawares, and can only react until he has recovered.")});
    if (man.control == Control::Human) {
        // The program moves the player's men too, and so must hear when their way is blocked.
        if (!state.onMap) toggles.push_back(hemmedInToggle(state, figure));
        const bool dice = tablesOf(setup).diceForOwnMen;
        toggles.push_back(flagToggle(
            dice ? Words::tr("Run by you") : Words::tr("Picks number"),
            dice ? Words::tr("You choose what this man does, and his number. Otherwise the dice decide for him.")
                 : Words::tr("You write down this man’s number for each move. Otherwise he draws a counter."),
            state, figure, "personal"));
    }
    return toggles;
}

std::vector<SheetTrack> manTracks(const Tables& tables, const State& state, FigureId figure) {
    const FigureState& man = state[figure];
    std::vector<SheetTrack> tracks;
    if (fields(state).segment > 0)
        tracks.push_back({Words::tr("Counter"), std::max(numberOf(man), 0), segmentsInMove, "number"});
    const int halfMoves =
        tables.halfMoveAim == 0
            ? 0
            : std::min((tables.mostAim + tables.halfMoveAim - 1) / tables.halfMoveAim, segmentsInMove);
    if (halfMoves > 0 && (fields(man).aimed > 0 || state.round == 0)) {
        tracks.push_back({Words::tr("Half-moves aimed"), std::min(fields(man).aimed, halfMoves), halfMoves, "aimed"});
    }
    if (man.boxes() > 0 || state.round == 0) {
        const int most = std::max(fields(man).indisposed,
                                  std::min((tables.harm.heaviestHit - 1) * tables.recoveryMoves, segmentsInMove));
        if (most > 0) tracks.push_back({Words::tr("Moves to recover"), fields(man).indisposed, most, "indisposed"});
    }
    return tracks;
}

}  // namespace

SheetFacts Words::sheet(const Setup& setup, const State& state, FigureId figure, const Units& /*units*/) const {
    const Tables& tables = tablesOf(setup);
    const FigureState& man = state[figure];
    const bullets_and_boots::Fighter& fighter = tables.harm[figure];
    const int special = tables.toHit.special * man.modifiers.shooting;
    QStringList chances;
    for (const int band : tables.bands) chances << QString::number(std::clamp(band + special, 0, 100));
    SheetFacts facts{
        .numbers = {{tr("To hit %"), chances.join('/')},
                    {tr("Melee"), signedNumber(fighter.melee + man.modifiers.melee +
                                               (fighter.frail ? tables.harm.melee.frail : 0))}},
        .toggles = manToggles(setup, state, figure),
        .tracks = manTracks(tables, state, figure),
        .woundRules =
            {tr("A hit puts a man out of action for %1 for each box after its first.")
                 .arg(moveCount(tables.recoveryMoves)),
             tr("%1 boxes in a leg halve the pace. In the firing arm they give %2 to hit, and in either %3 in melee.")
                 .arg(QString::number(tables.harm.hampered), perCent(tables.toHit.arm, true),
                      signedNumber(tables.harm.melee.arm)),
             tr("Dead with one area full, 3 boxes in each of two, or 2 in each of three.")},
        .counters = {tr("Fire"), tr("Aim"), tr("Move"), tr("Action"), tr("Down"), tr("Hurt")},
        .cards = 0};
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        const auto men = std::ranges::count(state.figures, side, &FigureState::side);
        for (int set = 0; set < counterSets(static_cast<int>(men)); ++set) {
            for (int number = 0; number <= segmentsInMove; ++number) facts.extraCards << QString::number(number);
        }
    }
    if (bullets_and_boots::isLame(tables.harm, man)) facts.effects << tr("half pace");
    const auto hindered = [&](const bullets_and_boots::WeaponRules& weapon) {
        return weapon.missile() && bullets_and_boots::armHinders(tables.harm, state, figure, weapon);
    };
    if (std::ranges::any_of(fighter.weapons, hindered))
        facts.effects << tr("%1 to hit").arg(perCent(tables.toHit.arm, true));
    if (bullets_and_boots::badArms(tables.harm, man) > 0)
        facts.effects << tr("%1 in melee").arg(signedNumber(tables.harm.melee.arm));
    for (const bullets_and_boots::WeaponRules& weapon : fighter.weapons) {
        facts.weaponNotes << (weapon.edged() ? tr("%1 in melee").arg(signedNumber(tables.harm.melee.edged))
                                             : QString());
    }
    return facts;
}

QStringList Words::changes(const FigureState& before, const FigureState& after) const {
    const FigureFields& was = fields(before);
    const FigureFields& now = fields(after);
    QStringList changes;
    if (was.reacting != now.reacting) changes << (now.reacting > 0 ? tr("surprised") : tr("no longer surprised"));
    if (was.personal != now.personal)
        changes << (now.personal ? tr("you pick his number") : tr("draws a counter for his number"));
    if (was.number != now.number)
        changes << (now.number == noCounter ? tr("no counter") : tr("counter %1").arg(now.number));
    if (was.aimed != now.aimed) changes << tr("half-moves aimed: %1").arg(now.aimed);
    if (was.indisposed != now.indisposed) changes << tr("moves to recover: %1").arg(now.indisposed);
    return changes;
}

bool Words::leftToDice(const Setup& setup, const FigureState& man) const {
    return tablesOf(setup).diceForOwnMen && !fields(man).personal;
}

RosterLine Words::rosterLine(const Setup& /*setup*/, const State& state, FigureId figure) const {
    const FigureState& man = state[figure];
    if (!man.alert()) return {QStringLiteral("–"), {}};
    const bool declared = fields(state).segment > 0 || man.acted || routeOf(man) != Route::None;
    QStringList parts;
    if (declared && !doing(man).isEmpty())
        parts << (numberOf(man) == 0 && man.engaged == nobody ? tr("fumbles") : doing(man));
    if (man.boxes() > 0) parts << woundCount(man.boxes());
    if (man.down) parts << tr("down");
    return {numberOf(man) == noCounter ? QStringLiteral("?") : QString::number(numberOf(man)),
            parts.join(QStringLiteral(" · "))};
}

std::vector<TrackCell> Words::track(const Setup& setup, const State& state) const {
    const int now = fields(state).segment;
    std::vector<TrackCell> cells{{tr("Plan"), {}, now == 0, now > 0}};
    for (int segment = 1; segment <= segmentsInMove; ++segment) {
        QStringList names;
        for (FigureId id = 0; now > 0 && id < state.count(); ++id) {
            if (segmentOf(state, state[id]) == segment) names << labelOf(setup, id);
        }
        cells.push_back({QString::number(segment),
                         names.size() > namesInACell ? tr("%1 men").arg(names.size()) : names.join(", "),
                         segment == now, segment < now});
    }
    return cells;
}

QStringList Words::advice(const Setup& setup) const {
    QStringList advice = lone_star::Words::advice(setup);
    bool horses = false;
    bool grenades = false;
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        const FigureEntry& entry = entryOf(setup, id);
        horses = horses || entry.mounted || entry.horse || entry.horseAt;
        for (const auto& weapon : tablesOf(setup).harm[id].weapons)
            grenades = grenades || weapon.type == bullets_and_boots::WeaponType::Grenade;
    }
    if (horses) advice << tr("Hone’s segments are for men on foot: the horses are left out.");
    if (grenades) advice << tr("Grenades and dynamite cannot be thrown in Hone’s segments.");
    return advice;
}

}  // namespace lonestar::segments
