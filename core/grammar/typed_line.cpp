#include "core/grammar/typed_line.h"

#include <algorithm>
#include <sstream>

#include "core/game/game.h"
#include "core/grammar/answer_text.h"
#include "core/grammar/correction_text.h"
#include "core/model/input_error.h"
#include "core/model/scenario.h"

namespace lonestar {
namespace {

/// `add SIDE, NAME, CLASS, WEAPON, WEAPON`
void addTypedFigure(Game& game, std::string_view line) {
    std::vector<std::string> parts;
    std::istringstream stream{std::string(line)};
    for (std::string part; std::getline(stream >> std::ws, part, ',');) parts.push_back(part);
    if (parts.size() < 2) throw InputError("Write: add SIDE, NAME, CLASS, WEAPON, WEAPON");
    Phrase head(parts[0]);
    head.take();
    const SideId side = readSide(head, game.setup());
    head.requireDone();
    FigureEntry figure{.name = parts[1]};
    if (parts.size() > 2) {
        figure.class_ = parts[2];
        figure.weapons.assign(parts.begin() + 3, parts.end());
    }
    game.addFigure(side, std::move(figure));
}

/// `fact NUMBER [FIGURE] [yes|no]`
void sayFact(Phrase& phrase, const Game& game, State& state) {
    const std::vector<special::Fact> facts = factsToSay(game);
    if (facts.empty()) throw InputError("No special rule is waiting to be told anything.");
    const int number = phrase.requireWholeNumber();
    if (number < 1 || number > std::ssize(facts)) {
        throw InputError("The number must be from 1 to " + std::to_string(facts.size()) + ".");
    }
    const special::Fact& fact = facts[number - 1];
    FigureId figure = fact.figures.empty() ? nobody : fact.figures.front();
    Phrase ahead = phrase;
    if (figure != nobody && !ahead.done() && !ahead.takeWord("yes") && !ahead.takeWord("no")) {
        figure = phrase.takeFigure(game.setup(), FigureList(fact.figures.begin(), fact.figures.end()));
        if (std::ranges::count(fact.figures, figure) == 0) throw InputError("That cannot be said of that figure.");
    } else if (fact.needsName && fact.figures.size() > 1) {
        throw InputError("Name the figure after the number.");
    }
    fact.say(state, figure, readYesOrNo(phrase));
}

/// Whether the line was one of the commands that are not answers.
bool playCommand(Game& game, Phrase phrase, std::string_view line) {
    State corrected = game.state();
    if (phrase.takeWord("interrupt")) {
        phrase.requireDone();
        game.interrupt();
        return true;
    }
    if (phrase.takeWord("add")) {
        addTypedFigure(game, line);
        return true;
    }
    if (phrase.takeWord("set")) {
        readCorrection(phrase, game.setup(), corrected);
    } else if (phrase.takeWord("fact")) {
        sayFact(phrase, game, corrected);
    } else if (phrase.takeWord("dice")) {
        corrected.ownDice = static_cast<OwnDice>(phrase.requireKeyword("choice of dice", keywordsOf<OwnDice>()));
    } else if (phrase.takeWord("map")) {
        corrected.onMap = readYesOrNo(phrase);
    } else {
        return false;
    }
    phrase.requireDone();
    game.correct([&](State& state) { state = corrected; });
    return true;
}

bool beginsWithVerb(Phrase phrase, const std::optional<Question>& question) {
    return question && std::ranges::any_of(question->options, [&](const Option& option) {
               return phrase.takeKeyword({&option.verb, 1}) != none;
           });
}

}  // namespace

std::vector<special::Fact> factsToSay(const Game& game) {
    std::vector<special::Fact> facts;
    if (game.question()) game.preview([&](Table& table) { facts = special::openFacts(table); });
    return facts;
}

void playLine(Game& game, std::string_view line) {
    Phrase phrase(line);
    if (phrase.takeWord("undo")) {
        phrase.requireDone();
        return game.undo();
    }
    if (phrase.takeWord("redo")) {
        phrase.requireDone();
        return game.redo();
    }
    if (!beginsWithVerb(phrase, game.question()) && playCommand(game, phrase, line)) return;
    if (!game.question()) throw InputError("The game is over.");
    game.answer(readAnswer(line, *game.question(), game.setup(), game.state()));
}

}  // namespace lonestar
