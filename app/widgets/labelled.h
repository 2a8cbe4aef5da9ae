#pragma once

#include <QStringList>
#include <algorithm>
#include <utility>
#include <vector>

namespace lonestar {

/// The items of a list, each beside the value that it stands for.
template <class Value>
struct Labelled : std::vector<std::pair<Value, QString>> {
    using std::vector<std::pair<Value, QString>>::vector;

    QStringList labels() const {
        QStringList all;
        for (const auto& [value, label] : *this) all << label;
        return all;
    }

    /// -1 if no item stands for it.
    int indexOf(const Value& value) const {
        const auto found = std::ranges::find(*this, value, &std::pair<Value, QString>::first);
        return found == this->end() ? -1 : static_cast<int>(found - this->begin());
    }
};

}  // namespace lonestar
