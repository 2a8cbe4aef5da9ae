#pragma once

#include <memory>

namespace lonestar {

/// Keeps the screen from blanking for as long as it lives.
class ScreenAwake {
public:
    ScreenAwake();
    ScreenAwake(const ScreenAwake&) = delete;
    ScreenAwake& operator=(const ScreenAwake&) = delete;
    ~ScreenAwake();

private:
    struct Request;
    std::unique_ptr<Request> request_;
};

}  // namespace lonestar
