#include <benchmark/benchmark.h>

#include "tests/support/app/test_application.h"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const lonestar::test::TestApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
