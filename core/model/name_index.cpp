#include "core/model/name_index.h"

#include "core/model/ids.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"

namespace lonestar {

NameIndex::NameIndex(const std::vector<std::string>& names) {
    for (const std::string& name : names) add(name);
}

bool NameIndex::add(const std::string& name) {
    const auto number = static_cast<int>(names_.size());
    names_.push_back(name);
    if (std::string folded = fold(name); !folded.empty()) folded_.try_emplace(std::move(folded), number);
    return exact_.try_emplace(name, number).second;
}

int findKeyword(std::string_view text, const NameIndex& index) {
    if (const auto exact = index.exact_.find(std::string(text)); exact != index.exact_.end()) return exact->second;
    const auto folded = index.folded_.find(fold(text));
    return folded == index.folded_.end() ? none : folded->second;
}

int requireKeyword(std::string_view what, std::string_view text, const NameIndex& index, const KeyPath& key) {
    const int found = findKeyword(text, index);
    if (found == none) throw InputError(unknownKeyword(what, text, index.names()), key);
    return found;
}

}  // namespace lonestar
