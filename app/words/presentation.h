#pragma once

#include <string>
#include <vector>

#include "app/words/sheet_facts.h"
#include "app/words/wording.h"

namespace lonestar {

/// How a rule set reads and looks: a folder in app/rules with a presentation.cpp that defines
/// `const Presentation& lonestar::FOLDER::presentation()`.
struct Presentation {
    std::string rules;  ///< RuleSet::id
    const Wording& wording;
    SheetFacts (*sheet)(const Setup& setup, const State& state, FigureId figure, const Units& units);
    /// Whether the program plays this figure of the player's. Null where it never does.
    bool (*leftToDice)(const Setup& setup, const FigureState& figure) = nullptr;
};

/// The build makes this list from the folders.
const std::vector<const Presentation*>& presentations();
const Presentation& presentationOf(const Setup& setup);

}  // namespace lonestar
