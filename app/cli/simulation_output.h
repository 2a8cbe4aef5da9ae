#pragma once

#include <string>

#include "core/analysis/simulation.h"

namespace lonestar::cli {

struct SimulationOrder {
    std::string scenario;
    SimulationRequest request;
    bool json = false;
};

/// What `simulate` prints. Meanwhile it shows progress on standard error, if that is a terminal.
std::string runSimulation(SimulationOrder order);

}  // namespace lonestar::cli
