#include "tests/support/core/true_table.h"

#include <algorithm>
#include <cmath>
#include <pcg_random.hpp>

#include "core/referee/tape_referee.h"
#include "core/rules/common/nearest.h"
#include "core/rules/common/rule_set.h"
#include "core/table/events.h"
#include "tests/support/core/towns.h"
#include "tests/support/core/watched_table.h"

namespace lonestar::test {
namespace {

double share(pcg32& dice) { return dice(1000) / 1000.0; }

/// Plays one step. The player moves each miniature as he is told, a little carelessly, and measures to the tenth.
class TruePlayer final : public WatchedTable {
public:
    TruePlayer(const Setup& theSetup, const Setup& truth, State& theState, std::vector<Miniature> miniatures,
               std::uint64_t seed)
        : WatchedTable(theSetup, theState, seed),
          terrain_(*truth.terrain),
          table_(theState),
          geometry_(table_, terrain_),
          seed_(seed) {
        step.miniatures = std::move(miniatures);
        real = std::make_unique<TapeReferee>(*this);
    }

    TrueStep step;

    Answer ask(const std::function<Question()>& build) override {
        TrueAnswer told{build()};
        lookAtTable();
        told.answer = measure_ ? measure_() : decide(told.question, told.ending);
        if (const Option* option = told.question.find(told.answer); option != nullptr && option->distance) {
            told.answer.distance =
                std::clamp(std::round(told.answer.distance * 10) / 10, option->leastDistance, option->mostDistance);
        }
        if (faultIn(told.question, told.answer)) told.answer = told.question.preset;
        state.answered = true;
        return step.answers.emplace_back(std::move(told)).answer;
    }

private:
    /// The game as it stands, with the figures where the miniatures are.
    void lookAtTable() {
        table_ = state;
        table_.onMap = true;
        for (FigureId id = 0; id < table_.count(); ++id) {
            table_[id].at = step.miniatures[id].at;
            table_[id].facing = step.miniatures[id].facing;
        }
    }

    /// The same each time that the step is played.
    pcg32 whim(FigureId figure, int purpose) const {
        return {seed_ * 7919 + state.round * 613ULL + state[figure].activations, figure * 64ULL + purpose};
    }

    Cover cover(FigureId shooter, FigureId target) override {
        lookAtTable();
        if (shooter == nobody || !geometry_.sees(shooter, target)) return real->cover(shooter, target);
        const Cover there = geometry_.cover(shooter, target);
        if (std::exchange(state[target].cover, there) != there && !step.answers.empty())
            step.answers.back().covers.emplace_back(target, there);
        return there;
    }

    Travel move(FigureId figure, const Move& order) override {
        lookAtTable();
        Miniature& miniature = step.miniatures[figure];
        Move made = order;
        if (order.heading == Heading::Free || order.heading == Heading::ToCover) {
            made.heading = Heading::ToPoint;
            made.point = miniature.bound.value_or(miniature.at);
        }
        if (order.heading == Heading::Along)
            made.point = turnedBy(miniature.facing, turnOf(state[figure].facing, order.point));
        travel_ = geometry_.move(figure, made);
        const FigureList crossed = geometry_.crossedSights(figure);
        pcg32 hand = whim(figure, 9);
        const Point careless = table_[figure].at + Point{share(hand) - 0.5, share(hand) - 0.5} * (travel_.inches / 15);
        const bool exact =
            travel_.arrived || !terrain_.canStand(careless) || !terrain_.canWalkStraight(table_[figure].at, careless);
        miniature.at = exact ? table_[figure].at : careless;
        miniature.facing = table_[figure].facing;
        if (playerRuns(figure)) watchers_ = crossed;
        const Travel travel = real->move(figure, order);
        if (playerRuns(figure) && !step.answers.empty() && step.answers.back().answer.verb == "move") {
            lookAtTable();
            state[figure].cover = step.answers.back().ending = coverOf(figure);
        }
        return travel;
    }

    static double turnOf(Point from, Point to) { return std::atan2(cross(from, to), dot(from, to)); }

    template <class Call>
    auto measuring(std::function<Answer()> measure, const Call& call) {
        measure_ = std::move(measure);
        auto result = call();
        measure_ = nullptr;
        return result;
    }

    FigureList which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) override {
        const auto answer = [&] {
            const FigureList found = geometry_.which(query, candidates, test);
            return Answer{.verb = found.empty() ? "nobody" : std::string(query.verb), .targets = found};
        };
        return measuring(answer, [&] { return real->which(query, candidates, test); });
    }

    bool whether(const Query& query, const Geometry<bool>& test) override {
        const auto answer = [&] { return Answer{test(table_, geometry_) ? "yes" : "no"}; };
        return measuring(answer, [&] { return real->whether(query, test); });
    }

    /// From the nearest enemy who sees him, or else from the nearest.
    Cover coverOf(FigureId figure) {
        const FigureList seen = geometry_.nearestEnemy(figure).nearest;
        const FigureId enemy = seen.empty() ? nearestEnemyAnywhere(table_, figure) : seen.front();
        return enemy == nobody ? Cover::Open : geometry_.cover(enemy, figure);
    }

    Answer nearestEnemyOf(FigureId figure) {
        // A tape cannot tell two ranges apart by less.
        constexpr double tie = 0.125;
        const Sighting sighting = geometry_.nearestEnemy(figure);
        const FigureList nearest =
            those(sighting.nearest, [&](FigureId id) { return table_.range(figure, id) <= sighting.range + tie; });
        return {.verb = nearest.empty() ? "nobody" : "enemy", .targets = nearest, .distance = sighting.range};
    }

    Answer decide(const Question& question, Cover& ending) {
        const std::string& kind = question.kind;
        const FigureId figure = question.figure;
        if (kind == "range") return nearestEnemyOf(figure);
        if (kind == "edge") return {.verb = "edge", .distance = geometry_.wayToEdge(figure)};
        if (kind == "sight") {
            const std::optional<double> range = geometry_.look(figure, question.other);
            return {.verb = range ? "seen" : "hidden", .distance = range.value_or(0)};
        }
        if (kind == "cover") {
            const std::optional<Shelter> found = geometry_.nearestCover(figure, question.other);
            if (!found) return {"none"};
            step.miniatures[figure].bound = found->at;
            return {.verb = found->cover == Cover::Wall ? "wall" : "cover", .distance = found->inches};
        }
        if (kind == "arrival")
            return travel_.arrived ? Answer{.verb = "there", .distance = travel_.spent} : Answer{"short"};
        if (kind == "action") return act(question);
        if (kind == "destination") return destinationOf(figure, ending);
        if (kind == "activate") {
            const Option& first = question.options.front();
            return {.verb = first.verb,
                    .targets = {first.targets.begin(), first.targets.begin() + !first.targets.empty()},
                    .amount = 2};
        }
        if (figure == nobody) return question.preset;
        pcg32 dice = whim(figure, 16 + static_cast<int>(step.answers.size()));
        if (kind == "result") return {question.options[std::max(0, static_cast<int>(dice(8)) - 4)].verb};
        if (kind == "number") return {.verb = "segment", .amount = dice(2) == 0 ? question.preset.amount : 2};
        const bool savesOwnMan = kind == "fame" && state[question.other].side == state[figure].side &&
                                 (question.subject == "strength" || question.subject == "dodge");
        return savesOwnMan ? Answer{"spend"} : question.preset;
    }

    /// Cover that is near, or else a spot on the way to the enemy or off to one side.
    Point spotFor(FigureId figure, double inches) {
        const FigureId enemy = nearestEnemyAnywhere(table_, figure);
        const Point from = table_[figure].at;
        if (enemy == nobody) return from;
        pcg32 dice = whim(figure, 1);
        const bool inSight = !geometry_.nearestEnemy(figure).nearest.empty();
        const std::optional<Shelter> shelter = geometry_.nearestCover(figure, enemy);
        if (inSight && shelter && shelter->inches > 0 && shelter->inches <= inches && dice(3) > 0) return shelter->at;
        if (!inSight) return table_[enemy].at;
        const Point way = turnedBy(direction(from, table_[enemy].at),
                                   (share(dice) - 0.5) * (table_.range(figure, enemy) < 8 ? 6 : 3));
        return clampedToTable(from + way * inches, setup.tableSize, 1);
    }

    Answer destinationOf(FigureId figure, Cover& ending) {
        const Point from = table_[figure].at;
        const std::optional<Route> way = terrain_.path(from, spotFor(figure, 8));
        const Route walked = way ? terrain_.advance(*way, 8).walked : Route(from);
        step.miniatures[figure].bound = table_[figure].at = walked.end();
        ending = coverOf(figure);
        return {.verb = keywordOf(ending), .distance = std::max(walked.length, 1.0)};
    }

    /// A blow if an enemy is at arm's length, or else a shot at the nearest with the gun that reaches furthest.
    std::optional<Answer> attackFor(const Question& question) {
        const FigureId figure = question.figure;
        const Answer nearest = nearestEnemyOf(figure);
        const Option* best = nullptr;
        for (const Option& option : question.options) {
            if (std::ranges::count(option.targets, nearest.target()) == 0) continue;
            if (option.verb == "wound") {
                pcg32 dice = whim(figure, 2);
                return Answer{std::array{"miss", "miss", "miss", "wound", "wound", "down", "kill"}[dice(7)],
                              none,
                              {nearest.target()}};
            }
            if (nearest.distance <= 1.2 && (option.verb == "attack" || option.verb == "fight"))
                return Answer{option.verb, option.weapon, {nearest.target()}, 0, option.most};
            const bool shoots =
                (option.verb == "shoot" || option.verb == "fire") && option.mostDistance >= nearest.distance;
            if (shoots && (best == nullptr || option.mostDistance > best->mostDistance)) best = &option;
        }
        if (best == nullptr) return std::nullopt;
        return Answer{best->verb, best->weapon, {nearest.target()}, nearest.distance, best->most};
    }

    /// An enemy who has him in his sights as he comes or goes, and has not yet been named.
    std::optional<Answer> drawnFire(const Question& question) {
        const Option* crossed = question.find({"crossed"});
        while (crossed != nullptr && !watchers_.empty()) {
            const FigureId watcher = watchers_.front();
            watchers_.erase(watchers_.begin());
            if (std::ranges::count(crossed->targets, watcher) > 0)
                return Answer{"crossed", none, {watcher}, table_.range(watcher, question.figure)};
        }
        return std::nullopt;
    }

    Answer act(const Question& question) {
        const FigureId figure = question.figure;
        if (const std::optional<Answer> crossed = drawnFire(question)) return *crossed;
        if (question.subject == "underway" || attacked_[figure]) return question.preset;
        const std::optional<Answer> attack = attackFor(question);
        const Option* move = question.find({"move"}) != nullptr ? question.find({"move"}) : question.find({"run"});
        pcg32 dice = whim(figure, 0);
        const int mood = static_cast<int>(dice(20));
        const bool stays =
            move == nullptr || justMoved(figure) || (attack && mood < (coverOf(figure) == Cover::Open ? 8 : 14));
        if (stays && attack) {
            attacked_[figure] = true;
            return *attack;
        }
        for (const Option& option : question.options) {
            const bool empty =
                option.verb == "reload" && (option.weapon == none || state[figure].ammo[option.weapon].loaded == 0);
            if (!attack && (empty || option.verb == "stand")) return {option.verb, option.weapon};
        }
        if (stays) return question.preset;
        if (move->verb == "run") return {"run"};
        // Mostly he keeps something back for a shot.
        const int points = mood < 17 ? 1 + static_cast<int>(dice(std::max(1, move->most - 2))) : move->most;
        const double inches = move->pace * (move->most > 0 ? points : 1);
        const Point spot = *(step.miniatures[figure].bound = spotFor(figure, inches));
        if (!std::exchange(lookedBack_, true)) {
            watchers_ = geometry_.lastSights(figure, {.heading = Heading::ToPoint, .inches = inches, .point = spot});
        }
        if (const std::optional<Answer> crossed = drawnFire(question)) return *crossed;
        return {.verb = "move", .amount = move->most > 0 ? points : 0};
    }

    const Terrain& terrain_;
    State table_;
    MapReferee geometry_;
    std::uint64_t seed_;
    std::function<Answer()> measure_;
    Travel travel_;
    FigureList watchers_;
    FigureSet attacked_;
    bool lookedBack_ = false;
};

void addTerrain(Scenario& scenario, pcg32& dice, bool cluttered) {
    for (const double north : {1.0, 13.0}) {
        const Point corner{11 + 8 * share(dice), north + 5 * share(dice)};
        const Point size{5 + std::round(2 * share(dice)), 4 + std::round(share(dice))};
        scenario.terrain.push_back(box(TerrainKind::Building, corner, corner + size));
        if (!cluttered) continue;
        const Point wall{8.5 + share(dice), north + 6 * share(dice)};
        const Point crate{26.5 + share(dice), north + 8 * share(dice)};
        scenario.terrain.push_back(line(TerrainKind::Wall, {wall, wall + Point{0, 4}}));
        scenario.terrain.push_back(box(TerrainKind::Cover, crate, crate + Point{1.2, 1.2}));
    }
}

}  // namespace

Scenario skirmish(const std::string& rules, std::uint64_t seed, bool cluttered) {
    pcg32 dice(seed);
    Scenario scenario{.title = "Skirmish", .rules = rules};
    addTerrain(scenario, dice, cluttered);
    const auto add = [&](const char* name, Control control, int count, const FigureEntry& model, double west) {
        SideEntry& side = scenario.sides.emplace_back(SideEntry{.name = name, .control = control});
        for (int index = 0; index < count; ++index) {
            FigureEntry& figure = side.figures.emplace_back(model);
            figure.name = name;
            figure.at = Point{west + 4 * share(dice), 1 + (index + share(dice) * 0.7) * 22 / count};
            // In a Western every other man has only a pistol.
            if (index % 2 == 1 && model.weapons.size() == 2) figure.weapons = {"pistol", "knife"};
        }
    };
    if (rules == "barsoom") {
        add("Red", Control::Human, 4, {.class_ = "red-men", .weapons = {"rifle", "pistol", "sword"}}, 3);
        scenario.sides[0].figures[0].stats["fame"] = 3;
        scenario.sides[0].figures[0].traits = {"big-man"};
        add("Raider", Control::Acc, 6, {.class_ = "red-men", .weapons = {"rifle", "pistol", "sword"}}, 29);
    } else if (rules == "lone-shako") {
        add("Rifleman", Control::Human, 4, {.weapons = {"rifle"}}, 3);
        add("Fusilier", Control::Acc, 6, {.weapons = {"musket"}}, 29);
    } else {
        add("Deputy", Control::Human, 4, {.class_ = "lawmen", .weapons = {"rifle", "pistol"}}, 3);
        add("Bandit", Control::Acc, 6, {.class_ = "outlaws", .weapons = {"rifle", "pistol"}}, 29);
        add("Townsman", Control::Npc, 3, {.class_ = "townsmen"}, 0);
        for (int index = 0; index < 3; ++index)
            scenario.sides[2].figures[index].at = Point{12 + 5.0 * index + share(dice), 12};
    }
    return scenario;
}

const TrueAnswer* TrueStep::answerTo(const Question& question, int nth) const {
    for (const TrueAnswer& told : answers) {
        const Question& asked = told.question;
        if (asked.kind == question.kind && asked.figure == question.figure && asked.subject == question.subject &&
            nth-- == 0)
            return asked.other == question.other && !faultIn(question, told.answer) ? &told : nullptr;
    }
    return nullptr;
}

TrueStep playTruly(const Setup& setup, const Setup& truth, State checkpoint, std::vector<Miniature> miniatures,
                   std::uint64_t seed) {
    TruePlayer player(setup, truth, checkpoint, std::move(miniatures), seed);
    playStep(player);
    player.step.result = resultOf(checkpoint, player.events);
    return std::move(player.step);
}

std::string resultOf(const State& after, const std::vector<Event>& events) {
    std::string result;
    const auto add = [&](auto... numbers) { ((result += std::to_string(static_cast<int>(numbers)) + ' '), ...); };
    for (const Event& event : events) {
        if (const auto moved = event.as<Moved>();
            moved && moved->heading != Heading::Along && moved->heading != Heading::Free)
            add(moved->figure, moved->heading, moved->other, moved->arrived);
        if (const auto shot = event.as<ShotFired>()) add(shot->figure, shot->target, shot->boxes);
    }
    for (const FigureState& figure : after.figures) {
        result += '|';
        add(figure.status, figure.boxes(), figure.ammo[0].loaded, figure.ammo[1].loaded, figure.down, figure.engaged);
    }
    return result;
}

}  // namespace lonestar::test
