#include "app/cli/game_text.h"

#include <algorithm>

#include "app/files/preferences.h"
#include "app/words/fog_words.h"
#include "app/words/marker_words.h"
#include "app/words/narrator.h"
#include "app/words/special_phrases.h"
#include "app/words/telling.h"
#include "core/grammar/answer_text.h"
#include "core/grammar/correction_text.h"
#include "core/rules/deployment_step.h"
#include "core/rules/nerve/plight.h"
#include "core/rules/special/standing.h"
#include "core/table/names.h"

namespace lonestar::cli {

QString GameText::columns(const std::vector<QStringList>& rows, const QString& indent) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype cell = 0; cell < row.size(); ++cell) widths[cell] = std::max(widths[cell], row[cell].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype cell = 0; cell < row.size(); ++cell) line += row[cell].leftJustified(widths[cell] + 2);
        while (line.endsWith(' ')) line.chop(1);
        text += indent + line + '\n';
    }
    return text;
}

QString GameText::roster(const Setup& setup, const State& state) {
    std::vector<QStringList> rows{{tr("Figure"), tr("Side"), tr("Control"), tr("Class"), tr("Weapons"), tr("State")}};
    for (const FigureId id : state.order) {
        const FigureState& figure = state[id];
        if (figure.status == Status::Removed) continue;
        QStringList weapons = weaponNames(setup, id);
        for (int slot = 0; slot < std::ssize(setup[id].weapons); ++slot) {
            const Ammo& ammo = figure.ammo.at(slot);
            if (setup[id].weapons[slot].concealed()) {
                weapons[slot] = tr("%1 (concealed)").arg(weapons[slot]);
            } else if (setup.weaponKind(id, slot).load > 0) {
                weapons[slot] += QString(" (%1+%2)").arg(ammo.loaded).arg(ammo.spare);
            }
        }
        const QString name = labelOf(setup, id);
        rows.push_back({nerve::isLeader(setup, state, id) ? tr("%1 (leader)").arg(name) : name,
                        QString::fromStdString(setup.sides[figure.side].name), nameOf(figure.control),
                        QString::fromStdString(setup.catalogue.classes[setup[id].figureClass].name), weapons.join(", "),
                        figure.hidden() ? tr("hidden") : rosterLineFor(setup, state, id).state});
    }
    QString text = columns(rows);
    for (const Ghost& ghost : ghostsIn(state)) text += ghostSentence(ghost, setup, playersUnits()) + '\n';
    if (!state.markers.empty()) text += markerSpots(state.markers, playersUnits()) + '\n';
    return text;
}

QString GameText::passage(const Passage& passage, const Setup& setup) {
    QStringList sentences = passage.outcomes;
    // A click may begin with the result of an order that was printed before the dice were asked for.
    const auto told = std::ranges::mismatch(sentences, passage.story).in1 - sentences.begin();
    if (!passage.order.isEmpty()) sentences.insert(told, passage.order);
    if (sentences.isEmpty() && passage.figure != nobody && !passage.reasons.empty()) {
        sentences << labelOf(setup, passage.figure) + ':';
    }
    std::vector<QStringList> reasons;
    reasons.reserve(passage.reasons.size());
    for (const Reason& reason : passage.reasons) reasons.push_back({reason.label, reason.text});
    return (sentences.isEmpty() ? "" : sentences.join('\n') + '\n') + columns(reasons, "    ");
}

QString GameText::question(const PlayerView& game) {
    const Setup& setup = game.setup();
    if (!game.question()) return describeOutcome(*game.state().outcome, setup, playersUnits()) + '\n';
    const Question& question = *game.question();
    QString text = promptFor(question, setup, game.state(), playersUnits()).title;
    if (question.points != none) text += tr(" (%1 AP left)").arg(question.points);
    text += '\n';
    if (question.kind == asks::deploy) text += zonesText(setup, playersUnits()) + '\n';
    std::vector<QStringList> rows;
    QStringList targets;
    for (const Option& option : question.options) {
        rows.push_back({QString::fromStdString(usageOf(option, question, setup)),
                        textFor(question, option, setup, playersUnits()).label,
                        option.cost > 0 ? tr("%1 AP").arg(option.cost) : ""});
        for (const FigureId target : option.targets) targets << QString::fromStdString(setup[target].id);
    }
    targets.removeDuplicates();
    if (question.kind != asks::proceed) text += columns(rows, "    ");
    if (!targets.isEmpty()) text += tr("    FIGURE is one of: %1\n").arg(targets.join(", "));
    text += columns(facts(game), "    ");
    if (game.interruptible() != nobody) {
        text +=
            tr("    Or \"interrupt\" to shoot during the last move of %1.\n").arg(labelOf(setup, game.interruptible()));
    }
    return text;
}

std::vector<QStringList> GameText::facts(const PlayerView& game) {
    const Setup& setup = game.setup();
    std::vector<QStringList> rows;
    for (const special::Fact& fact : game.facts()) {
        const QString predicate = predicatePhrase(*fact.entry, playersUnits(), listOf(labelsOf(setup, fact.others)));
        const QString subjects = labelsOf(setup, fact.figures).join(" / ");
        rows.push_back(
            {QString("fact %1").arg(rows.size() + 1) + (fact.needsName && fact.figures.size() > 1 ? " FIGURE" : ""),
             subjects.isEmpty() ? capitalised(predicate) : subjects + ' ' + predicate});
    }
    return rows;
}

QString GameText::help() {
    QStringList fields;
    for (const std::string& field : correctableFields()) fields << QString::fromStdString(field);
    return columns({{tr("(empty line)"), tr("Accept the answer in [brackets].")},
                    {"14, zeke 14, nobody", tr("Give a range, with the enemy if it is another one.")},
                    {"shoot zeke x2 at 14 with colt", tr("Choose an option. What you leave out is filled in.")},
                    {"undo, redo", tr("Take back a line, or make it again. The dice stay the same.")},
                    {"interrupt", tr("Replay the last enemy move, to fire on it.")},
                    {"fact N [FIGURE] [no]", tr("Tell a special rule what only you can see on the table.")},
                    {"marker N [at X Y]", tr("Turn over a hidden marker that is in sight, or say where it stands.")},
                    {"figures", tr("Show the roster.")},
                    {"set FIGURE FIELD VALUE", tr("Correct a figure: set zeke down no, set zeke wounds head 1.")},
                    {"add SIDE, NAME, CLASS, WEAPON", tr("Bring on another figure.")},
                    {"dice none|side|all", tr("Choose which dice you roll by hand.")},
                    {"map on|off", tr("Let the program measure, or measure for yourself.")},
                    {"save FILE", tr("Play on in a new save file.")},
                    {"quit", tr("Leave.")}}) +
           tr("FIELD is one of: %1.\n").arg(fields.join(", "));
}

std::string forTerminal(const QString& text) {
    QString shown = text;
    for (QChar& letter : shown) {
        if (letter.category() == QChar::Other_Control && letter != '\n') letter = ' ';
    }
    return shown.toStdString();
}

}  // namespace lonestar::cli
