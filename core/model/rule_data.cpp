#include "core/model/rule_data.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/model/ids.h"
#include "core/model/input_error.h"
#include "core/model/name_index.h"

namespace lonestar {
namespace {

bool isBelow(std::string_view path, std::string_view parent) {
    return path.size() > parent.size() && path.starts_with(parent) && path[parent.size()] == '.';
}

NameIndex pathsOf(const std::vector<RuleCell>& cells) {
    NameIndex paths;
    for (const RuleCell& cell : cells) paths.add(cell.path);
    return paths;
}

[[noreturn]] void refuseRange(const RuleCell& cell) {
    throw InputError(
        cell.whole ? Sentence{"whole-number-range", "%1 must be a whole number from %2 to %3.", cell.path, cell.least,
                              cell.most}
                   : Sentence{"number-range", "%1 must be a number from %2 to %3.", cell.path, cell.least, cell.most},
        houseKey(cell.path));
}

Sentence wrongTypeFor(const RuleCell& cell) {
    if (std::holds_alternative<bool>(cell.value)) return {"cell-flag", "%1 must be true or false.", cell.path};
    if (std::holds_alternative<double>(cell.value)) return {"cell-number", "%1 must be a number.", cell.path};
    return {"cell-text", "%1 must be a text in quotes.", cell.path};
}

}  // namespace

void RuleData::add(RuleCell cell) {
    const auto [place, isNew] = index_.try_emplace(cell.path, cells_.size());
    if (isNew) cells_.emplace_back();
    cells_[place->second] = std::move(cell);
}

void RuleData::removeIf(const std::function<bool(const RuleCell&)>& unwanted) {
    index_.clear();
    for (RuleCell& cell : std::exchange(cells_, {})) {
        if (!unwanted(cell)) add(std::move(cell));
    }
}

void RuleData::apply(const HouseRules& house) {
    if (house.empty()) return;
    const NameIndex paths = pathsOf(cells_);
    for (const auto& [path, value] : house) {
        RuleCell& cell = cells_[requireKeyword("table cell", path, paths, houseKey(path))];
        if (cell.value.index() != value.index()) throw InputError(wrongTypeFor(cell), houseKey(path));
        cell.overridden = cell.overridden || cell.value != value;
        cell.value = value;
    }
}

bool RuleData::accepts(std::string_view path, const RuleValue& value) const {
    const int cell = findKeyword(path, pathsOf(cells_));
    return cell != none && cells_[cell].value.index() == value.index();
}

HouseRules RuleData::spelledExactly(const HouseRules& house) const {
    HouseRules exact;
    if (house.empty()) return exact;
    const NameIndex paths = pathsOf(cells_);
    for (const auto& [path, value] : house) {
        const int cell = findKeyword(path, paths);
        exact[cell == none ? path : cells_[cell].path] = value;
    }
    return exact;
}

const RuleCell* RuleData::find(std::string_view path) const {
    const auto found = index_.find(path);
    return found == index_.end() ? nullptr : &cells_[found->second];
}

RuleCell& RuleData::at(std::string_view path) {
    const auto found = index_.find(path);
    if (found == index_.end()) throw InputError({"missing-cell", "The rule tables lack %1.", path});
    return cells_[found->second];
}

std::vector<std::string> RuleData::children(std::string_view path) const {
    std::vector<std::string> ids;
    for (const RuleCell& cell : cells_) {
        if (!isBelow(cell.path, path)) continue;
        const std::string_view rest = std::string_view(cell.path).substr(path.size() + 1);
        const std::string_view id = rest.substr(0, rest.find('.'));
        if (std::ranges::find(ids, id) == ids.end()) ids.emplace_back(id);
    }
    return ids;
}

bool RuleData::overridden(std::string_view path) const {
    for (auto place = index_.lower_bound(path); place != index_.end() && place->first.starts_with(path); ++place) {
        if (cells_[place->second].overridden && (place->first == path || isBelow(place->first, path))) return true;
    }
    return false;
}

double RuleData::number(std::string_view path, double least, double most) {
    RuleCell& cell = at(path);
    cell.least = least;
    cell.most = most;
    const double* value = std::get_if<double>(&cell.value);
    if (value == nullptr || std::isnan(*value) || *value < least || *value > most) refuseRange(cell);
    return *value;
}

int RuleData::integer(std::string_view path, int least, int most) {
    RuleCell& cell = at(path);
    cell.whole = true;
    const double value = number(path, least, most);
    if (value != std::floor(value)) refuseRange(cell);
    return static_cast<int>(value);
}

bool RuleData::flag(std::string_view path) const {
    const RuleCell* cell = find(path);
    return cell != nullptr && cell->value == RuleValue(true);
}

std::string RuleData::text(std::string_view path) const {
    const RuleCell* cell = find(path);
    const std::string* value = cell != nullptr ? std::get_if<std::string>(&cell->value) : nullptr;
    return value != nullptr ? *value : std::string();
}

int RuleData::choice(std::string_view path, const std::vector<std::string>& choices) {
    RuleCell& cell = at(path);
    cell.choices = choices;
    return requireKeyword("value", text(path), choices, houseKey(cell.path));
}

}  // namespace lonestar
