#include "app/cli/play_session.h"

#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/cli/game_json.h"
#include "app/cli/game_text.h"
#include "app/files/preferences.h"
#include "app/platform/process.h"
#include "app/words/errors.h"
#include "app/words/narrator.h"
#include "app/words/save_words.h"
#include "core/grammar/answer_text.h"
#include "core/grammar/phrase.h"
#include "core/grammar/typed_line.h"
#include "core/model/scenario.h"
#include "core/table/events.h"

namespace lonestar::cli {
namespace {

/// As std::getline, but it keeps only enough of an endless line to refuse it.
bool readTypedLine(std::istream& input, std::string& line) {
    line.clear();
    char letter = 0;
    while (input.get(letter) && letter != '\n') {
        if (line.size() <= longestTypedLine) line += letter;
    }
    const bool found = input || !line.empty();
    if (line.ends_with('\r')) line.pop_back();
    return found;
}

bool isCommandWord(const std::string& line, const char* word) {
    return QString::fromStdString(line).trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

}  // namespace

PlaySession::PlaySession(Game game, std::unique_ptr<SaveFile> file, Style style, std::ostream& output)
    : game_(std::move(game)), file_(std::move(file)), style_(style), output_(output) {}

void PlaySession::run(std::istream& input) {
    News news = opening();
    // An option may have changed the game already.
    if (game_.history().firstUnsavedStep() < game_.history().stepCount()) save(news);
    for (std::string line;; news = respond(line)) {
        style_ == Style::Json ? printJson(news) : printText(news);
        if (!output_.flush() || !readTypedLine(input, line) || wasSignalled()) break;
        if (style_ == Style::Transcript) output_ << forTerminal(QString::fromStdString(line)) << '\n';
        if (style_ != Style::Json && isCommandWord(line, "quit")) break;
    }
    if (style_ != Style::Json) output_ << '\n';
    if (!file_ || (saveError_.empty() && file_->inspect() == Found::Ours)) return;
    // Standard output may be a script's, which expects a line only for a line.
    if (const QString rescue = write(); !rescue.isEmpty()) std::cerr << "lonestar: " << forTerminal(rescue) << '\n';
}

QString PlaySession::write() {
    const std::filesystem::path before = file_->path();
    const Found found = file_->write(game_);
    saveError_.clear();
    return found == Found::Ours ? QString() : describeRescue(found, before, file_->path());
}

PlaySession::News PlaySession::opening() const {
    News news{.passages = latestPassages()};
    const Setup& setup = view_.setup();
    if (style_ != Style::Json) {
        news.remarks << QString::fromStdString(setup.title) + '\n';
        const QString briefing = QString::fromStdString(setup.scenario->briefing).trimmed();
        if (game_.bookmark().click == 0 && !briefing.isEmpty()) news.remarks << briefing + '\n';
        news.remarks << GameText::roster(setup, view_.state())
                     << tr("An empty line accepts the answer in [brackets]. \"help\" lists the rest.");
        if (!file_) news.remarks << tr("This game is not being saved. \"save FILE\" keeps it.");
    }
    if (view_.askingAgain()) {
        news.remarks << tr("The rules have changed since this game was saved, so part of this turn is asked again.");
    }
    return news;
}

PlaySession::News PlaySession::respond(const std::string& line) {
    try {
        if (isCommandWord(line, "help") || isCommandWord(line, "?")) return {{GameText::help().trimmed()}};
        if (isCommandWord(line, "figures")) return {{GameText::roster(view_.setup(), view_.state()).trimmed()}};
        const QString typed = QString::fromStdString(line).trimmed();
        if (typed.startsWith("save ", Qt::CaseInsensitive)) {
            const QString path = typed.section(' ', 1).trimmed();
            file_ = SaveFile::create(path.toStdString(), game_);
            saveError_.clear();
            return {{tr("The game is now saved in %1.").arg(path)}};
        }
        News news = click(line);
        save(news);
        return news;
    } catch (const InputError& error) {
        // A line of JSON promises that the game is on the disk.
        if (style_ == Style::Json && !saveError_.empty()) throw;
        return {.error = worded(error)};
    }
}

PlaySession::News PlaySession::click(const std::string& line) {
    const Bookmark before = game_.bookmark();
    const SetupPtr setupBefore = view_.sharedSetup();
    playLine(game_, line);
    view_.refresh();
    const int now = game_.bookmark().click;
    if (now == before.click) return {{tr("That changes nothing.")}};
    if (now > before.click) return {.passages = latestPassages()};
    const std::optional<Entry> undone = view_.redoable();
    return {{undone ? tr("Undone: %1.").arg(describeClick(*undone, *setupBefore)) : tr("Undone.")}};
}

std::vector<Passage> PlaySession::latestPassages() const {
    const std::vector<Event> events = view_.latestEvents();
    int round = view_.state().round;
    for (const Event& event : events) {
        if (const auto began = event.as<RoundBegan>()) round = std::min(round, began->round - 1);
    }
    return narrate(view_.setup(), events, round, playersUnits(), view_.state().onMap);
}

void PlaySession::save(News& news) {
    if (!file_) return;
    try {
        if (const QString rescue = write(); !rescue.isEmpty()) news.remarks << rescue;
    } catch (const InputError& error) {
        saveError_ = worded(error).toStdString();
        if (style_ == Style::Json) throw;
        news.error = tr("Not saved. %1 \"save FILE\" plays on in another place.").arg(worded(error));
    }
}

void PlaySession::printJson(const News& news) {
    using nlohmann::ordered_json;
    const State& state = view_.state();
    const Setup& setup = view_.setup();
    ordered_json log = ordered_json::array();
    ordered_json reasons = ordered_json::array();
    ordered_json winners = ordered_json::array();
    for (const QString& remark : news.remarks) log.push_back(remark.toStdString());
    for (const Passage& passage : news.passages) {
        for (const QString& sentence : passage.story) log.push_back(sentence.toStdString());
        for (const Reason& reason : passage.reasons) {
            reasons.push_back({{"label", reason.label.toStdString()}, {"text", reason.text.toStdString()}});
        }
    }
    const bool over = !view_.question();
    for (std::size_t side = 0; over && side < setup.sides.size(); ++side) {
        if (state.outcome->winners[side]) winners.push_back(setup.sides[side].name);
    }
    ordered_json line{
        {"round", state.round},
        {"over", over},
        {"result",
         over ? ordered_json(describeOutcome(*state.outcome, setup, playersUnits()).toStdString()) : ordered_json()},
        {"error", news.error.isEmpty() ? ordered_json() : ordered_json(news.error.toStdString())},
        {"log", std::move(log)},
        {"question", questionJson(view_)},
        {"figures", figuresJson(setup, state)},
        {"markers", markersJson(setup, state)},
        {"reasons", std::move(reasons)},
        {"winners", std::move(winners)},
        {"seed", game_.bookmark().seed},
        {"save", file_ ? ordered_json(file_->path().string()) : ordered_json()}};
    if (setup.scenario->surprises.fog) line["ghosts"] = ghostsJson(setup, state);
    output_ << jsonLine(line);
}

void PlaySession::printText(const News& news) {
    QString text;
    const auto showRound = [&](int round) {
        if (round > 0 && round != std::exchange(shownRound_, round)) text += tr("\n== Round %1 ==\n").arg(round);
    };
    for (const QString& remark : news.remarks) text += remark + '\n';
    for (const Passage& passage : news.passages) {
        if (passage.kind == Passage::Kind::Ending) continue;
        showRound(passage.round);
        text += GameText::passage(passage, view_.setup());
    }
    showRound(view_.state().round);
    if (!news.error.isEmpty()) text += "! " + news.error + '\n';
    if (news.error.isEmpty() || !saveError_.empty()) text += '\n' + GameText::question(view_);
    if (const std::optional<Question>& question = view_.question()) {
        text +=
            '[' + QString::fromStdString(writeAnswer(question->preset, *question, view_.setup(), view_.state())) + "] ";
    }
    output_ << forTerminal(text) << "> ";
}

}  // namespace lonestar::cli
