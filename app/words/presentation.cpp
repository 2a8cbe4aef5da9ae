#include "app/words/presentation.h"

#include <algorithm>

#include "core/rules/common/rule_set.h"

namespace lonestar {

const Presentation& presentationOf(const Setup& setup) {
    return **std::ranges::find(presentations(), setup.ruleSet->id, &Presentation::rules);
}

}  // namespace lonestar
