#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace lonestar {

/// A fault in something that the user gave us. The message is a sentence for them.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message, std::string key = {})
        : std::runtime_error(message), key_(std::move(key)) {}

    /// Where in a scenario the fault is, such as `side[1].figure[0].class`. The file reader turns it into a line.
    const std::string& key() const { return key_; }

private:
    std::string key_;
};

}  // namespace lonestar
