#include "core/game/history.h"

#include <algorithm>

#include "core/model/input_error.h"
#include "core/rules/play_step.h"

namespace lonestar {
namespace {

constexpr int stepsKeptInMemory = 300;

[[noreturn]] void refuseHistory(const std::string& cause) { throw InputError("The saved game is damaged. " + cause); }

}  // namespace

History::History(std::shared_ptr<Archive> archive, int steps, int setups)
    : archive_(std::move(archive)),
      steps_(steps),
      setups_(setups),
      firstUnsavedStep_(steps),
      firstUnsavedSetup_(setups) {}

StepPtr History::step(int index) const {
    if (index < 0 || index >= stepCount()) refuseHistory("A step is missing.");
    if (steps_[index]) return steps_[index];
    auto loaded = std::make_shared<const Step>(archive_->step(index));
    const auto check = [&](const State& state) {
        const std::string violation = violationIn(*setup(state.setupVersion), state);
        if (!violation.empty()) refuseHistory(violation);
    };
    if (loaded->parent < none || loaded->parent >= index) refuseHistory("Its steps are out of order.");
    if (loaded->closedBy) check(loaded->after);
    for (const Entry& entry : loaded->entries) {
        if (entry.corrected) check(*entry.corrected);
        const bool corrects = entry.role == EntryRole::Correction || entry.role == EntryRole::Interlude;
        if (corrects != entry.corrected.has_value()) refuseHistory("A correction is missing.");
    }
    return steps_[index] = std::move(loaded);
}

SetupPtr History::setup(int version) const {
    if (version < 0 || version >= setupCount()) refuseHistory("Its scenario is missing.");
    if (!setups_[version]) setups_[version] = archive_->setup(version);
    return setups_[version];
}

void History::put(int index, Step step) {
    steps_.resize(index);
    steps_.push_back(std::make_shared<const Step>(std::move(step)));
    firstUnsavedStep_ = std::min(firstUnsavedStep_, index);
}

int History::addSetup(SetupPtr setup) {
    setups_.push_back(std::move(setup));
    return setupCount() - 1;
}

void History::markSaved(std::shared_ptr<Archive> archive) {
    archive_ = std::move(archive);
    for (int index = std::max(0, firstUnsavedStep_ - stepsKeptInMemory); index < stepCount() - stepsKeptInMemory;
         ++index) {
        steps_[index].reset();
    }
    firstUnsavedStep_ = stepCount();
    firstUnsavedSetup_ = setupCount();
}

}  // namespace lonestar
