#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include "core/model/key_path.h"

namespace lonestar {

/// Names that are looked up many times. It answers as a list of them would, without folding each again.
class NameIndex {
public:
    NameIndex() = default;
    explicit NameIndex(const std::vector<std::string>& names);

    /// False if a name is already spelt exactly so. It is numbered either way.
    bool add(const std::string& name);
    const std::vector<std::string>& names() const { return names_; }

    friend int findKeyword(std::string_view text, const NameIndex& index);

private:
    std::vector<std::string> names_;
    std::unordered_map<std::string, int> exact_;
    std::unordered_map<std::string, int> folded_;
};

int findKeyword(std::string_view text, const NameIndex& index);
int requireKeyword(std::string_view what, std::string_view text, const NameIndex& index, const KeyPath& key = {});

}  // namespace lonestar
