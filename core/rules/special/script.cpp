#include "core/rules/special/script.h"

namespace lonestar {

std::shared_ptr<const Script> compileScript(Setup& /*setup*/) { return nullptr; }

void runScript(const Script& /*script*/, Table& /*table*/, Moment /*moment*/) {}

}  // namespace lonestar
