#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/rule_data.h"
#include "core/model/setup.h"

namespace lonestar {

struct SettledWeapon {
    std::string name;
    std::string kind;  ///< Its id.
};
BOOST_DESCRIBE_STRUCT(SettledWeapon, (), (name, kind))

struct SettledFigure {
    std::string id;
    std::string label;
    std::vector<SettledWeapon> weapons;
    std::optional<Point> at;  ///< Where it started. Format 1 did not keep that for a figure added in mid-game.
    Point facing{1, 0};
    bool aloft = false;
    bool stranger = false;  ///< An event card's, by the name in `label`.
};
BOOST_DESCRIBE_STRUCT(SettledFigure, (), (id, label, weapons, at, facing, aloft, stranger))

/// What a game in play has made of its scenario's words, which no later reading of them may change.
struct Settled {
    std::vector<SettledFigure> figures;  ///< By FigureId.
    std::vector<Point> horses;           ///< Where they started.
};
BOOST_DESCRIBE_STRUCT(Settled, (), (figures, horses))

Settled settledIn(const Setup& setup);

/// Checks a scenario and resolves its names against the rule set's tables. Throws an InputError whose path says where
/// the fault is. Most callers want setupFor() in core/storage/rule_tables.h, which supplies the shipped tables.
SetupPtr makeSetup(Scenario scenario, RuleData data);
/// For a game that is under way, whose scenario is not judged again. Only a figure that is not yet settled is checked,
/// read and placed.
SetupPtr resumeSetup(Scenario scenario, RuleData data, const Settled& settled);

}  // namespace lonestar
