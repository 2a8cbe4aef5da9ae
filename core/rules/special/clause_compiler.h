#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/model/name_index.h"
#include "core/model/setup.h"
#include "core/rules/special/compiled.h"

namespace lonestar::special {

/// Checks conditions and effects, resolves their names, and makes room for what they remember in the start's memory.
/// Each function throws an InputError with a key below the one that it is given.
class ClauseCompiler {
public:
    explicit ClauseCompiler(Setup& setup);

    /// Whether "them" means anybody at this point of a rule.
    bool hasThem = false;
    /// The name of the rule in hand.
    std::string owner;
    /// Whether that rule is secret.
    bool secret = false;

    /// Conditions that ask the same thing share one fact.
    Condition condition(const ConditionEntry& entry, const KeyPath& key);
    Effect effect(const EffectEntry& entry, const KeyPath& key);
    Group group(const GroupNames& names, const KeyPath& key, bool enemiesAllowed = false) const;
    bool inForce(const std::string& option, const std::string& unless, const KeyPath& key) const;

private:
    void defineGroupWords();
    int factFor(const Condition& condition);
    int itemNamed(const std::string& name, const KeyPath& key) const;
    std::vector<int> areasNamed(const std::string& name, const KeyPath& key) const;

    Setup& setup_;
    NameIndex places_;
    NameIndex plans_;
    NameIndex rules_;
    NameIndex options_;
    NameIndex items_;
    std::vector<std::string> groupWords_;
    std::map<std::string, Group> groups_;  ///< By the word as typed, and folded.
    std::map<std::string, int> facts_;
};

}  // namespace lonestar::special
