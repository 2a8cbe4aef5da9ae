#include <algorithm>
#include <array>

#include "core/rules/tactics/situation.h"
#include "core/terrain/measures.h"

// A seasoned man's turn, and the policy's, with an enemy in sight.
namespace lonestar::tactics {
namespace {

/// Cover further off is not worth the shots that it costs.
constexpr double worthwhileCover = 4;
/// Nearer than this, a man who lies down invites a charge.
constexpr double flatRange = 6;
/// A shot that promises less is a waste of the turn.
constexpr double leastHarm = 0.03;
/// A man gives up his place for a shot that is so much better.
constexpr double muchBetter = 1.3;
/// Rounds without a wound, after which a man who cannot reply stops waiting.
constexpr int outrangedPatience = 3;

class Fight {
public:
    Fight(const Situation& now, const Gunnery& gunnery, Enemy enemy)
        : now_(now), gunnery_(gunnery), referee_(now.table.referee()), arms_(gunnery.arms()), enemy_(enemy) {}

    Tactic choose() {
        if (now_.state[enemy_.figure].aloft && !now_.self.aloft && !referee_.sees(now_.figure, enemy_.figure))
            return advance(Motive::Climbs);
        const bool answers = turnOnAttacker();
        sheltered_ = gunnery_.coverCounts() && referee_.sheltered(now_.figure, enemy_.figure);
        const bool wary = now_.mind.mettle == Mettle::Wary && enemy_.range > closeQuarters;
        if (!arms_.missile) return wary && !arms_.edged ? hide(Motive::Disarmed) : advance(Motive::Charges);
        if (enemy_.range > std::max(arms_.reach, armsLength) && (arms_.reach == 0 || gunnery_.runsLow()))
            return reload();
        if (wary && gunnery_.coverCounts()) return beWary();
        if (!now_.mayFireAt(enemy_)) return stand(Motive::KeepsHeadDown, false);
        if (wary && enemy_.range > arms_.reach) return stand(Motive::WaitsOutranged, false);
        if (isLineBlocked()) return stepAside();
        mark_ = markOf(now_.table, now_.figure, enemy_.figure, enemy_.range);
        if (chargePays()) return advance(Motive::Presses);
        if (enemy_.range > arms_.reach || harmAt(enemy_.range) < leastHarm) return comeIntoRange();
        if (std::optional<Tactic> press = now_.mind.mettle == Mettle::Bold ? pressOn() : std::nullopt) return *press;
        if (!sheltered_ && !now_.self.down && gunnery_.coverCounts() && enemy_.range > closeQuarters) {
            if (std::optional<Tactic> cover = takeCover(std::min(worthwhileCover, stride()), true)) return *cover;
        }
        return isOutgunnedStanding() ? lieFlat(true) : stand(answers ? Motive::AnswersFire : whyFire());
    }

private:
    double stride() const { return gunnery_.stride(now_.figure, true); }
    double harmAt(double range, const Effort& effort = {}) const {
        return gunnery_.harm(now_.figure, enemy_.figure, {range, mark_.cover, mark_.woods, mark_.down}, effort);
    }
    Tactic stand(Motive why, bool attack = true) const { return {.why = why, .enemy = enemy_, .attack = attack}; }
    Tactic advance(Motive why) const { return {.why = why, .way = Way::Advance, .enemy = enemy_, .attack = true}; }
    Tactic goTo(Point spot, Motive why) const {
        return {.why = why, .way = Way::Spot, .enemy = enemy_, .attack = true, .errand = {spot}};
    }

    Tactic lieFlat(bool attack) const {
        return {.why = Motive::HugsGround, .enemy = enemy_, .attack = attack, .liesFlat = true};
    }

    /// He is upright in the open, and his man is not.
    bool isOutgunnedStanding() const {
        return gunnery_.canLieFlat() && !sheltered_ && !now_.self.down && !now_.self.mounted &&
               enemy_.range > flatRange && (mark_.down || mark_.woods || mark_.cover != Cover::Open);
    }

    Motive whyFire() const {
        if (!gunnery_.coverCounts()) return Motive::FiresInRange;
        if (enemy_.range <= closeQuarters) return Motive::FiresPointBlank;
        return sheltered_ ? Motive::FiresFromCover : Motive::FiresInOpen;
    }

    /// Makes the man who last fired at him his enemy, unless another is much nearer. Whether that is who it is.
    bool turnOnAttacker() {
        const FigureId attacker = now_.self.wariness.firedOnBy;
        if (!now_.isUnderFire(now_.figure)) return false;
        if (attacker == enemy_.figure) return true;
        const double range = now_.state.range(now_.figure, attacker);
        if (range > std::min(arms_.reach, 1.5 * enemy_.range) || !seesBesides(now_, attacker, enemy_)) return false;
        enemy_ = {attacker, range};
        return true;
    }

    bool isLineBlocked() const {
        return now_.mind.sparesBystanders && referee_.bystanderInLine(now_.figure, enemy_.figure) != nobody;
    }

    Tactic stepAside() const {
        constexpr double sidestep = 2;
        const Viewpoint target = now_.viewpointOf(enemy_.figure);
        const Point ahead = direction(now_.here.at, target.at);
        for (const double side : {sidestep, -sidestep}) {
            const Point spot = now_.here.at + Point{-ahead.y, ahead.x} * side;
            if (now_.terrain.canStand(spot) && now_.terrain.canWalkStraight(now_.here.at, spot) &&
                now_.isVacant(spot) && now_.sees({spot}, target)) {
                Tactic tactic = goTo(spot, Motive::StepsAside);
                tactic.about = referee_.bystanderInLine(now_.figure, enemy_.figure);
                return tactic;
            }
        }
        return advance(Motive::Presses);
    }

    /// Whether he can reach the man in this turn, and do far more there.
    bool chargePays() const {
        const double gap = enemy_.range - armsLength;
        return gap > 0 && gap < stride() &&
               harmAt(armsLength, {.now = true, .inches = gap}) > muchBetter * harmAt(enemy_.range, {.now = true});
    }

    /// The nearest cover within so many inches: on drawn ground one of his choosing, and otherwise the referee's.
    std::optional<Tactic> takeCover(double within, bool toShootFrom) const {
        if (!now_.isDrawn()) {
            const std::optional<Shelter> shelter = referee_.nearestCoverWithin(now_.figure, enemy_.figure, within);
            if (!shelter || shelter->inches > std::max(within, std::min(stride(), now_.state.usualCover)))
                return std::nullopt;
            if (shelter->inches == 0) return stand(Motive::FiresFromCover);
            return Tactic{Motive::TakesCover, Way::Shelter, enemy_, toShootFrom, shelter};
        }
        const Viewpoint threat = now_.viewpointOf(enemy_.figure);
        const auto suits = [&](Point spot) {
            return now_.isVacant(spot) && now_.fallenNear(spot) == nobody &&
                   (!toShootFrom || now_.sees({spot}, threat));
        };
        const std::optional<Route> way = now_.terrain.nearestCover(now_.here.at, threat, Gait::Foot, suits, within);
        if (!way || now_.costOf(*way) > within) return std::nullopt;
        Tactic cover = goTo(way->end(), Motive::TakesCover);
        cover.errand.dismounts = true;
        return cover;
    }

    Tactic hide(Motive why) const {
        if (sheltered_) return stand(why, false);
        std::optional<Tactic> cover = takeCover(2 * stride(), false);
        if (!cover) return {.why = why, .way = Way::Retreat, .enemy = enemy_};
        cover->why = why;
        cover->attack = false;
        return *cover;
    }

    Tactic reload() const {
        if (sheltered_) return stand(Motive::ReloadsInCover);
        std::optional<Tactic> cover =
            gunnery_.coverCounts() && !now_.self.down ? takeCover(stride(), false) : std::nullopt;
        if (!cover) return stand(Motive::ReloadsInOpen);
        cover->why = Motive::RunsToReload;
        cover->attack = false;
        cover->reloadsInCover = true;
        return *cover;
    }

    Tactic beWary() const {
        const bool fires = now_.mayFireAt(enemy_);
        const bool reaches = enemy_.range <= arms_.reach;
        if (sheltered_ || now_.self.down) {
            if (!reaches) return stand(Motive::WaitsOutranged, false);
            return stand(!fires       ? Motive::KeepsHeadDown
                         : sheltered_ ? Motive::FiresFromCover
                                      : Motive::HugsGround,
                         fires);
        }
        std::optional<Tactic> cover = takeCover(stride(), true);
        if (!cover && !now_.terrain.bare()) cover = takeCover(stride(), false);
        if (!cover && enemy_.range > flatRange && gunnery_.canLieFlat()) return lieFlat(fires && reaches);
        if (!cover && fires && reaches) return stand(Motive::FiresInOpen);
        if (!cover) return {.why = Motive::RunsForCover, .way = Way::Retreat, .enemy = enemy_};
        cover->why = Motive::RunsForCover;
        cover->attack = fires && reaches;
        return *cover;
    }

    /// The cover within one move that brings him nearest to the enemy and still lets him see him.
    std::optional<Point> boundForward() const {
        constexpr double leastGain = 3;
        if (!gunnery_.coverCounts()) return std::nullopt;
        const Viewpoint target = now_.viewpointOf(enemy_.figure);
        std::optional<Point> best;
        double bestRange = enemy_.range - leastGain;
        for (const Point spot : now_.terrain.coverNear(now_.here.at, stride(), target.at)) {
            const double range = distance(spot, target.at);
            if (range >= bestRange || range < closeQuarters || !now_.sees({spot}, target) ||
                !now_.terrain.shelters(target, {spot}) || !now_.isVacant(spot) || now_.fallenNear(spot) != nobody)
                continue;
            if (const std::optional<Route> way = now_.wayTo(spot); way && now_.costOf(*way) <= stride()) {
                best = spot;
                bestRange = range;
            }
        }
        return best;
    }

    Tactic comeIntoRange() const {
        if (const std::optional<Point> spot = boundForward()) return goTo(*spot, Motive::Outranged);
        const bool waits = sheltered_ && now_.mind.mettle != Mettle::Bold && now_.lull() <= outrangedPatience &&
                           now_.state[enemy_.figure].moved;
        if (waits) return stand(Motive::WaitsOutranged, false);
        Tactic closer = advance(Motive::Outranged);
        // He keeps back no points for a shot that will still be useless.
        closer.attack = std::ranges::any_of(std::array{1.0 / 3, 2.0 / 3}, [&](double share) {
            const double inches = std::min(share * stride(), enemy_.range - armsLength);
            return harmAt(enemy_.range - inches, {.now = true, .inches = inches}) >= leastHarm;
        });
        return closer;
    }

    std::optional<Tactic> pressOn() const {
        const double nearer = std::max(armsLength, enemy_.range - stride());
        if (now_.self.down || harmAt(nearer) <= muchBetter * harmAt(enemy_.range)) return std::nullopt;
        if (const std::optional<Point> spot = boundForward()) return goTo(*spot, Motive::Presses);
        return sheltered_ ? std::nullopt : std::optional(advance(Motive::Presses));
    }

    const Situation& now_;
    const Gunnery& gunnery_;
    Referee& referee_;
    const Arms arms_;
    Enemy enemy_;
    Mark mark_;
    bool sheltered_ = false;
};

}  // namespace

Tactic fight(const Situation& now, const Gunnery& gunnery, Enemy enemy) { return Fight(now, gunnery, enemy).choose(); }

}  // namespace lonestar::tactics
