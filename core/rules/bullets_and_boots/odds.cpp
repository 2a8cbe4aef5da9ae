#include "core/rules/bullets_and_boots/odds.h"

#include <algorithm>
#include <map>

#include <boost/multiprecision/cpp_int.hpp>

#include "core/rules/bullets_and_boots/melee.h"

namespace lonestar::bullets_and_boots {
namespace {

using boost::multiprecision::cpp_int;

/// 20 to this power is the last that fits 64 bits.
constexpr std::size_t shotsInAWord = 14;

Fraction fractionOf(const cpp_int& ways, const cpp_int& total) {
    const cpp_int common = gcd(ways, total);
    const cpp_int scaled = (ways << 52) / total;
    return {cpp_int(ways / common).str() + "/" + cpp_int(total / common).str(),
            std::ldexp(scaled.convert_to<double>(), -52)};
}

struct Result {
    Hit hit;
    unsigned faces = 0;
};

/// The D20's faces, grouped by what they do.
std::vector<Result> resultsOf(const HarmTables& tables, const Profile& profile, bool mounted, const PendingShot& shot) {
    std::vector<Result> results;
    for (int die = 1; die <= hitDie.sides; ++die) {
        Hit hit = hitFor(
            tables, profile, mounted,
            {.total = shot.modifier, .legsHidden = shot.legsHidden, .heavier = static_cast<std::int8_t>(shot.heavier)},
            die);
        if (hit.boxes == 0) hit = {};
        auto same = std::ranges::find_if(results, [&](const Result& known) {
            return known.hit.area == hit.area && known.hit.boxes == hit.boxes && known.hit.result == hit.result;
        });
        if (same == results.end()) same = results.insert(same, {hit});
        ++same->faces;
    }
    return results;
}

/// Counts the ways to each living state of the target, shot by shot.
template <class Ways>
class Volley {
public:
    Volley(const HarmTables& tables, const Profile& profile, const FigureState& target, int earlierBoxes)
        : tables_(tables), profile_(profile), target_(target), earlierBoxes_(earlierBoxes) {
        std::size_t states = 2;
        for (const int boxes : profile.boxes) states *= boxes;
        placeOf_.resize(states, none);
        living_.push_back({target.wounds, 0, target.mounted, 1});
    }

    void add(const PendingShot& shot) {
        const std::array results{resultsOf(tables_, profile_, false, shot), resultsOf(tables_, profile_, true, shot)};
        total_ *= hitDie.sides;
        dead_ *= hitDie.sides;
        std::vector<Living> next;
        next.reserve(std::min(placeOf_.size(), living_.size() * results[0].size()));
        for (const Living& state : living_) {
            for (const Result& result : results[state.mounted ? 1 : 0]) {
                Living after{state.wounds, state.taken + result.hit.boxes, false, state.ways * result.faces};
                markBoxes(after.wounds, profile_, result.hit);
                if (deathFrom(after.wounds, profile_) != Death::No) {
                    dead_ += after.ways;
                    continue;
                }
                after.mounted = state.mounted && result.hit.result != HitResult::Horse && !felled(after);
                int& place = placeOf_[indexOf(after)];
                if (place == none) {
                    place = static_cast<int>(next.size());
                    next.push_back(std::move(after));
                } else {
                    next[place].ways += after.ways;
                }
            }
        }
        living_ = std::move(next);
        for (const Living& state : living_) placeOf_[indexOf(state)] = none;
    }

    VolleyOdds odds() const {
        Ways wounded = dead_;
        Ways down = dead_;
        for (const Living& state : living_) {
            if (state.taken > 0) wounded += state.ways;
            if (felled(state) || state.mounted != target_.mounted) down += state.ways;
        }
        return {fractionOf(wounded, total_), fractionOf(down, total_), fractionOf(dead_, total_)};
    }

private:
    struct Living {
        Boxes wounds;
        int taken;
        bool mounted;
        Ways ways;
    };

    bool felled(const Living& state) const {
        return state.taken > 0 && earlierBoxes_ + state.taken >= tables_.knockDown;
    }

    std::size_t indexOf(const Living& state) const {
        std::size_t index = state.mounted ? 1 : 0;
        for (int area = 0; area < maxAreas; ++area) index = index * profile_.boxes[area] + state.wounds[area];
        return index;
    }

    const HarmTables& tables_;
    const Profile& profile_;
    const FigureState& target_;
    int earlierBoxes_;
    std::vector<Living> living_;
    std::vector<int> placeOf_;
    Ways total_ = 1;
    Ways dead_ = 0;
};

template <class Ways>
VolleyOdds countWays(Volley<Ways> volley, std::span<const PendingShot> shots) {
    for (const PendingShot& shot : shots) volley.add(shot);
    return volley.odds();
}

/// The shots that the draft would roll or add to, by target.
std::map<FigureId, std::vector<PendingShot>> draftedShots(const OddsQuery& query, FigureId shooter) {
    const bool knife = query.draft.verb == verbs::throw_;
    std::map<FigureId, std::vector<PendingShot>> shots;
    for (const Event& event : query.rehearsal) {
        const auto declared = event.as<ShotsDeclared>();
        if (!declared || declared->figure != shooter || (declared->type == WeaponType::Knife) != knife) continue;
        if (knife) shots.clear();
        for (const PendingShot& shot : declared->rolls) shots[shot.target].push_back(shot);
    }
    return shots;
}

}  // namespace

VolleyOdds volleyOdds(const HarmTables& tables, const Profile& profile, const FigureState& target,
                      std::span<const PendingShot> shots, int earlierBoxes) {
    if (shots.size() <= shotsInAWord)
        return countWays(Volley<std::uint64_t>(tables, profile, target, earlierBoxes), shots);
    return countWays(Volley<cpp_int>(tables, profile, target, earlierBoxes), shots);
}

std::vector<Chance> exchangeChances(const MeleeScore& first, const MeleeScore& second) {
    std::vector<Chance> chances{{"wins", first.figure}, {"ties", first.figure}, {"loses", first.figure}};
    for (int mine = 1; mine <= meleeDie.sides; ++mine) {
        for (int theirs = 1; theirs <= meleeDie.sides; ++theirs) {
            const int margin = first.total() + mine - second.total() - theirs;
            ++chances[margin > 0 ? 0 : (margin == 0 ? 1 : 2)].value;
        }
    }
    for (Chance& chance : chances) chance.value /= meleeDie.sides * meleeDie.sides;
    return chances;
}

std::vector<Chance> attackChances(const OddsQuery& query, const Tables& tables) {
    const State& state = query.table.state;
    const Answer& draft = query.draft;
    const FigureId figure = query.question.figure;
    if (draft.verb == verbs::fight || draft.verb == verbs::ambush) {
        const bool opening = !draft.targets.empty();
        const FigureId opponent = opening ? draft.target() : state[figure].engaged;
        if (opponent == nobody) return {};
        const bool surprised = opening && (draft.verb == verbs::ambush || state[opponent].down ||
                                           (state.onMap && comesFromBehind(state, figure, opponent)));
        return exchangeChances(meleeModifiers(tables, state, figure, false),
                               meleeModifiers(tables, state, opponent, surprised));
    }
    if (draft.verb != verbs::shoot && draft.verb != verbs::fire && draft.verb != verbs::throw_) return {};
    const FigureId shooter = query.question.kind == asks::interrupt ? draft.target() : figure;
    // Whether an ACC fires depends on a die that the odds must not give away.
    if (state[shooter].control != Control::Human) return {};
    std::vector<Chance> chances;
    for (const auto& [target, shots] : draftedShots(query, shooter)) {
        if (!state[target].active()) continue;
        int earlier = 0;
        for (const Blow& blow : state.blows) earlier += blow.from == shooter && blow.to == target ? blow.boxes : 0;
        const VolleyOdds odds = volleyOdds(tables, query.table.setup[target], state[target], shots, earlier);
        chances.push_back({"wounded", target, odds.wounded.value});
        if (!state[target].down) chances.push_back({"down", target, odds.down.value});
        chances.push_back({"dead", target, odds.dead.value});
    }
    return chances;
}

}  // namespace lonestar::bullets_and_boots
