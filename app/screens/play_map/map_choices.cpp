#include "app/screens/play_map/map_choices.h"

#include <algorithm>

#include "app/drawing/map/map_shapes.h"
#include "app/files/preferences.h"
#include "app/words/narrator.h"
#include "app/words/odds_wording.h"
#include "core/table/table.h"
#include "core/view/default_answer.h"

namespace lonestar {

MapChoices::MapChoices(const PlayerView& game, const std::optional<Option>& chosen) : game_(game) {
    if (!game.state().onMap || !game.question() || game.question()->figure == nobody) return;
    question_ = &*game.question();
    if (chosen) chosen_ = question_->find({.verb = chosen->verb, .weapon = chosen->weapon});
}

std::vector<const Option*> MapChoices::allOnGround() const {
    std::vector<const Option*> found;
    if (question_ == nullptr) return found;
    for (const Option& option : question_->options) {
        if (option.point && option.targets.empty()) found.push_back(&option);
    }
    return found;
}

std::vector<const Option*> MapChoices::allOnFigure(FigureId target) const {
    std::vector<const Option*> found;
    if (question_ == nullptr) return found;
    for (const Option& option : question_->options) {
        if (std::ranges::count(option.targets, target) > 0) found.push_back(&option);
    }
    return found;
}

const Option* MapChoices::onGround() const { return chosen_ != nullptr && chosen_->point ? chosen_ : nullptr; }

const Option* MapChoices::move() const {
    if (onGround() != nullptr && chosen_->pace > 0) return chosen_;
    for (const Option* option : allOnGround()) {
        if (option->pace > 0) return option;
    }
    return nullptr;
}

bool MapChoices::picks(FigureId other) const {
    const std::vector<const Option*> options = allOnFigure(other);
    const State& state = game_.state();
    return !options.empty() && state[other].control == Control::Human &&
           (state[figure()].control != Control::Human || std::ranges::count(options.front()->targets, figure()) > 0);
}

const Option* MapChoices::onFigure(FigureId target) const {
    const std::vector<const Option*> options = allOnFigure(target);
    if (std::ranges::count(options, chosen_) > 0) return chosen_;
    if (picks(target)) return options.front();
    // A click never attacks a friend or a bystander unless the player has asked for that.
    return options.empty() || onGround() != nullptr || !game_.state().hostile(figure(), target) ? nullptr
                                                                                                : options.front();
}

double MapChoices::allowance(const Option& option) const {
    return question_->points == none ? option.pace : option.pace * question_->points;
}

MovePreview MapChoices::preview(const Option& option, Point goal) const {
    goal = clampedToTable(goal, game_.setup().tableSize);
    const Point start = game_.state()[figure()].at;
    if (option.pace <= 0)
        return {{start, goal}, true, label(option) + " · " + playersUnits().distance(distance(start, goal))};
    MovePreview preview;
    game_.preview([&](Table& table) {
        const Travel travel =
            table.referee().move(figure(), {.heading = Heading::ToPoint, .inches = allowance(option), .point = goal});
        preview = {table.referee().lastPath(), travel.arrived, playersUnits().distance(travel.inches)};
        if (question_->points != none) {
            const auto cost = static_cast<int>(std::ceil(travel.spent / option.pace - 1e-6));
            preview.words += " · " + tr("%1 of %2 AP").arg(cost).arg(question_->points);
        }
        if (travel.barred) preview.words += " · " + tr("no way on horseback");
        preview.exposure = exposureOf(table);
    });
    if (preview.path.empty()) preview.path = {start};
    return preview;
}

QString MapChoices::exposureOf(Table& table) const {
    int watchers = 0;
    Cover least = Cover::Wall;
    for (FigureId other = 0; other < table.state.count(); ++other) {
        if (!table.state.isEnemy(figure(), other) || !table.referee().sees(other, figure())) continue;
        ++watchers;
        least = std::min(least, table.referee().cover(other, figure()));
    }
    if (watchers == 0) return tr("out of sight");
    const QString shelter = least == Cover::Wall                ? tr("behind a wall")
                            : least == Cover::Cover             ? tr("in cover")
                            : table.referee().inWoods(figure()) ? tr("in woods")
                                                                : tr("in the open");
    return tr("seen by %1, %2").arg(watchers).arg(shelter);
}

Answer MapChoices::answerAt(const Option& option, Point point) const {
    Answer answer = answerOn(option, {});
    answer.point = clampedToTable(point, game_.setup().tableSize);
    return answer;
}

Answer MapChoices::answerOn(const Option& option, const FigureList& targets, int amount) const {
    Answer answer = defaultAnswer(*question_, option, game_.state(), targets);
    answer.amount = amount > 0 ? amount : option.most;
    return answer;
}

QString MapChoices::label(const Option& option, int amount) const {
    const QString text = textFor(*question_, option, game_.setup(), playersUnits()).label;
    const int count = amount > 0 ? amount : option.most;
    return option.most > 1 ? text + " × " + QString::number(count) : text;
}

QString MapChoices::odds(const Option& option, FigureId target) const {
    const std::vector<FigureOdds> all = oddsFor(game_, answerOn(option, {target}));
    if (all.empty()) return {};
    return all.front().figure == target ? all.front().text : all.front().line;
}

QString MapChoices::lineOfFire(FigureId from, FigureId target) const {
    QStringList facts{playersUnits().distance(game_.state().range(from, target))};
    game_.preview([&](Table& table) {
        Referee& referee = table.referee();
        if (!referee.sees(from, target)) return facts.append(tr("out of sight"));
        if (const Cover cover = referee.cover(from, target); cover != Cover::Open) facts << nameOf(cover).toLower();
        if (referee.inWoods(target)) facts << tr("woods");
        if (referee.bystanderInLine(from, target) != nobody) facts << tr("bystander in the way");
    });
    return facts.join(" · ");
}

}  // namespace lonestar
