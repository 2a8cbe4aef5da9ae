#pragma once

#include <memory>
#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

namespace lonestar {

/// Something that happened, with its reasons. It wraps a described struct that has a `static constexpr kind`,
/// so rule sets add their own without touching this file: list them in LONESTAR_EVENTS in one .cpp file.
struct Event {
    std::string kind;
    std::shared_ptr<const nlohmann::json> fields;
    int click = 0;  ///< The click that brought it about.

    template <class T>
    static Event of(const T& value);

    template <class T>
    std::optional<T> as() const {
        if (kind != T::kind) return std::nullopt;
        return decoded<T>();
    }

private:
    template <class T>
    T decoded() const;
};

}  // namespace lonestar
