#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/model/keyword.h"

namespace lonestar {

using RuleValue = std::variant<bool, double, std::string>;
/// Replacements for cells, by path.
using HouseRules = std::map<std::string, RuleValue>;

/// One cell of a rule table, such as `weapon.pistol.short`.
struct RuleCell {
    std::string path;
    RuleValue value;
    bool ours = false;        ///< The rule text lacks it.
    bool overridden = false;  ///< A house rule changed it.

    // What the rules accepted when they read it, for the house-rule form.
    bool whole = false;
    double least = 0;
    double most = 0;
    std::vector<std::string> choices;
};

/// Where a scenario would change the cell.
inline KeyPath houseKey(std::string cell) { return KeyPath("house") / std::move(cell); }

/// A rule set's tables in force, in the order of their files. The rules read them once, into flat arrays.
/// A value out of bounds throws an InputError with its houseKey().
class RuleData {
public:
    void add(RuleCell cell);
    void removeIf(const std::function<bool(const RuleCell&)>& unwanted);
    void apply(const HouseRules& house);
    /// Whether apply() would take this house rule.
    bool accepts(std::string_view path, const RuleValue& value) const;
    /// By each cell's own path, however a file spelled it.
    HouseRules spelledExactly(const HouseRules& house) const;

    const std::vector<RuleCell>& cells() const { return cells_; }
    const RuleCell* find(std::string_view path) const;
    /// The ids one level below a path: "weapon" gives "rifle", "musket" and so on.
    std::vector<std::string> children(std::string_view path) const;
    /// Whether a house rule changed this cell or one below it.
    bool overridden(std::string_view path) const;

    int integer(std::string_view path, int least, int most);
    double number(std::string_view path, double least, double most);
    /// An absent flag is false.
    bool flag(std::string_view path) const;
    /// An absent text is empty.
    std::string text(std::string_view path) const;
    int choice(std::string_view path, const std::vector<std::string>& choices);
    template <class Enum>
    Enum keyword(std::string_view path) {
        return static_cast<Enum>(choice(path, keywordsOf<Enum>()));
    }

private:
    RuleCell& at(std::string_view path);

    std::vector<RuleCell> cells_;
    std::map<std::string, std::size_t, std::less<>> index_;
};

}  // namespace lonestar
