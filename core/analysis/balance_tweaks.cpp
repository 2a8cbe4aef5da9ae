#include "core/analysis/balance_tweaks.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/model/weapon_names.h"
#include "core/roster/edits.h"
#include "core/roster/kits.h"
#include "core/roster/names.h"

namespace lonestar {
namespace {

/// Swaps the main gun for each other kind that the class commonly leads with.
void addWeaponTweaks(const Setup& setup, Tweak tweak, std::vector<Tweak>& tweaks) {
    const Catalogue& catalogue = setup.catalogue;
    const std::vector<Weapon>& weapons = setup[tweak.figure].weapons;
    const auto shoots = [&](int kind) { return !catalogue.weapons[kind].ranges.empty(); };
    const auto gun = std::ranges::find_if(weapons, shoots, &Weapon::kind);
    tweak.kind = Tweak::Kind::Weapon;
    tweak.slot = static_cast<int>(gun - weapons.begin());
    tweak.from = gun == weapons.end() ? "" : gun->name;
    std::set<int> tried;
    if (gun != weapons.end()) tried.insert(gun->kind);
    for (const std::vector<std::string>& kit : kitsFor(catalogue, setup[tweak.figure].figureClass)) {
        tweak.to = kit.front();
        const int kind = findWeapon(catalogue, tweak.to);
        if (shoots(kind) && tried.insert(kind).second) tweaks.push_back(tweak);
    }
}

}  // namespace

std::vector<Tweak> possibleTweaks(const Setup& setup, SideId player, std::uint64_t seed) {
    const Catalogue& catalogue = setup.catalogue;
    std::vector<Tweak> tweaks;
    std::set<std::tuple<SideId, int, std::vector<int>, bool>> seen;
    Hat hat(seed);
    // From the back, since a side's first figure is usually its leader, and named in the briefing.
    for (FigureId id = setup.start.count() - 1; id >= 0; --id) {
        const FigureState& state = setup.start[id];
        const Profile& profile = setup[id];
        if (profile.stranger != nullptr) continue;
        if (state.control != Control::Acc || !setup.start.enemies[player][state.side]) continue;
        std::vector<int> kinds;
        std::ranges::transform(profile.weapons, std::back_inserter(kinds), &Weapon::kind);
        if (!seen.emplace(state.side, profile.figureClass, kinds, state.active()).second) continue;

        const CatalogueItem& figureClass = catalogue.classes[profile.figureClass];
        const Tweak base{.figure = id, .label = profile.label};
        for (const int peer : peersOf(catalogue, profile.figureClass)) {
            tweaks.push_back(
                {Tweak::Kind::Class, id, peer, 0, profile.label, figureClass.name, catalogue.classes[peer].name});
        }
        addWeaponTweaks(setup, base, tweaks);
        const bool leader = profile.entry == 0;
        if (leader && setup.scenario->sides[profile.entrySide].figures.size() > 1) continue;
        Tweak& more = tweaks.emplace_back(base);
        more.kind = Tweak::Kind::OneMore;
        more.to = profile.label == profile.name ? freshName(*setup.scenario, figureClass, hat) : profile.name;
        if (!leader) tweaks.emplace_back(base).kind = Tweak::Kind::OneFewer;
    }
    return tweaks;
}

Scenario tweaked(const Setup& setup, const Tweak& tweak) {
    Scenario scenario = *setup.scenario;
    const Berth berth{setup[tweak.figure].entrySide, setup[tweak.figure].entry};
    FigureEntry& figure = figureAt(scenario, berth);
    switch (tweak.kind) {
    case Tweak::Kind::Class: figure.class_ = setup.catalogue.classes[tweak.figureClass].id; break;
    case Tweak::Kind::Weapon:
        figure.weapons.resize(std::max<std::size_t>(figure.weapons.size(), tweak.slot + 1));
        figure.weapons[tweak.slot] = tweak.to;
        break;
    case Tweak::Kind::OneMore: {
        FigureEntry newcomer = figure;
        newcomer.name = tweak.to;
        newcomer.leader = false;
        newcomer.note.clear();
        newcomer.photo.clear();
        addFigures(scenario, berth.side, {std::move(newcomer)});
        break;
    }
    case Tweak::Kind::OneFewer: removeFigures(scenario, {berth}); break;
    }
    return scenario;
}

}  // namespace lonestar
