#pragma once

#include <string>

namespace lonestar {

struct CountedName {
    int count = 1;
    std::string name;
};

/// "Bandit x3" and "3x Bandit" are three men.
CountedName countedName(const std::string& typed);

}  // namespace lonestar
