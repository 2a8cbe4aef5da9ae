#include "core/view/player_view.h"

#include <algorithm>

#include "core/game/play_table.h"
#include "core/rules/common/chance.h"
#include "core/rules/special/standing.h"
#include "core/view/fog.h"
#include "core/view/secrets.h"

namespace lonestar {

void PlayerView::refresh(Undrawn undrawn) {
    undrawn_ = undrawn;
    const FigureList hiders = gunHiders(game_.state());
    SetupPtr& known = knownSetups_[{game_.sharedSetup(), hiders}];
    if (!known) known = knownSetup(game_.sharedSetup(), hiders);
    setup_ = known;
    state_ = knownState(*known, veiled(*known, game_.state()));
    refreshFog();
    if (undrawn == Undrawn::FaceUp) return;
    // A figure's place would give its card away, so the undrawn keep the scenario's order.
    std::ranges::sort(std::ranges::stable_partition(state_.order, [&](FigureId id) { return isDrawn(id); }), {},
                      [&](FigureId id) { return std::pair(!state_[id].alert(), id); });
}

std::vector<special::Fact> PlayerView::facts() const { return game_.facts(); }

std::vector<Judgement> PlayerView::judgements() const {
    std::vector<Judgement> all = game_.judgements();
    for (Judgement& judged : all) judged.state = knownState(*setup_, veiled(*setup_, std::move(judged.state)));
    return all;
}

std::vector<Chance> PlayerView::odds(const Answer& draft) const { return game_.odds(draft); }

void PlayerView::preview(const std::function<void(Table&)>& look) const { lonestar::preview(*setup_, state_, look); }

}  // namespace lonestar
