#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace lonestar {

/// A value that the first thread to want it works out. After that, reading it costs one load.
template <class Value>
class Lazy {
public:
    template <class Make>
    const Value& get(Make make) const {
        if (!ready_.load(std::memory_order_acquire)) [[unlikely]] {
            std::call_once(once_, [&] {
                value_.emplace(make());
                ready_.store(true, std::memory_order_release);
            });
        }
        return *value_;
    }
    bool ready() const { return ready_.load(std::memory_order_acquire); }

private:
    mutable std::atomic<bool> ready_ = false;
    mutable std::once_flag once_;
    mutable std::optional<Value> value_;
};

}  // namespace lonestar
