#include <benchmark/benchmark.h>

#include "core/rules/special/script.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/table/table.h"

namespace lonestar {
namespace {

class QuietTable : public Table {
public:
    using Table::Table;
    int roll(const Die& /*die*/, FigureId /*roller*/) override { return 1; }
};

/// What the special rules and victory conditions add to a turn after which none of them is due.
void scriptWithNothingDue(benchmark::State& timer, const char* id) {
    const SetupPtr setup = loadScenario(id);
    State state = setup->start;
    state.onMap = true;
    QuietTable table(*setup, state);
    for ([[maybe_unused]] const auto pass : timer) runScript(*setup->script, table, Moment::AfterStep);
}
BENCHMARK_CAPTURE(scriptWithNothingDue, goodBadUgly, "good-bad-ugly");
BENCHMARK_CAPTURE(scriptWithNothingDue, intruders, "intruders");
BENCHMARK_CAPTURE(scriptWithNothingDue, bankRobbery, "bank-robbery");

}  // namespace
}  // namespace lonestar
