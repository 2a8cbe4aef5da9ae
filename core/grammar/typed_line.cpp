#include "core/grammar/typed_line.h"

#include <algorithm>
#include <sstream>

#include "core/grammar/answer_text.h"
#include "core/grammar/correction_text.h"
#include "core/model/input_error.h"
#include "core/rules/special/standing.h"
#include "core/view/player_view.h"

namespace lonestar {
namespace {

/// `add SIDE, NAME, CLASS, WEAPON, WEAPON`
AddFigure readNewFigure(std::string_view line, const Setup& setup) {
    std::vector<std::string> parts;
    std::istringstream stream{std::string(line)};
    for (std::string part; std::getline(stream >> std::ws, part, ',');) parts.push_back(part);
    if (parts.size() < 2) throw InputError({"add-usage", "Write: add SIDE, NAME, CLASS, WEAPON, WEAPON"});
    Phrase head(parts[0]);
    head.take();
    AddFigure add{readSide(head, setup), {.name = parts[1]}};
    head.requireDone();
    if (parts.size() > 2) {
        add.figure.class_ = parts[2];
        add.figure.weapons.assign(parts.begin() + 3, parts.end());
    }
    return add;
}

/// `fact NUMBER [FIGURE] [yes|no]`
SayFact readFact(Phrase& phrase, const PlayerView& game) {
    const std::vector<special::Fact> facts = game.facts();
    if (facts.empty()) throw InputError({"no-open-fact", "No special rule is waiting to be told anything."});
    const int number = phrase.requireWholeNumber();
    if (number < 1 || number > std::ssize(facts)) {
        throw InputError({"number-out-of-span", "The number must be from %1 to %2.", 1, facts.size()});
    }
    const special::Fact& fact = facts[number - 1];
    FigureId figure = fact.figures.empty() ? nobody : fact.figures.front();
    Phrase ahead = phrase;
    if (figure != nobody && !ahead.done() && !ahead.takeWord("yes") && !ahead.takeWord("no")) {
        figure = phrase.takeFigure(game.setup(), FigureList(fact.figures.begin(), fact.figures.end()));
        if (figure == nobody) throw InputError({"fact-of-wrong-figure", "That cannot be said of that figure."});
    } else if (fact.needsName && fact.figures.size() > 1) {
        throw InputError({"fact-needs-figure", "Name the figure after the number."});
    }
    return {number - 1, {figure}, readYesOrNo(phrase)};
}

/// `marker NUMBER [seen | at X Y]`
Command readMarker(Phrase& phrase) {
    const int number = phrase.requireWholeNumber();
    if (phrase.takeWord("at")) return PutMarker{number, phrase.requirePoint()};
    phrase.takeWord("seen");
    return SeeMarker{number};
}

/// Those that are not answers.
std::optional<Command> takeCommand(Phrase& phrase, const PlayerView& game) {
    if (phrase.takeWord("undo")) return Undo{};
    if (phrase.takeWord("redo")) return Redo{};
    if (phrase.takeWord("interrupt")) return Interrupt{};
    if (phrase.takeWord("set")) return readCorrection(phrase, game.setup());
    if (phrase.takeWord("fact")) return readFact(phrase, game);
    if (phrase.takeWord("marker")) return readMarker(phrase);
    if (phrase.takeWord("map")) return SetMap{readYesOrNo(phrase)};
    if (!phrase.takeWord("dice")) return std::nullopt;
    return SetDice{static_cast<OwnDice>(phrase.requireKeyword("choice of dice", keywordsOf<OwnDice>()))};
}

/// A special rule's choice may be called "set" or "map", but never hides undo and redo.
bool beginsWithVerb(Phrase phrase, const std::optional<Question>& question) {
    if (!question || phrase.takeWord("undo") || phrase.takeWord("redo")) return false;
    return std::ranges::any_of(question->options, [&](const Option& option) {
        return phrase.takeKeyword({&option.verb, 1}) != none;
    });
}

}  // namespace

Command readLine(std::string_view line, const PlayerView& game) {
    if (Phrase phrase(line); !beginsWithVerb(phrase, game.question())) {
        if (phrase.takeWord("add")) return readNewFigure(line, game.setup());
        if (const std::optional<Command> command = takeCommand(phrase, game)) {
            phrase.requireDone();
            return *command;
        }
    }
    if (!game.question()) throw InputError({"game-over", "The game is over."});
    return readAnswer(line, *game.question(), game.setup(), game.state());
}

void playLine(Game& game, std::string_view line) { perform(readLine(line, PlayerView(game)), game); }

}  // namespace lonestar
