#include "app/screens/setup/roster_commands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <algorithm>

#include "app/words/errors.h"
#include "app/words/telling.h"
#include "core/roster/edits.h"
#include "core/roster/kits.h"
#include "core/roster/names.h"
#include "core/roster/rows.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

QString quotedList(const std::vector<std::string>& words) {
    constexpr std::size_t mostShown = 8;
    QStringList items;
    for (std::size_t index = 0; index < std::min(words.size(), mostShown); ++index) {
        items << "“" + QString::fromStdString(words[index]).replace(QRegularExpression("[._-]"), " ").left(60) + "”";
    }
    if (words.size() > mostShown) items << RosterCommands::tr("%1 more").arg(words.size() - mostShown);
    return listOf(items);
}

QString lossNotice(const std::string& rules, const std::vector<std::string>& lost) {
    return RosterCommands::tr("%1 has no %2. The usual class and weapons stand in where needed.")
        .arg(QString::fromStdString(ruleSetNamed(rules).name), quotedList(lost));
}

}  // namespace

RosterCommands::RosterCommands(SetupSession& theSession, Library& theLibrary)
    : session(theSession), library(theLibrary) {
    const auto bind = [this](QAction& action, const QKeySequence& key, auto run) {
        action.setShortcut(key);
        action.setShortcutContext(Qt::WidgetShortcut);
        connect(&action, &QAction::triggered, this, run);
    };
    bind(duplicate, Qt::CTRL | Qt::Key_D, [this] {
        session.change(tr("duplicate %1").arg(chosenName()), [](Scenario& scenario, Selection& selection) {
            selection = Selection::of(duplicateFigures(scenario, selection.berths));
        });
    });
    bind(remove, QKeySequence::Delete, &RosterCommands::removeChosen);
    bind(moveUp, Qt::ALT | Qt::Key_Up, [this] { shift(-1); });
    bind(moveDown, Qt::ALT | Qt::Key_Down, [this] { shift(1); });
    bind(moveLeft, Qt::ALT | Qt::Key_Left, [this] { move({session.selection().side - 1, none}); });
    bind(moveRight, Qt::ALT | Qt::Key_Right, [this] { move({session.selection().side + 1, none}); });
    bind(copy, QKeySequence::Copy,
         [this] { QGuiApplication::clipboard()->setMimeData(mimeDataOf(session.selection().berths)); });
    bind(paste, QKeySequence::Paste, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        const QMimeData nothing;
        insert(data != nullptr ? *data : nothing, {session.selection().side, none});
    });
    bind(keep, Qt::CTRL | Qt::Key_K, [this] { keepInLibrary(session.selection().berths); });
    rename.setShortcut(Qt::Key_F2);
    rename.setShortcutContext(Qt::WidgetShortcut);
    connect(&session, &SetupSession::selectionChanged, this, &RosterCommands::enableActions);
    enableActions();
}

QList<QAction*> RosterCommands::listActions() {
    return {&rename, &duplicate, &remove, &copy, &paste, &keep, &moveUp, &moveDown, &moveLeft, &moveRight};
}

void RosterCommands::enableActions() {
    const auto& [side, berths] = session.selection();
    const std::vector<SideEntry>& sides = session.scenario().sides;
    for (QAction* action : listActions()) action->setEnabled(!berths.empty());
    paste.setEnabled(side != none);
    if (berths.empty()) return;
    rename.setEnabled(berths.size() == 1);
    moveUp.setEnabled(berths.front().index > 0);
    moveDown.setEnabled(berths.back().side == side && berths.back().index + 1 < std::ssize(sides[side].figures));
    moveLeft.setEnabled(side > 0);
    moveRight.setEnabled(side + 1 < std::ssize(sides));
}

QString RosterCommands::chosenName() const {
    const Berths& berths = session.selection().berths;
    return berths.size() == 1 ? QString::fromStdString(session.lineup()[berths.front()].label)
                              : tr("%1 figures").arg(berths.size());
}

bool RosterCommands::addNamed(SideId side, const QString& typed) {
    const CountedName counted = countedName(typed.trimmed().toStdString());
    const QString name = QString::fromStdString(counted.name);
    return session.change(
        name.isEmpty() ? tr("add a figure") : tr("add %1").arg(name), [&](Scenario& scenario, Selection& selection) {
            const FigureEntry figure = nextRecruit(scenario, side, session.catalogue(), name.toStdString(),
                                                   QRandomGenerator::global()->generate64());
            selection = Selection::of(addFigures(scenario, side, std::vector(counted.count, figure)));
        });
}

void RosterCommands::addSide(Control control) {
    const QString name = control == Control::Human ? tr("Posse")
                         : control == Control::Acc ? tr("Gang")
                                                   : tr("Townsfolk");
    session.change(tr("add a side"), [&](Scenario& scenario, Selection& selection) {
        selection = {lonestar::addSide(scenario, {.name = name.toStdString(), .control = control})};
    });
}

void RosterCommands::insert(const QMimeData& data, Berth to) {
    if (!data.hasFormat(posseMimeType)) return insertRows(data.text(), to.side);
    try {
        insertPosse(readScenario(data.data(posseMimeType).toStdString(), "clipboard"), to);
    } catch (const InputError& error) {
        Q_EMIT session.refused(worded(error));
    }
}

void RosterCommands::insertPosse(const Scenario& posse, Berth to) {
    std::vector<std::string> lost;
    const auto add = [&](Scenario& scenario, Selection& selection) {
        Scenario fitted = posse;
        fitted.house = scenario.house;
        lost = switchRules(fitted, scenario.rules, shippedTables(ruleSetNamed(scenario.rules)));
        std::vector<FigureEntry> figures;
        for (const Berth berth : berthsOf(fitted)) figures.push_back(figureAt(fitted, berth));
        // A whole posse brings its name and colour to a side that is still empty.
        if (figures.size() > 1 && scenario.sides[to.side].figures.empty() &&
            findSide(scenario, posse.sides[0].name) == none) {
            renameSide(scenario, to.side, posse.sides[0].name);
            scenario.sides[to.side].colour = posse.sides[0].colour;
        }
        selection = Selection::of(addFigures(scenario, to.side, std::move(figures), to.index));
    };
    if (session.change(tr("add %1").arg(QString::fromStdString(posse.title)), add) && !lost.empty()) {
        Q_EMIT session.noticed(lossNotice(session.scenario().rules, lost));
    }
}

void RosterCommands::insertRows(const QString& text, SideId side) {
    if (text.trimmed().isEmpty()) {
        Q_EMIT session.refused(
            tr("There is nothing to paste. Copy rows from a spreadsheet first: Name, Class, Weapons."));
        return;
    }
    PastedRows rows;
    const auto add = [&](Scenario& scenario, Selection& selection) {
        rows = readRows(text.toStdString(), session.catalogue());
        selection = Selection::of({addRows(scenario, rows, side).front()});
    };
    if (!session.change(tr("paste"), add)) return;
    QStringList remarks;
    if (!rows.unusedColumns.empty()) remarks << tr("Columns left out: %1.").arg(quotedList(rows.unusedColumns));
    if (!rows.unusedRows.empty()) remarks << tr("Rows left out: %1.").arg(quotedList(rows.unusedRows));
    if (!remarks.isEmpty())
        Q_EMIT session.noticed(
            tr("Figures added: %1. %2").arg(QString::number(rows.figures.size()), remarks.join(' ')));
}

void RosterCommands::move(Berth to) {
    session.change(tr("move %1").arg(chosenName()), [&](Scenario& scenario, Selection& selection) {
        if (to.index == none) to.index = static_cast<int>(scenario.sides[to.side].figures.size());
        selection = Selection::of(moveFigures(scenario, selection.berths, to));
    });
}

void RosterCommands::shift(int places) {
    const auto& [side, berths] = session.selection();
    move({side, places < 0 ? berths.front().index - 1 : berths.back().index + 2});
}

void RosterCommands::removeChosen() {
    const bool wasSound = !session.problem();
    session.change(tr("remove %1").arg(chosenName()), [](Scenario& scenario, Selection& selection) {
        const Berth first = selection.berths.front();
        removeFigures(scenario, selection.berths);
        const int left = static_cast<int>(scenario.sides[first.side].figures.size());
        selection = left == 0 ? Selection{first.side} : Selection::of({{first.side, std::min(first.index, left - 1)}});
    });
    if (wasSound && session.problem() && session.problem()->part != Problem::Part::Roster) {
        Q_EMIT session.refused(
            tr("A special rule or victory condition still names that figure. Undo, or change the rule."));
    }
}

QMimeData* RosterCommands::mimeDataOf(const Berths& berths) const {
    QMimeData* data = posseMimeData(posseOf(session.scenario(), berths));
    data->setText(QString::fromStdString(writeRows(session.scenario(), berths, session.catalogue())));
    return data;
}

void RosterCommands::copyAll() {
    const std::string rows = writeRows(session.scenario(), berthsOf(session.scenario()), session.catalogue());
    QGuiApplication::clipboard()->setText(QString::fromStdString(rows));
    Q_EMIT session.noticed(tr("The roster is on the clipboard, ready to paste into a spreadsheet."));
}

void RosterCommands::keepInLibrary(const Berths& berths) {
    try {
        const Scenario posse = posseOf(session.scenario(), berths);
        library.keep(posse);
        Q_EMIT session.noticed(tr("“%1” is in your library.").arg(QString::fromStdString(posse.title)));
    } catch (const InputError& error) {
        Q_EMIT session.refused(worded(error));
    }
}

void RosterCommands::switchTo(const std::string& rules) {
    std::vector<std::string> lost;
    session.change(tr("change the rules"), [&](Scenario& scenario, Selection&) {
        lost = switchRules(scenario, rules, shippedTables(ruleSetNamed(rules)));
    });
    if (!lost.empty()) Q_EMIT session.noticed(lossNotice(rules, lost));
}

}  // namespace lonestar
