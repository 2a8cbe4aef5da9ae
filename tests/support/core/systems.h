#pragma once

#include <gtest/gtest.h>

namespace lonestar::test {

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Ends the test as skipped, from any depth.
[[noreturn]] inline void skipBecause(const char* why) {
    [&] { GTEST_SKIP() << why; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, why});
}

inline void needOpenFilesToMove() {
    if (onWindows) skipBecause("Windows refuses to move, replace or delete an open save.");
}

}  // namespace lonestar::test
