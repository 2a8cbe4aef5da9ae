#include "core/model/key_path.h"

#include <algorithm>

namespace lonestar {

KeyPath KeyPath::operator/(std::string key) const {
    KeyPath below;
    below.parts_.reserve(parts_.size() + 1);
    below.parts_ = parts_;
    below.parts_.push_back({std::move(key)});
    return below;
}

KeyPath KeyPath::operator[](std::size_t index) const {
    KeyPath entry = *this;
    entry.parts_.back().index = static_cast<int>(index);
    return entry;
}

int KeyPath::indexIn(std::string_view list) const {
    const auto part = std::ranges::find(parts_, list, &Part::key);
    return part == parts_.end() ? none : part->index;
}

std::string KeyPath::text() const {
    std::string text;
    for (const Part& part : parts_) {
        text += (text.empty() ? "" : ".") + part.key;
        if (part.index != none) text += '[' + std::to_string(part.index) + ']';
    }
    return text;
}

}  // namespace lonestar
