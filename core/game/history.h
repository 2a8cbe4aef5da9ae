#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "core/game/step.h"
#include "core/model/setup.h"

namespace lonestar {

using StepPtr = std::shared_ptr<const Step>;

/// Where a stored game's steps come from when they are first needed. It throws an InputError on damage.
class Archive {
public:
    virtual ~Archive() = default;
    virtual Step step(int index) = 0;
    virtual SetupPtr setup(int version) = 0;
};

/// Where a game stands in its history.
struct Bookmark {
    std::uint64_t seed = 0;
    int click = 0;      ///< The undo cursor.
    int lastClick = 0;  ///< How far redo goes.
    int openStep = 0;
    int stepCount = 0;  ///< With the undone ones. The last is unfinished.
    int setupCount = 0;

    bool operator==(const Bookmark&) const = default;
};
BOOST_DESCRIBE_STRUCT(Bookmark, (), (seed, click, lastClick, openStep, stepCount, setupCount))

/// A game's steps and setup versions, loaded as they are needed, and which of them have yet to be saved.
class History {
public:
    History() = default;
    History(std::shared_ptr<Archive> archive, int steps, int setups);

    int stepCount() const { return stepCount_; }
    int setupCount() const { return static_cast<int>(setups_.size()); }
    StepPtr step(int index) const;
    SetupPtr setup(int version) const;

    /// Makes this the last step, dropping any from its index on.
    void put(int index, Step step);
    int addSetup(SetupPtr setup);

    /// A save must drop its steps from this index on and write ours; likewise the setups.
    int firstUnsavedStep() const { return firstUnsavedStep_; }
    int firstUnsavedSetup() const { return firstUnsavedSetup_; }
    /// Everything is now in this archive, so steps far from the end may be let go and loaded again.
    void markSaved(std::shared_ptr<Archive> archive);

private:
    std::shared_ptr<Archive> archive_;
    int stepCount_ = 0;
    mutable std::map<int, StepPtr> steps_;  ///< Those in memory.
    mutable std::vector<SetupPtr> setups_;
    int firstUnsavedStep_ = 0;
    int firstUnsavedSetup_ = 0;
};

}  // namespace lonestar
