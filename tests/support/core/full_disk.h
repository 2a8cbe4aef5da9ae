#pragma once

#include "tests/support/core/systems.h"

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

namespace lonestar::test {

/// While one lives, no file can grow past so many bytes.
class FullDisk {
public:
#ifdef _WIN32
    explicit FullDisk(unsigned = 10) { skipBecause("Windows has no limit on the size of a process's files."); }
#else
    explicit FullDisk(unsigned bytes = 10) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tiny{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
#endif
};

}  // namespace lonestar::test
