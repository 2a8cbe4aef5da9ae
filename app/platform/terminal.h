#pragma once

#include <cstdio>

namespace lonestar {

/// Whether a person is at the other end, rather than a file or a pipe.
bool isTerminal(std::FILE* stream);

}  // namespace lonestar
