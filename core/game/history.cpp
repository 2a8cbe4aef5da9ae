#include "core/game/history.h"

#include <algorithm>

#include "core/model/input_error.h"
#include "core/rules/play_step.h"

namespace lonestar {
namespace {

constexpr int stepsKeptInMemory = 300;

[[noreturn]] void refuseHistory(const Sentence& cause) {
    throw InputError({"damaged-history", "The saved game is damaged. %1", cause});
}

}  // namespace

History::History(std::shared_ptr<Archive> archive, int steps, int setups)
    : archive_(std::move(archive)),
      stepCount_(steps),
      setups_(setups),
      firstUnsavedStep_(steps),
      firstUnsavedSetup_(setups) {}

StepPtr History::step(int index) const {
    if (index < 0 || index >= stepCount()) refuseHistory({"missing-step", "A step is missing."});
    if (const auto kept = steps_.find(index); kept != steps_.end()) return kept->second;
    auto loaded = std::make_shared<Step>(archive_->step(index));
    const auto check = [&](State& state) {
        fitMemory(state.memory, setup(state.setupVersion)->start.memory);
        if (const Fault violation = violationIn(*setup(state.setupVersion), state)) refuseHistory(*violation);
    };
    if (loaded->parent < none || loaded->parent >= index)
        refuseHistory({"steps-out-of-order", "Its steps are out of order."});
    if (loaded->closedBy) check(loaded->after);
    for (Entry& entry : loaded->entries) {
        if (entry.corrected) check(*entry.corrected);
        const bool corrects = entry.role == EntryRole::Correction || entry.role == EntryRole::Interlude;
        if (corrects != entry.corrected.has_value()) refuseHistory({"missing-correction", "A correction is missing."});
    }
    return steps_[index] = std::move(loaded);
}

SetupPtr History::setup(int version) const {
    if (version < 0 || version >= setupCount()) refuseHistory({"missing-setup", "Its scenario is missing."});
    if (!setups_[version]) setups_[version] = archive_->setup(version);
    return setups_[version];
}

void History::put(int index, Step step) {
    steps_.erase(steps_.lower_bound(index), steps_.end());
    steps_[index] = std::make_shared<const Step>(std::move(step));
    stepCount_ = index + 1;
    firstUnsavedStep_ = std::min(firstUnsavedStep_, index);
}

int History::addSetup(SetupPtr setup) {
    setups_.push_back(std::move(setup));
    return setupCount() - 1;
}

void History::markSaved(std::shared_ptr<Archive> archive) {
    archive_ = std::move(archive);
    steps_.erase(steps_.lower_bound(firstUnsavedStep_ - stepsKeptInMemory),
                 steps_.lower_bound(stepCount_ - stepsKeptInMemory));
    firstUnsavedStep_ = stepCount();
    firstUnsavedSetup_ = setupCount();
}

}  // namespace lonestar
