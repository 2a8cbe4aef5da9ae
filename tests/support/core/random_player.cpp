#include "tests/support/core/random_player.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "core/grammar/correction_text.h"
#include "core/model/json_codec.h"
#include "core/rules/deployment_step.h"
#include "core/rules/start_zones.h"
#include "core/storage/rule_tables.h"

namespace lonestar::test {

Answer RandomPlayer::legalAnswer(const Game& game) {
    const Question& question = *game.question();
    if (below(question.kind == "action" ? 6 : 2) == 0) return question.preset;
    const Option& option = among(question.options);
    Answer answer{option.verb, option.weapon};
    for (int tries = option.targets.empty() ? 0 : 1 + below(option.mostTargets); tries > 0; --tries) {
        const FigureId target = among(option.targets);
        if (std::ranges::count(answer.targets, target) == 0) answer.targets.push_back(target);
    }
    if (option.distance) {
        answer.distance = std::clamp(below(below(3) == 0 ? 6 : 80) / 2.0, option.leastDistance, option.mostDistance);
    }
    if (option.most > 0) answer.amount = option.least + below(option.most - option.least + 1);
    if (option.point) {
        const Point size = game.setup().tableSize;
        const double across = below(101) / 100.0;
        answer.point = Point{size.x * across, size.y * below(101) / 100};
        if (question.kind == asks::deploy)
            answer.point = nearestInZone(game.setup(), *startZoneOf(game.setup(), answer.target()), *answer.point);
    }
    answer.more = option.more && below(3) == 0;
    return answer;
}

Answer RandomPlayer::wildAnswer(const Game& game) {
    Answer answer = legalAnswer(game);
    const std::array numbers{-1.0, 1e9, std::numeric_limits<double>::quiet_NaN()};
    const std::array<std::function<void()>, 7> spoilers{
        [&] { answer.verb = "dance"; },
        [&] { answer.weapon = below(40) - 5; },
        [&] { answer.targets.push_back(below(game.state().count() + 4) - 2); },
        [&] { answer.targets.clear(); },
        [&] { answer.distance = among(numbers); },
        [&] { answer.amount = below(60) - 20; },
        [&] {
            answer.point = Point{among(numbers), 1};
        }};
    among(spoilers)();
    return answer;
}

std::string RandomPlayer::wildLine(const Game& game) {
    std::vector<std::string> words{"at", "with", "to",  "more", "x2",  "x99",  "0", "1",    "3",
                                   "14", "-2",   "7,5", "1e9",  "nan", "\xFF", "@", "head", "no"};
    for (const Profile& figure : game.setup().figures) words.push_back(figure.id);
    std::string line;
    if (below(3) == 0 || !game.question()) {
        line = "set " + among(game.setup().figures).id;
        line += " " + among(correctableFields());
    } else if (below(2) == 0) {
        line = among(game.question()->options).verb;
    }
    for (int count = below(4); count > 0; --count) line += " " + among(words);
    return line;
}

void RandomPlayer::correct(const Setup& setup, State& state) {
    const FigureId id = below(state.count());
    FigureState& figure = state[id];
    const std::array toggles{&FigureState::acted,  &FigureState::down,    &FigureState::mounted, &FigureState::woods,
                             &FigureState::asleep, &FigureState::unarmed, &FigureState::ready,   &FigureState::held};
    const std::array<std::function<void()>, 11> changes{
        [&] {
            bool& toggle = figure.*among(toggles);
            toggle = !toggle;
        },
        [&] { figure.status = static_cast<Status>(below(6)); },
        [&] { figure.status = Status::Active, figure.wounds = {}; },
        [&] { figure.cover = static_cast<Cover>(below(3)); },
        [&] { figure.control = static_cast<Control>(below(3)); },
        [&] { figure.attitude = static_cast<Attitude>(below(4)), figure.attitudeSet = true; },
        [&] { figure.side = below(static_cast<int>(setup.sides.size())); },
        [&] {
            const int area = below(maxAreas);
            figure.wounds[area] = below(setup[id].boxes[area] + 1);
        },
        [&] {
            if (setup[id].weapons.empty()) return;
            const int slot = below(static_cast<int>(setup[id].weapons.size()));
            figure.ammo[slot] = {below(setup.weaponKind(id, slot).load + 1), below(3)};
        },
        [&] { std::swap(state.order[id], state.order[below(state.count())]); },
        [&] { figure.at = setup.tableSize * (below(101) / 100.0); }};
    among(changes)();
}

Answer keenAnswer(const Game& game) {
    const Question& question = *game.question();
    if (question.kind != "action") return question.preset;
    const auto rangeTo = [&](FigureId target) { return game.state().range(question.figure, target); };
    for (const Option& option : question.options) {
        if (option.targets.empty() || option.weapon == none) continue;
        const FigureId target = *std::ranges::min_element(option.targets, {}, rangeTo);
        const Answer attack{option.verb, option.weapon, {target}, option.distance ? rangeTo(target) : 0, option.least};
        if (game.state().isEnemy(question.figure, target) && !faultIn(question, attack)) return attack;
    }
    return question.preset;
}

std::string differenceBetween(const Game& a, const Game& b) {
    if (a.state() != b.state()) return codec::Json::diff(codec::encode(a.state()), codec::encode(b.state())).dump();
    if (a.question() != b.question()) return "The questions differ.";
    if (a.bookmark().click != b.bookmark().click || a.bookmark().openStep != b.bookmark().openStep) {
        return "The cursors differ.";
    }
    const auto same = [](const Event& x, const Event& y) { return x.kind == y.kind && *x.fields == *y.fields; };
    return std::ranges::equal(a.latestEvents(), b.latestEvents(), same) ? "" : "The latest events differ.";
}

SetupPtr endlessSetup(int figuresEach) {
    Scenario scenario{.title = "Stand-off"};
    for (const char* name : {"Law", "Gang"}) {
        const FigureEntry figure{.name = std::string(name) + "man", .weapons = {"rifle", "pistol"}, .killedBy = 20};
        scenario.sides.push_back({.name = name, .figures = std::vector(figuresEach, figure)});
    }
    scenario.statusChanges = false;
    return setupFor(std::move(scenario));
}

int sizeFromEnvironment(const char* variable, int usual) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoi(text) : usual;
}

}  // namespace lonestar::test
