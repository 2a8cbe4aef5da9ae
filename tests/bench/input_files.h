#pragma once

#include <QString>

namespace lonestar::test {

/// The folder that holds the benchmarks' input files, and takes their output.
QString inputFolder();

/// Writes the named input if it is not there yet. Any other word is left alone.
void prepareInput(const QString& name);

}  // namespace lonestar::test
