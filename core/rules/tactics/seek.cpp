#include <algorithm>

#include "core/referee/estimates.h"
#include "core/rules/common/plans.h"
#include "core/rules/goals/goal.h"
#include "core/rules/tactics/situation.h"
#include "core/table/traces.h"

// A turn with no enemy in sight.
namespace lonestar::tactics {
namespace {

/// Rounds without a wound for which the policy, a deadly man in ambush and a man at a post wait.
constexpr int policysPatience = 3;
constexpr int ambushersPatience = 4;
constexpr int sentrysPatience = 6;
/// A man with orders of his own leaves them for an enemy who has just been seen or heard so near.
constexpr double ownBusiness = 15;

Tactic goAlong(const Situation& now, const Route& way, double stride, Motive why, FigureId about = nobody) {
    return {.why = why, .way = Way::Spot, .attack = true, .errand = now.untilSighting(way, stride), .about = about};
}

Tactic seekAsPlayer(const Situation& now, double stride) {
    if (planOf(now.table, now.figure) != nullptr) return {.why = Motive::FollowsPlan, .way = Way::Plan};
    const bool joinsIn = now.self.plan == none && now.state.lastShooter != nobody;
    const FigureId quarry =
        joinsIn || now.lull() > policysPatience ? nearestEnemyAnywhere(now.state, now.figure) : nobody;
    if (quarry == nobody) return {};
    const std::optional<Route> way = now.state[quarry].aloft ? std::nullopt : now.wayTo(now.state[quarry].at);
    if (way && way->length > stride) return goAlong(now, *way, stride, Motive::FollowsSighting, quarry);
    return {.why = Motive::FollowsSighting,
            .way = Way::Advance,
            .enemy = {quarry, now.state.range(now.figure, quarry)},
            .attack = true};
}

bool hasGoneCold(const Situation& now, const Trace& trace) {
    constexpr double there = 2;
    constexpr double plainView = 12;
    const double range = distance(now.here.at, trace.at);
    // The sketch shows him the spot, but the player has said that something is in the way.
    if (range > there && isPassedOver(now.state, now.figure, trace.figure)) return false;
    if (!now.isVacant(trace.at)) return true;
    // A man who was seen to go round a corner may be just beyond it.
    return range <= (trace.how == Sensed::Heard && now.isDrawn() ? plainView : there) && now.sees(now.here, {trace.at});
}

/// The freshest and nearest trace that is still worth following, with the way there.
std::optional<std::pair<Trace, Route>> bestLead(const Situation& now) {
    constexpr double inchesARound = 4;
    for (;;) {
        const Trace* best = nullptr;
        const auto remoteness = [&](const Trace& trace) {
            return distance(now.here.at, trace.at) - inchesARound * trace.round;
        };
        for (const Trace& trace : tracesOf(now.state, now.self.side)) {
            if (trace.how != Sensed::Cold && now.state.isEnemy(now.figure, trace.figure) &&
                (best == nullptr || remoteness(trace) < remoteness(*best)))
                best = &trace;
        }
        if (best == nullptr) return std::nullopt;
        Trace lead = *best;
        // An estimate may lie off the table.
        lead.at = clampedToTable(lead.at, now.terrain.size());
        const std::optional<Route> way = hasGoneCold(now, lead) ? std::nullopt : now.wayTo(lead.at);
        if (way && way->length >= leastWay && distance(now.here.at, lead.at) >= leastWay) return std::pair(lead, *way);
        lead.how = Sensed::Cold;
        noteTrace(now.state, lead);
        reopenSweep(now, lead.at);
    }
}

/// A friend who has just fallen on this turn's part of the way. A man who stands there already may go on.
FigureId fallenAlong(const Situation& now, const Route& way, double stride) {
    if (now.fallenNear(now.here.at) != nobody) return nobody;
    for (int inches = 1; inches <= std::min(stride, way.length); ++inches) {
        if (const FigureId body = now.fallenNear(now.terrain.advance(way, inches).walked.end()); body != nobody)
            return body;
    }
    return nobody;
}

/// By another door, or a wide berth; or else he waits.
Tactic avoid(const Situation& now, FigureId body, Point goal, double stride) {
    constexpr double berth = 6;
    const Point spot = now.state[body].at;
    const Point ahead = direction(now.here.at, goal);
    Path ways{spot + Point{-ahead.y, ahead.x} * berth, spot + Point{ahead.y, -ahead.x} * berth};
    if (const TerrainPiece* building = now.terrain.buildingAt(goal))
        ways.insert(ways.begin(), building->doors.begin(), building->doors.end());
    for (const Point by : ways) {
        if (!isOnTable(by, now.terrain.size()) || distance(by, now.here.at) < 2) continue;
        const std::optional<Route> way = now.wayTo(by);
        if (way && fallenAlong(now, *way, way->length) == nobody)
            return goAlong(now, *way, stride, Motive::GoesRound, body);
    }
    return {.why = Motive::ShunsSpot, .about = body};
}

Tactic follow(const Situation& now, const Trace& lead, const Route& way, double stride) {
    const Motive why = lead.how == Sensed::Seen ? Motive::FollowsSighting : Motive::FollowsNoise;
    Tactic chase = goWarily(now, way, stride, why);
    if (chase.why == why) chase.about = chase.errand.trail = lead.figure;
    return chase;
}

/// Flat behind the nearest cover that faces the way that the enemy will come. Nothing if there is none near.
std::optional<Tactic> lieInWait(const Situation& now, const Gunnery& gunnery, Point expected) {
    const Viewpoint threat{expected};
    if (now.hidWithin(1) || !now.isDrawn() || now.terrain.shelters(threat, now.here) || !gunnery.coverCounts())
        return Tactic{.why = Motive::Ambushes, .liesFlat = !now.hidWithin(1) && !now.self.down && gunnery.canLieFlat()};
    const auto suits = [&](Point spot) { return now.isVacant(spot) && now.fallenNear(spot) == nobody; };
    const double stride = gunnery.stride(now.figure, false);
    const std::optional<Route> way = now.terrain.nearestCover(now.here.at, threat, Gait::Foot, suits, 2 * stride);
    return way ? std::optional(goAlong(now, *way, stride, Motive::Ambushes)) : std::nullopt;
}

bool isFightOn(const Situation& now) {
    return std::ranges::any_of(now.state.ids(), [&](FigureId other) {
        return now.state[other].side == now.self.side && now.isUnderFire(other);
    });
}

/// The place where his plan has left him on guard; null if he has none, or has stood there long enough.
const Place* postOf(const Situation& now) {
    if (now.self.plan == none) return nullptr;
    const Plan& plan = now.table.setup.plans[now.self.plan];
    if (plan.search || (now.lull() > sentrysPatience && !goals::isTimeLimited(now.table))) return nullptr;
    return &now.table.setup.places[plan.route.back()];
}

Tactic guard(const Situation& now, const Place& post, double stride) {
    constexpr double leash = 4;
    const Point spot = post.nearestTo(now.here.at, now.terrain.size());
    const bool strayed = distance(now.here.at, spot) > post.radius + leash;
    const std::optional<Route> way = strayed ? now.wayTo(spot) : std::nullopt;
    if (!way) return {.why = Motive::HoldsPost};
    Tactic back = goAlong(now, *way, stride, Motive::ReturnsToPost);
    back.errand.place = static_cast<int>(&post - now.table.setup.places.data());
    return back;
}

}  // namespace

Tactic goWarily(const Situation& now, const Route& way, double stride, Motive why) {
    const FigureId body = fallenAlong(now, way, stride);
    return body == nobody ? goAlong(now, way, stride, why) : avoid(now, body, way.end(), stride);
}

Tactic seek(const Situation& now, const Gunnery& gunnery) {
    const double stride = gunnery.stride(now.figure, true);
    if (now.mind.policy) return seekAsPlayer(now, stride);
    if (gunnery.runsLow()) return {.why = Motive::TopsUp};
    const bool planned = planOf(now.table, now.figure) != nullptr;
    const Place* post = planned ? nullptr : postOf(now);
    const auto lead = bestLead(now);
    if (planned || post != nullptr) {
        const Point duty = planned ? now.here.at : post->nearestTo(now.here.at, now.terrain.size());
        if (lead && lead->first.round >= now.state.round - 1 && distance(duty, lead->first.at) <= ownBusiness)
            return follow(now, lead->first, lead->second, stride);
        return planned ? Tactic{.why = Motive::FollowsPlan, .way = Way::Plan} : guard(now, *post, stride);
    }
    if (now.mind.wits == Wits::Deadly && (now.hidWithin(1) || (now.lull() <= ambushersPatience && !isFightOn(now)))) {
        const Point expected = lead ? lead->first.at : now.terrain.size() - now.here.at;
        if (const std::optional<Tactic> ambush = lieInWait(now, gunnery, expected)) return *ambush;
    }
    return lead ? follow(now, lead->first, lead->second, stride) : sweep(now, stride);
}

}  // namespace lonestar::tactics
