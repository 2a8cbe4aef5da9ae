#include <CLI/CLI.hpp>
#include <iomanip>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

#include "app/cli/game_json.h"
#include "app/cli/game_text.h"
#include "app/cli/options.h"
#include "app/platform/process.h"
#include "app/words/names.h"
#include "app/words/simulation_words.h"
#include "core/analysis/simulation.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/storage/scenario_file.h"

namespace lonestar::cli::simulate_command {
namespace {

struct SimulationOrder {
    std::string scenario;
    SimulationRequest request;
    bool json = false;
};

nlohmann::ordered_json stallJson(const Setup& setup, const SimulationResult& result) {
    using Json = nlohmann::ordered_json;
    const std::optional<Stall> stall = stallOf(setup, setup.start, result);
    if (!stall) return nullptr;
    return {{"cause", keywordOf(stall->cause)},
            {"side", stall->side == none ? Json() : Json(setup.sides[stall->side].name)},
            {"text", SimulationWords::cause(setup, *stall).toStdString()}};
}

std::string simulationJson(const Setup& setup, const SimulationRequest& request, const SimulationResult& result) {
    using Json = nlohmann::ordered_json;
    // Allies' shared win goes to the first of them, so that the counts add up to the games.
    std::vector<std::int64_t> won(setup.sides.size());
    Json outcomes = Json::array();
    for (const OutcomeCount& outcome : result.outcomes) {
        Json names = Json::array();
        for (std::size_t side = 0; side < won.size(); ++side) {
            if (!outcome.winners[side]) continue;
            if (names.empty()) won[side] += outcome.games;
            names.push_back(setup.sides[side].name);
        }
        const Estimate estimate = result.estimate(outcome.games);
        outcomes.push_back({{"winners", names},
                            {"marginal", outcome.grade == Grade::MarginalWin},
                            {"games", outcome.games},
                            {"interval", {estimate.low, estimate.high}}});
    }
    Json wins = Json::object();
    for (std::size_t side = 0; side < won.size(); ++side) wins[setup.sides[side].name] = won[side];
    Json survived = Json::object();
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        if (setup[id].stranger == nullptr) survived[setup[id].id] = result.games - result.figures[id].fell();
    }
    const QString policy = SimulationWords::policy(setup, setup.start);
    return jsonLine({{"games", result.games},
                     {"turns", result.turns},
                     {"seconds", result.seconds},
                     {"wins", wins},
                     {"ties", result.ties},
                     {"unfinished", result.unfinished},
                     {"seed", request.seed},
                     {"outcomes", outcomes},
                     {"mean_rounds", result.meanRounds()},
                     {"survived", survived},
                     {"policy", policy.isEmpty() ? Json() : Json(policy.toStdString())},
                     {"stall", stallJson(setup, result)}});
}

/// The numbers come first, so that names of any length or script leave the columns straight.
void printEstimate(std::ostream& out, const Estimate& estimate, const std::string& label) {
    out << std::setw(7) << 100 * estimate.share << " %  (" << std::setw(5) << 100 * estimate.low << " to "
        << std::setw(5) << 100 * estimate.high << ")  " << label << '\n';
}

std::string simulationText(const Setup& setup, const SimulationRequest& request, const SimulationResult& result) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(1) << setup.title << ": " << result.games
        << (result.games == 1 ? " game" : " games") << " with seed " << request.seed
        << "\n\nOutcomes, with 95 % intervals\n";
    for (const OutcomeCount& outcome : result.outcomes) {
        const std::string label = sideNames(setup, outcome.winners).join(" and ").toStdString();
        printEstimate(out, result.estimate(outcome.games),
                      (outcome.grade == Grade::MarginalWin ? "Marginal win for " : "Win for ") + label);
    }
    if (result.ties > 0) printEstimate(out, result.estimate(result.ties), "Tie");
    if (result.unfinished > 0) {
        printEstimate(out, result.estimate(result.unfinished),
                      "Unfinished after round " + std::to_string(request.roundLimit));
    }
    if (const std::optional<Stall> stall = stallOf(setup, setup.start, result)) {
        out << '\n'
            << SimulationWords::stalled(result).toStdString() << ".\n"
            << SimulationWords::cause(setup, *stall).toStdString() << '\n';
    }
    out << "\nSurvival\n";
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        if (setup[id].stranger != nullptr) continue;
        printEstimate(out, result.survival(id), setup[id].label + " (" + setup.sides[setup.start[id].side].name + ")");
    }
    out << '\n';
    if (result.unfinished < result.games) {
        out << "A finished game lasts " << result.meanRounds() << " rounds on average; nine in ten are over by round "
            << result.roundsAt(0.9) << ".\n";
    }
    if (const QString policy = SimulationWords::policy(setup, setup.start); !policy.isEmpty()) {
        out << policy.toStdString() << '\n';
    }
    out << result.turns << " figure turns took " << std::setprecision(2) << result.seconds << " seconds.\n";
    return out.str();
}

std::string runSimulation(SimulationOrder order) {
    const SetupPtr setup = loadScenario(order.scenario);
    if (const Fault reason = whyNotSimulated(*setup, setup->start)) throw InputError(order.scenario, *reason);
    if (isTerminal(stderr)) {
        order.request.progress = [games = order.request.games](std::int64_t played) {
            // The old Windows console has no code that clears a line.
            std::cerr << '\r' << std::string(40, ' ') << '\r';
            if (played < games)
                std::cerr << "Played " << played << " of " << games << " (" << 100 * played / games << " %)";
        };
    }
    const SimulationResult result = simulate(*setup, order.request);
    return order.json ? simulationJson(*setup, order.request, result)
                      : forTerminal(QString::fromStdString(simulationText(*setup, order.request, result)));
}

}  // namespace

void add(CLI::App& program) {
    const auto order = std::make_shared<SimulationOrder>();
    SimulationRequest& request = order->request;
    CLI::App* command = program.add_subcommand("simulate", "Play a scenario many times, and show how it tends to go");
    command->add_option("scenario", order->scenario, "A shipped scenario or a scenario file")->required();
    addWholeNumber<std::int64_t>(*command, "--games", request.games, 1, 1'000'000'000,
                                 "How many games to play; by default 10000");
    addWholeNumber<std::uint64_t>(*command, "--seed", request.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                  "The same seed gives the same results; by default 1");
    addWholeNumber(*command, "--threads", request.threads, 1, 1024, "By default, one for each core");
    addWholeNumber(*command, "--rounds", request.roundLimit, 1, 100'000,
                   "A game with no result after so many rounds is unfinished; by default 200");
    command->add_flag("--json", order->json, "Print JSON");
    command->callback([order] { std::cout << runSimulation(*order); });
}

}  // namespace lonestar::cli::simulate_command
