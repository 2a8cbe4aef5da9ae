#include <algorithm>
#include <numbers>

#include "core/rules/tactics/situation.h"
#include "core/table/traces.h"

// A deadly man weighs every place that he can reach by what he would do from it, and what he would suffer there.
namespace lonestar::tactics {
namespace {

/// These keep a turn quick in a crowd or a forest.
constexpr std::size_t mostFoes = 6;
constexpr std::size_t mostFriends = 8;
constexpr std::size_t mostSpots = 48;
/// The turns for which a place is expected to serve, and the same where cover does nothing.
constexpr double horizon = 1.5;
constexpr double bareHorizon = 0.5;
/// Of the fire that he would draw off a friend. It is no gain to his side if he hides from that.
constexpr double selfRegard = 0.3;
/// Rounds without a wound, over which his caution wears away.
constexpr double patience = 8;
constexpr double leastPromise = 0.03;
/// Rounds before a man who got out of sight will do so again, lest he bob in and out.
constexpr int boldRounds = 4;

struct Foe {
    FigureId id = nobody;
    FigureId model = nobody;  ///< Whose guns and wounds he is taken to have: out of sight, the thinker's own.
    Viewpoint at;
    bool inView = false;
    bool down = false;
    double stride = 0;
    double onFriends = 0;  ///< The most that he could do to a friend.
};

struct Stand {
    Way way = Way::Stand;
    Viewpoint at;
    double inches = 0;
    bool drops = false;
    std::optional<Shelter> shelter;
    const Foe* from = nullptr;  ///< Whom he advances on, or retreats from.

    // What weighing it found.
    bool exposed = false;
    const Foe* target = nullptr;
    Mark mark;
    double now = 0;
    double later = 0;
    double danger = 0;
    double worth = 0;
};

class Calculation {
public:
    Calculation(const Situation& now, const Gunnery& gunnery, Enemy nearest)
        : now_(now),
          gunnery_(gunnery),
          nearest_(nearest),
          stride_(gunnery.stride(now.figure, true)),
          caution_(std::max(0.0, 1 - std::max(0, now.lull() - 1) / patience)) {}

    std::optional<Tactic> choose() {
        listFoes();
        if (foes_.empty()) return std::nullopt;
        const Stand staying = weighed({.at = now_.here});
        best_ = staying;
        consider({.at = now_.here}, true);
        if (!now_.self.aloft) {
            considerCover();
            considerOpenGround();
        }
        if (best_.later < leastPromise && staying.danger < leastPromise) return std::nullopt;
        // With no shot to be had, plain sense says whether to wait or to go on.
        if (best_.target == nullptr && (best_.exposed || !staying.exposed || best_.way == Way::Advance))
            return std::nullopt;
        if (!best_.exposed) now_.self.wariness.hidIn = now_.state.round;
        return tacticFor(best_, staying);
    }

private:
    void listFoes() {
        const State& state = now_.state;
        for (const FigureId id : state.ids()) {
            if (!state.isFreeEnemy(now_.figure, id)) continue;
            const Trace* trace = traceOf(state, now_.self.side, id);
            if (seesBesides(now_, id, nearest_)) {
                foes_.push_back({id, id, now_.viewpointOf(id), true, state[id].down});
            } else if (trace != nullptr && trace->how != Sensed::Cold && trace->round >= state.round - 1 &&
                       now_.isDrawn() && !now_.sees(now_.here, {trace->at})) {
                foes_.push_back({id, now_.figure, {clampedToTable(trace->at, now_.terrain.size())}});
            }
        }
        std::ranges::sort(foes_, {}, [&](const Foe& foe) {
            return std::tuple(foe.id != nearest_.figure, distance(foe.at.at, now_.here.at), foe.id);
        });
        foes_.resize(std::min(foes_.size(), mostFoes));
        FigureList friends = state.where([&](FigureId id) { return id != now_.figure && now_.isFriend(id); });
        std::ranges::sort(friends, {}, [&](FigureId id) { return std::pair(state.range(now_.figure, id), id); });
        friends.resize(std::min(friends.size(), mostFriends));
        for (Foe& foe : foes_) {
            foe.stride = gunnery_.stride(foe.model, false);
            for (const FigureId id : friends) {
                const Viewpoint place = now_.viewpointOf(id);
                if (now_.sees(foe.at, place))
                    foe.onFriends = std::max(foe.onFriends, threatOf(foe, id, markOn(foe.at, place, state[id].down)));
            }
        }
    }

    Mark markOn(Viewpoint shooter, Viewpoint target, bool down) const {
        return {distance(shooter.at, target.at), now_.terrain.cover(shooter, target),
                !target.aloft && now_.terrain.inWoods(target.at), down};
    }

    /// He may close in first.
    double threatOf(const Foe& foe, FigureId victim, Mark mark) const {
        if (foe.inView && now_.state[foe.id].runaway()) return 0;
        const double gap = mark.range - armsLength;
        double most = gunnery_.harm(foe.model, victim, mark, {});
        const double closing = gap < foe.stride ? gap : foe.stride / 3;
        mark.range -= closing;
        return closing > 0 ? std::max(most, gunnery_.harm(foe.model, victim, mark, {.inches = closing})) : most;
    }

    /// The lines of fire both ways, if there are any. Where the ground is not drawn, the sheets' toggles tell.
    std::optional<std::pair<Mark, Mark>> linesTo(const Foe& foe, const Stand& stand) const {
        const bool stays = stand.way == Way::Stand;
        const bool down = stand.drops || (stays && now_.self.down);
        if (!stays && now_.isDrawn()) {
            if (!now_.sees(stand.at, foe.at)) return std::nullopt;
            return std::pair(markOn(stand.at, foe.at, foe.down), markOn(foe.at, stand.at, down));
        }
        if (!foe.inView) return std::nullopt;
        const double range = stays && foe.id == nearest_.figure ? nearest_.range : distance(stand.at.at, foe.at.at);
        Mark back = stays ? markOf(now_.table, foe.id, now_.figure, range)
                          : Mark{range, stand.shelter ? stand.shelter->cover : Cover::Open};
        back.down = down;
        return std::pair(markOf(now_.table, now_.figure, foe.id, range), back);
    }

    bool isSpared(const Foe& foe, const Stand& stand) const {
        return now_.mind.sparesBystanders && stand.way == Way::Stand &&
               now_.table.referee().bystanderInLine(now_.figure, foe.id) != nobody;
    }

    Stand weighed(Stand stand) const {
        double bestShot = 0;
        for (const Foe& foe : foes_) {
            const auto lines = linesTo(foe, stand);
            if (!lines) continue;
            stand.exposed = true;
            const auto& [out, back] = *lines;
            const double threat = threatOf(foe, now_.figure, back);
            stand.danger += std::max(0.0, threat - foe.onFriends) + selfRegard * std::min(threat, foe.onFriends);
            if (isSpared(foe, stand)) continue;
            const double now = gunnery_.harm(now_.figure, foe.model, out, {true, stand.inches, stand.drops});
            const double later = gunnery_.harm(now_.figure, foe.model, out, {});
            stand.later = std::max(stand.later, later);
            // A man who has yet to act loses his turn as well.
            const double shot =
                (now + later / 100) * (1 + (now_.state[foe.id].acted ? 0 : std::max(threat, foe.onFriends)));
            if (shot <= bestShot) continue;
            bestShot = shot;
            stand.target = &foe;
            stand.mark = out;
            stand.now = now;
        }
        constexpr double perInch = 0.002;
        constexpr double besideABody = 0.05;
        stand.worth =
            stand.now + (gunnery_.coverCounts() ? horizon : bareHorizon) * (stand.later - caution_ * stand.danger) -
            perInch * stand.inches - (stand.inches > 0 && now_.fallenNear(stand.at.at) != nobody ? besideABody : 0);
        return stand;
    }

    void consider(Stand stand, bool drops = false) {
        if (drops && (now_.self.down || now_.self.mounted || !gunnery_.canLieFlat())) return;
        stand.drops = drops;
        const Stand result = weighed(stand);
        if (drops && result.later < leastPromise) return;
        if (result.worth > best_.worth + 1e-9 && (result.exposed || !now_.hidWithin(boldRounds))) best_ = result;
    }

    void considerSpot(Point spot) {
        if (distance(spot, now_.here.at) < 0.5 || !now_.isVacant(spot)) return;
        Stand stand{.way = Way::Spot, .at = {spot}, .inches = distance(now_.here.at, spot)};
        // The way there is the costly part, and can only make the place worse.
        if (weighed(stand).worth <= best_.worth) return;
        const std::optional<Route> way = now_.wayTo(spot);
        stand.inches = way ? now_.costOf(*way) : Terrain::unlimited;
        if (stand.inches <= stride_) consider(stand);
    }

    void considerCover() {
        if (!now_.isDrawn()) {
            if (nearest_.figure == nobody || !gunnery_.coverCounts() || now_.self.cover != Cover::Open) return;
            const std::optional<Shelter> shelter = now_.table.referee().nearestCover(now_.figure, nearest_.figure);
            if (shelter && shelter->inches > 0 && shelter->inches <= stride_)
                consider({.way = Way::Shelter, .at = now_.here, .inches = shelter->inches, .shelter = shelter});
            return;
        }
        const auto spots = now_.terrain.coverNear(now_.here.at, stride_);
        const std::size_t step = spots.size() / mostSpots + 1;
        for (std::size_t index = 0; index < spots.size(); index += step) considerSpot(spots[index]);
    }

    /// With no terrain to go by, he goes straight towards his enemy or away from him.
    void considerLine(Point ahead, double inches) {
        const Foe& foe = foes_.front();
        const Point back = now_.here.at - ahead * inches;
        if (!foe.inView) return;
        if (inches < distance(now_.here.at, foe.at.at) - armsLength)
            consider({.way = Way::Advance, .at = {now_.here.at + ahead * inches}, .inches = inches, .from = &foe});
        if (isOnTable(back, now_.terrain.size()))
            consider({.way = Way::Retreat, .at = {back}, .inches = inches, .from = &foe});
    }

    void considerOpenGround() {
        for (const Foe& foe : foes_) {
            const double gap = distance(now_.here.at, foe.at.at) - armsLength;
            if (!foe.inView || gap <= 0 || foe.at.aloft) continue;
            if (gap <= stride_ && now_.terrain.canWalkStraight(now_.here.at, foe.at.at)) {
                const Point contact = now_.here.at + direction(now_.here.at, foe.at.at) * gap;
                consider({.way = Way::Advance, .at = {contact}, .inches = gap, .from = &foe});
            }
        }
        const Point ahead = direction(now_.here.at, foes_.front().at.at);
        constexpr int ways = 8;
        for (const double share : {1.0 / 3, 2.0 / 3, 1.0}) {
            if (now_.terrain.bare()) {
                considerLine(ahead, share * stride_);
                continue;
            }
            for (int way = 0; way < ways; ++way) {
                const Point spot =
                    now_.here.at + turnedBy(ahead, 2 * std::numbers::pi * way / ways) * (0.999 * share * stride_);
                if (now_.terrain.canStand(spot)) considerSpot(spot);
            }
        }
    }

    Motive motiveFor(const Stand& stand, const Stand& staying) const {
        if (stand.drops) return Motive::LiesFlat;
        if (stand.target == nullptr) return Motive::FallsBack;
        if (stand.way == Way::Advance) return Motive::Presses;
        if (stand.way == Way::Stand) {
            const auto hurtByFriend = [&](const Blow& blow) {
                return blow.to == stand.target->id && blow.from != now_.figure && now_.isFriend(blow.from);
            };
            return std::ranges::any_of(now_.state.blows, hurtByFriend) ? Motive::Concentrates : Motive::BestOdds;
        }
        const Foe& foe = *stand.target;
        if (foe.inView && stand.mark.cover < now_.table.referee().cover(now_.figure, foe.id)) return Motive::Flanks;
        if (stand.shelter || (gunnery_.coverCounts() && now_.terrain.shelters(foe.at, stand.at)))
            return foe.inView && !now_.table.referee().sheltered(now_.figure, foe.id) ? Motive::TakesCover
                                                                                      : Motive::BetterPlace;
        if (stand.later > staying.later) return foe.inView ? Motive::Presses : Motive::BetterPlace;
        return stand.mark.range > distance(now_.here.at, foe.at.at) + 1 ? Motive::KeepsDistance : Motive::BetterPlace;
    }

    Tactic tacticFor(const Stand& stand, const Stand& staying) const {
        Tactic tactic{.why = motiveFor(stand, staying),
                      .way = stand.way,
                      .attack = stand.target != nullptr,
                      .shelter = stand.shelter,
                      .errand = {stand.at.at},
                      .liesFlat = stand.drops};
        const Foe* foe = stand.from != nullptr ? stand.from : stand.target;
        const bool charges = stand.way == Way::Advance && distance(stand.at.at, foe->at.at) <= armsLength + 0.01;
        if (stand.from != nullptr && !charges) tactic.errand.inches = stand.inches / now_.state.movement;
        if (foe == nullptr) foe = &foes_.front();
        tactic.enemy = {foe->id, foe->id == nearest_.figure ? nearest_.range : distance(now_.here.at, foe->at.at)};
        return tactic;
    }

    const Situation& now_;
    const Gunnery& gunnery_;
    const Enemy nearest_;
    const double stride_;
    const double caution_;
    std::vector<Foe> foes_;
    Stand best_;
};

}  // namespace

std::optional<Tactic> calculate(const Situation& now, const Gunnery& gunnery, Enemy nearest) {
    // An empty gun, or a man on the roof overhead, calls for plain sense.
    if (gunnery.arms().reach == 0 ||
        (nearest.figure != nobody && !now.table.referee().sees(now.figure, nearest.figure)))
        return std::nullopt;
    return Calculation(now, gunnery, nearest).choose();
}

}  // namespace lonestar::tactics
