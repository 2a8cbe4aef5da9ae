#include "core/terrain/grounds.h"

#include <algorithm>

namespace lonestar {

int Grounds::at(Point point) {
    if (!terrain_.canStand(point)) return nowhere;
    constexpr std::size_t mostTried = 24;
    for (std::size_t tried = 1; tried <= std::min(mostTried, landmarks_.size()); ++tried) {
        const Landmark& landmark = landmarks_[landmarks_.size() - tried];
        if (terrain_.canWalkStraight(point, landmark.at)) return landmark.ground;
    }
    const auto known = std::ranges::find_if(firsts_, [&](Point first) { return terrain_.joined(point, first); });
    const auto ground = static_cast<int>(known - firsts_.begin());
    if (known == firsts_.end()) firsts_.push_back(point);
    landmarks_.push_back({point, ground});
    return ground;
}

void Grounds::survey() {
    constexpr int across = 24;
    if (!sizes_.empty()) return;
    sizes_.resize(1);
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Point size = terrain_.size();
            const int ground = at({size.x * (column + 0.5) / across, size.y * (row + 0.5) / across});
            if (ground == nowhere) continue;
            sizes_.resize(firsts_.size());
            ++sizes_[ground];
        }
    }
}

int Grounds::largest() {
    survey();
    return static_cast<int>(std::ranges::max_element(sizes_) - sizes_.begin());
}

bool Grounds::cramped(int ground) {
    constexpr int timesSmaller = 5;
    const int most = largest();
    if (ground == most) return false;
    return ground >= std::ssize(sizes_) || sizes_[ground] * timesSmaller < sizes_[most] ||
           terrain_.buildingAt(firsts_[ground]) != nullptr;
}

}  // namespace lonestar
