#include "core/model/script_memory.h"

#include <algorithm>

namespace lonestar {
namespace {

template <class Entry>
std::vector<Entry> fitted(const std::vector<Entry>& known, std::vector<Entry> entries) {
    for (Entry& entry : entries) {
        if (const auto same = std::ranges::find(known, entry.name, &Entry::name); same != known.end()) entry = *same;
    }
    return entries;
}

}  // namespace

void fitMemory(ScriptMemory& memory, const ScriptMemory& start) {
    memory = {fitted(memory.rules, start.rules), fitted(memory.items, start.items), fitted(memory.facts, start.facts),
              memory.timed};
}

}  // namespace lonestar
