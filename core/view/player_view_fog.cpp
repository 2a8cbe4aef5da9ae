// The part of PlayerView that keeps unseen figures out of the question and the history.

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/deployment_step.h"
#include "core/rules/start_zones.h"
#include "core/view/fog.h"
#include "core/view/fog_events.h"
#include "core/view/player_view.h"

namespace lonestar {

void PlayerView::refreshFog() {
    constexpr std::size_t mostStepsKept = 256;
    if (witnessed_.size() > mostStepsKept) witnessed_.clear();

    question_ = game_.question();
    if (!question_) return;
    const auto isUnseen = [&](FigureId id) {
        return state_[id].unseen || (game_.state()[id].active() && !state_[id].active());
    };
    // He must be able to give the preset.
    if (std::ranges::any_of(question_->preset.targets, isUnseen)) return;
    std::erase_if(question_->options, [&](const Option& option) {
        return !option.targets.empty() && std::ranges::all_of(option.targets, isUnseen);
    });
    for (Option& option : question_->options)
        option.targets = those(option.targets, [&](FigureId id) { return !isUnseen(id); });
}

std::vector<StepPtr> PlayerView::witnessed(std::vector<StepPtr> steps) const {
    const Surprises& surprises = setup_->scenario->surprises;
    if (!surprises.markers && (!surprises.fog || game_.state().outcome)) return steps;
    for (StepPtr& step : steps) {
        if (const auto kept = witnessed_.find(step); kept != witnessed_.end()) {
            step = kept->second;
            continue;
        }
        const SetupPtr setup = game_.history().setup(step->after.setupVersion);
        const auto known = std::make_shared<Step>(*step);
        if (surprises.fog && !game_.state().outcome) {
            known->events = witnessedEvents(*setup, game_.history().step(step->parent)->after, *step);
            known->after = veiled(*setup, std::move(known->after));
        }
        known->events = withoutHiddenArrivals(*setup, std::move(known->events));
        if (step->closedBy) witnessed_[step] = known;
        step = known;
    }
    return steps;
}

std::vector<Event> PlayerView::latestEvents() const {
    std::vector<Event> events;
    for (const StepPtr& step : witnessed(game_.stepsSince(click()))) {
        std::ranges::copy_if(step->events, std::back_inserter(events),
                             [&](const Event& event) { return event.click == click(); });
    }
    return events;
}

int PlayerView::horseInGame(int shown) const {
    const std::vector<Point>& all = game_.state().horses;
    return static_cast<int>(std::ranges::find(all, state_.horses.at(shown)) - all.begin());
}

std::optional<Answer> PlayerView::deploying(FigureId figure, Point wanted) const {
    const std::optional<StartZone> zone =
        question_ && question_->kind == asks::deploy ? startZoneOf(*setup_, figure) : std::nullopt;
    if (!zone) return std::nullopt;
    return Answer{.verb = verbs::put, .targets = {figure}, .point = nearestInZone(*setup_, *zone, wanted)};
}

}  // namespace lonestar
