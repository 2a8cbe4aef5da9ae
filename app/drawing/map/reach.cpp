#include "app/drawing/map/reach.h"

#include <algorithm>
#include <numbers>

#include "app/drawing/map/map_shapes.h"

namespace lonestar {
namespace {

struct FanSource {
    Point at;
    double left = 0;
};

class FanSpreader {
public:
    FanSpreader(const Terrain& terrain, Gait gait) : terrain_(terrain), gait_(gait) {}

    std::vector<Path> spread(FanSource start) {
        constexpr std::size_t mostFans = 32;
        std::vector<Path> fans;
        std::vector<FanSource> used;
        waiting_ = {start};
        while (!waiting_.empty() && fans.size() < mostFans) {
            const auto best = std::ranges::max_element(waiting_, {}, &FanSource::left);
            const FanSource source = *best;
            waiting_.erase(best);
            if (std::ranges::any_of(used,
                                    [&](const FanSource& other) { return distance(other.at, source.at) < 0.4; })) {
                continue;
            }
            used.push_back(source);
            fans.push_back(fanFrom(source));
        }
        return fans;
    }

private:
    struct Ray {
        double angle;
        double length;
    };

    Progress walk(const FanSource& source, double angle, double inches) const {
        return terrain_.advance(terrain_.straight(source.at, source.at + unitAt(angle) * inches, gait_), source.left);
    }
    Ray cast(const FanSource& source, double angle) const {
        return {angle, walk(source, angle, source.left).walked.length};
    }

    /// A jump between two rays that survives narrowing is a corner, from just past which a new fan spreads.
    void findCorner(const FanSource& source, Ray before, Ray after, Path& fan) {
        constexpr double leastJump = 0.7;
        for (int halving = 0; halving < 4; ++halving) {
            if (std::abs(before.length - after.length) < leastJump) return;
            const Ray middle = cast(source, (before.angle + after.angle) / 2);
            (std::abs(middle.length - before.length) < std::abs(middle.length - after.length) ? before : after) =
                middle;
        }
        if (std::abs(before.length - after.length) < leastJump) return;
        for (const Ray& ray : {before, after}) fan.push_back(source.at + unitAt(ray.angle) * ray.length);
        const auto [blocked, open] = std::ranges::minmax(before, after, {}, &Ray::length);
        const Progress past = walk(source, open.angle, blocked.length + 0.55);
        if (source.left - past.cost > 0.3) waiting_.push_back({past.walked.end(), source.left - past.cost});
    }

    Path fanFrom(const FanSource& source) {
        const int rays = std::clamp(static_cast<int>(source.left * 10), 32, 128);
        Path fan;
        Ray last = cast(source, 0);
        for (int index = 1; index <= rays; ++index) {
            const Ray ray = cast(source, 2 * std::numbers::pi * index / rays);
            findCorner(source, last, ray, fan);
            fan.push_back(source.at + unitAt(ray.angle) * ray.length);
            last = ray;
        }
        return fan;
    }

    const Terrain& terrain_;
    Gait gait_;
    std::vector<FanSource> waiting_;
};

}  // namespace

std::vector<Path> reachFrom(const Terrain& terrain, Point start, double allowance, Gait gait) {
    return FanSpreader(terrain, gait).spread({start, allowance});
}

}  // namespace lonestar
