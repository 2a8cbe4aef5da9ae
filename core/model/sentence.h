#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace lonestar {

/// Something that core says to the user, kept apart from its language:
/// `Sentence{"no-such-class", "There is no class \"%1\".", name}`. Logic reads the code, and never the wording.
class Sentence {
public:
    /// Gives a wording in the user's language, with the same placeholders.
    using Translate = std::function<std::string(const std::string& code, const std::string& english)>;

    /// The code lasts, and has one wording. The arguments, for %1 to %9, are texts, numbers or other sentences.
    template <class... Arguments>
    Sentence(const char* code, const char* english, const Arguments&... arguments) : code_(code), english_(english) {
        (arguments_.push_back(argument(arguments)), ...);
    }
    /// Text that is never translated: the user's own, the system's, or what the app has translated already.
    static Sentence verbatim(std::string_view text);
    /// A noun of ours for a placeholder, such as "class".
    static Sentence term(std::string_view english);

    /// The first one's, where `+` has joined several.
    const std::string& code() const { return code_; }
    /// In English unless `translate` is given. A placeholder inside an argument stays as it is.
    std::string text(const Translate& translate = {}) const;

    /// One after the other.
    friend Sentence operator+(Sentence first, Sentence second);
    friend std::ostream& operator<<(std::ostream& out, const Sentence& sentence) { return out << sentence.text(); }
    bool operator==(const Sentence&) const = default;

private:
    static Sentence number(double value);

    template <class T>
    static Sentence argument(const T& value) {
        if constexpr (std::is_same_v<T, Sentence>) {
            return value;
        } else if constexpr (std::is_integral_v<T>) {
            return verbatim(std::to_string(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            return number(value);
        } else {
            return verbatim(value);
        }
    }

    std::string code_;  ///< Empty for verbatim text.
    std::string english_;
    std::vector<Sentence> arguments_;
    std::vector<Sentence> following_;
};

/// What is wrong, if anything is.
using Fault = std::optional<Sentence>;

}  // namespace lonestar
