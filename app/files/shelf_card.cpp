#include "app/files/shelf_card.h"

#include <QFileInfo>
#include <QLocale>
#include <QObject>
#include <algorithm>
#include <map>

#include "app/files/drafts.h"
#include "app/files/whole_file.h"
#include "core/model/input_error.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/file_bytes.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

QString progressOf(const SaveSummary& game) {
    const int round = std::max(game.round, 1);
    if (!game.result) return QObject::tr("Round %1").arg(round);
    if (game.result->grade == Grade::Tie) return QObject::tr("A tie in round %1").arg(round);
    const bool narrow = game.result->grade == Grade::MarginalWin;
    if (game.result->playerWon == true)
        return (narrow ? QObject::tr("You won narrowly in round %1") : QObject::tr("You won in round %1")).arg(round);
    if (game.result->playerWon == false)
        return (narrow ? QObject::tr("You lost narrowly in round %1") : QObject::tr("You lost in round %1")).arg(round);
    QStringList winners;
    for (const std::string& side : game.result->winners) winners << QString::fromStdString(side);
    return QObject::tr("Won by %1 in round %2")
        .arg(QLocale(QLocale::English).createSeparatedList(winners), QString::number(round));
}

ShelfCard gameCard(const ShelfItem& item) {
    const SaveSummary game = readSaveSummary(toPath(item.path));
    const QString title = QString::fromStdString(game.title);
    const QString name = gameName(item.path, title);
    const QString rules = QString::fromStdString(ruleSetNamed(game.rules).name);
    return {.name = name,
            .state = progressOf(game),
            .rules = rules,
            .detail = name != title                    ? title
                      : game.rules != Scenario().rules ? rules
                                                       : QString(),
            .alsoFoundBy = title,
            .playable = !game.over};
}

ShelfCard scenarioCard(const ShelfItem& item) {
    Scenario scenario = readScenario(readFileBytes(toPath(item.path), maxScenarioBytes), item.path.toStdString());
    ShelfCard card = cardOf(scenario);
    // Placing figures among many pieces would hold up the start page.
    scenario.terrain.clear();
    try {
        setupFor(scenario);
    } catch (const InputError&) {
        card.playable = false;
        card.state = QObject::tr("Unfinished");
    }
    return card;
}

ShelfCard readCard(const ShelfItem& item) {
    const QFileInfo file(item.path);
    ShelfCard card;
    try {
        card = item.kind == ShelfItem::Kind::Game ? gameCard(item) : scenarioCard(item);
    } catch (const InputError&) {
        card = {.name = file.completeBaseName(), .state = QObject::tr("Cannot be opened")};
    }
    if (item.kind == ShelfItem::Kind::Scenario) card.detail = file.fileName();
    if (item.kind == ShelfItem::Kind::Draft) {
        const QString origin = QFileInfo(Draft(item.path).origin().path).fileName();
        card.detail = origin.isEmpty() ? QObject::tr("Draft") : QObject::tr("Draft of %1").arg(origin);
    }
    const QDate day = item.changed.toLocalTime().date();
    card.alsoFoundBy += ' ' + day.toString(Qt::ISODate) + QLocale().toString(day, " d MMMM yyyy ") +
                        (item.kind == ShelfItem::Kind::Draft ? card.detail : file.completeBaseName());
    return card;
}

QString withoutAccents(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).removeIf([](QChar letter) { return letter.isMark(); });
}

}  // namespace

const ShelfCard& cardOf(const ShelfItem& item) {
    static std::map<QString, std::pair<ShelfItem, ShelfCard>> read;
    auto& [asRead, card] = read[item.path];
    if (asRead != item) {
        card = readCard(item);
        asRead = item;
    }
    return card;
}

ShelfCard cardOf(const Scenario& scenario) {
    QStringList names;
    for (const SideEntry& side : scenario.sides) {
        for (const FigureEntry& figure : side.figures) names << QString::fromStdString(figure.name);
    }
    const int figures = static_cast<int>(names.size());
    return {.name = QString::fromStdString(scenario.title),
            .summary = QString::fromStdString(scenario.summary),
            .state = figures == 1 ? QObject::tr("1 figure") : QObject::tr("%1 figures").arg(figures),
            .rules = QString::fromStdString(ruleSetNamed(scenario.rules).name),
            .alsoFoundBy = names.join(' '),
            .playable = true};
}

int searchScore(const ShelfCard& card, const QString& words) {
    const QString text =
        withoutAccents(QStringList{card.name, card.summary, card.state, card.rules, card.alsoFoundBy}.join(' '));
    const QString name = ' ' + withoutAccents(card.name) + ' ';
    int score = 1;
    for (const QString& word : withoutAccents(words).simplified().split(' ', Qt::SkipEmptyParts)) {
        if (!text.contains(word, Qt::CaseInsensitive)) return 0;
        if (name.contains(word, Qt::CaseInsensitive)) ++score;
        if (name.contains(' ' + word + ' ', Qt::CaseInsensitive)) ++score;
    }
    return score;
}

QString describeMoment(const QDateTime& moment) {
    const QDateTime local = moment.toLocalTime();
    return local.date() == QDate::currentDate() ? QObject::tr("today, %1").arg(local.toString("HH:mm"))
                                                : QLocale().toString(local, "d MMM yyyy, HH:mm");
}

}  // namespace lonestar
