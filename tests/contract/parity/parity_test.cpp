#include <gmock/gmock.h>

#include <iostream>

#include "core/model/json_codec.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/table/events.h"
#include "tests/contract/parity/made_up_scenarios.h"
#include "tests/contract/parity/map_side.h"
#include "tests/contract/parity/tape_side.h"

// With the same dice and the same choices, a game on the map and a game beside the miniatures go the same way.
// docs/two-tables.md lists what the player has to do for that.
namespace lonestar::test {
namespace {

constexpr int lastRound = 30;

/// All of a figure that is not a matter of where it stands.
FigureState fateOf(const FigureState& figure) {
    FigureState fate;
    const auto fieldsOf = [](auto& of) {
        return std::tie(of.status, of.wounds, of.ammo, of.side, of.control, of.engaged, of.grudge, of.acted, of.down,
                        of.mounted, of.asleep, of.held, of.unarmed, of.attitude, of.plan, of.waypoint, of.modifiers);
    };
    fieldsOf(fate) = fieldsOf(figure);
    return fate;
}

void requireSameFates(const Setup& setup, const State& onMap, const State& onTape) {
    for (FigureId id = 0; id < onMap.count(); ++id) {
        if (fateOf(onMap[id]) == fateOf(onTape[id])) continue;
        const codec::Json patch =
            codec::Json::diff(codec::encode(fateOf(onMap[id])), codec::encode(fateOf(onTape[id])));
        throw Difference(setup[id].label + " differs beside the miniatures: " + patch.dump());
    }
    if (onMap.memory.items != onTape.memory.items) throw Difference("Another figure carries an item.");
    if (onMap.round != onTape.round || onMap.outcome != onTape.outcome) throw Difference("The results differ.");
}

std::string logOf(const std::vector<Event>& events) {
    std::string log;
    for (const Event& event : events) log += "\n  " + event.kind + ' ' + event.fields->dump().substr(0, 260);
    return log;
}

/// Where each figure stood and stands on the map, and what its sheet says beside the miniatures.
std::string standsOf(const Setup& setup, const Example& example, const State& onTape) {
    std::string log;
    for (FigureId id = 0; id < onTape.count(); ++id) {
        if (!example.start[id].active()) continue;
        const FigureState& sheet = onTape[id];
        log += "\n  " + std::to_string(id) + ' ' + setup[id].label + ' ' +
               codec::encode(example.before.stands[id].at).dump() + " to " +
               codec::encode(example.after.stands[id].at).dump() + "; estimate " + codec::encode(sheet.at).dump() +
               ", " + keywordOf(sheet.cover) + ", in line " + std::to_string(sheet.inLine) + ", strayed " +
               std::to_string(sheet.strayed) + (sheet.woods ? ", woods" : "") + (sheet.aloft ? ", aloft" : "") +
               (sheet.hemmedIn ? ", hemmed in" : "");
    }
    return log;
}

std::string optionsIn(const Question& question) {
    std::string log;
    for (const Option& option : question.options) log += ' ' + option.verb + codec::encode(option.targets).dump();
    return log + ", with " + codec::encode(question.preset).dump();
}

std::string answersIn(std::span<const Click> clicks) {
    std::string log;
    for (const Click& click : clicks) {
        const auto* said = std::get_if<0>(&click);
        if (said == nullptr) continue;
        const auto& [question, answer] = *said;
        log += "\n  " + question.kind + ' ' + std::to_string(question.figure) + ' ' + std::to_string(question.other) +
               ": " + codec::encode(answer).dump();
    }
    return log;
}

/// The questions that were asked in automatic figures' turns, by kind.
struct Tally {
    int turns = 0;
    std::map<std::string, int> questions;

    void add(const TapeSide& tape) {
        const auto automatic = [&](FigureId id) { return id != nobody && tape.state[id].control != Control::Human; };
        const auto begun = std::ranges::count_if(tape.events, [&](const Event& event) {
            const auto turn = event.as<TurnBegan>();
            return turn && automatic(turn->figure);
        });
        turns += static_cast<int>(begun);
        for (const Question& question : tape.questions) {
            if (begun == 0 || (question.figure != nobody && !automatic(question.figure))) continue;
            const bool ticked = question.kind == "arrival" && tape.state[question.figure].hemmedIn;
            ++questions[ticked ? "hemmed-in" : question.kind];
        }
    }
};

/// One game on both tables, step by step.
class Twins {
public:
    Twins(SetupPtr setup, int seed)
        : setup_(std::move(setup)), seed_(seed), random_(seed), onMap_(setup_->start), onTape_(setup_->start) {
        onMap_.onMap = true;
        if (seed % 4 != 2 || setup_->ruleSet->id != "bullets-and-boots") return;
        // In these games the player wants to be offered every shot at a mover.
        const auto tickReady = [](State& sheets) {
            for (FigureState& figure : sheets.figures) figure.ready = figure.control == Control::Human;
        };
        tickReady(onMap_);
        tickReady(onTape_);
        clicks_.emplace_back(tickReady);
    }

    /// What first went differently; empty if nothing did.
    std::string play(Tally& tally) {
        while (!onMap_.outcome && onMap_.round <= lastRound) {
            MapSide map(*setup_, onMap_, seed_, random_);
            Example example = map.play();
            TapeSide tape(*setup_, onTape_, seed_, example, clicks_);
            const std::size_t earlier = clicks_.size();
            try {
                tape.play();
                for (bool pressed = true; pressed;)
                    pressed = TapeSide(*setup_, onTape_, seed_, example, clicks_).pressFactAfterStep();
                requireSameFates(*setup_, onMap_, onTape_);
            } catch (const Difference& difference) {
                return "Round " + std::to_string(onMap_.round) + ": " + difference.what() +
                       "\nOn the map:" + logOf(map.events) + "\nBeside the miniatures:" + logOf(tape.events) +
                       "\nAnswers:" + answersIn(std::span(clicks_).subspan(earlier)) +
                       "\nFigures:" + standsOf(*setup_, example, onTape_);
            }
            tally.add(tape);
        }
        return {};
    }

    /// The player's clicks, entered in a real Game, must bring it to the same end.
    void expectGameAccepts() const {
        Game game(setup_, seed_);
        for (const Click& click : clicks_) {
            if (const auto* change = std::get_if<1>(&click)) {
                game.correct(*change);
                continue;
            }
            const auto& [question, answer] = std::get<0>(click);
            ASSERT_TRUE(game.question());
            ASSERT_TRUE(game.question() == question)
                << "In round " << game.state().round << " a real game asks \"" << game.question()->kind << "\" of "
                << game.question()->figure << ", not \"" << question.kind << "\" of " << question.figure
                << ".\nIt offers" << optionsIn(*game.question()) << "\nand not" << optionsIn(question)
                << "\nafter:" << logOf(game.latestEvents());
            game.answer(answer);
        }
        EXPECT_EQ(game.state().outcome, onMap_.outcome);
        for (FigureId id = 0; onMap_.outcome && id < onMap_.count(); ++id) {
            EXPECT_TRUE(fateOf(game.state()[id]) == fateOf(onMap_[id])) << (*setup_)[id].label;
        }
    }

private:
    SetupPtr setup_;
    int seed_;
    RandomPlayer random_;
    State onMap_;
    State onTape_;
    std::vector<Click> clicks_;
};

/// The seeds take turns among the scenario as it stands and with each option flipped.
std::vector<SetupPtr> withEachOption(const Scenario& scenario) {
    std::vector<SetupPtr> setups{setupFor(scenario)};
    for (std::size_t index = 0; index < scenario.options.size(); ++index) {
        Scenario varied = scenario;
        varied.options[index].on = !varied.options[index].on;
        setups.push_back(setupFor(std::move(varied)));
    }
    return setups;
}

struct Pairing {
    std::string id;
    std::string rules;  ///< Empty: its own.
};

std::vector<Pairing> pairings() {
    std::vector<Pairing> all;
    for (const ShippedScenario& shipped : shippedScenarios()) {
        all.push_back({shipped.id, {}});
        if (shipped.scenario.rules == "bullets-and-boots") all.push_back({shipped.id, "own-rules"});
    }
    for (const auto& [id, text] : madeUpScenarios) all.push_back({id, {}});
    return all;
}

class Parity : public testing::TestWithParam<Pairing> {};

TEST_P(Parity, BothTablesGiveTheSameGame) {
    const auto& [id, rules] = GetParam();

    const auto madeUp = madeUpScenarios.find(id);
    Scenario scenario =
        madeUp == madeUpScenarios.end() ? *loadScenario(id)->scenario : readScenario(madeUp->second, id);
    if (!rules.empty()) scenario.rules = rules, scenario.house.clear();
    // Beside the miniatures tactics choose their spots on the sketch, which is not the true table.
    for (SideEntry& side : scenario.sides) side.wits = Wits::Book;
    for (PlanEntry& plan : scenario.plans) plan.search = false;
    scenario.surprises = {};

    const std::vector<SetupPtr> setups = withEachOption(scenario);

    const int first = sizeFromEnvironment("LONESTAR_PARITY_FIRST", 0);
    const int seeds = sizeFromEnvironment("LONESTAR_PARITY_SEEDS", 3);
    Tally tally;
    int parted = 0;
    for (int seed = first; seed < first + seeds; ++seed) {
        Twins twins(setups[seed % setups.size()], seed);
        const std::string difference = twins.play(tally);
        // The first two are told in full.
        if (!difference.empty()) {
            ADD_FAILURE() << "Seed " << seed << ". "
                          << difference.substr(0, ++parted <= 2 ? std::string::npos : difference.find('\n'));
        } else if (seed % 10 == 0 && !movesUnasked(*setups.front())) {
            SCOPED_TRACE("Seed " + std::to_string(seed));
            twins.expectGameAccepts();
        }
    }
    std::cout << "[ parity   ] " << id << ' ' << rules << ": " << seeds - parted << " of " << seeds << " alike; "
              << tally.turns << " automatic turns asked";
    for (const auto& [kind, count] : tally.questions) std::cout << ' ' << kind << ' ' << count;
    std::cout << '\n';
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Parity, testing::ValuesIn(pairings()),
                         [](const auto& pairing) { return fold(pairing.param.id + pairing.param.rules); });

}  // namespace
}  // namespace lonestar::test
