#include "tests/support/app/table_hand.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QScrollArea>
#include <QTest>
#include <algorithm>

#include "app/screens/play/question_panel.h"
#include "app/screens/play/sheet_view.h"
#include "app/screens/play/strip_board.h"
#include "app/screens/play/table_sketch.h"
#include "app/words/actions.h"
#include "app/words/judgement_words.h"
#include "app/words/narrator.h"

namespace lonestar::test {
namespace {

bool sameFigures(const FigureList& some, const FigureList& others) { return std::ranges::is_permutation(some, others); }

QList<QAbstractButton*> buttonsIn(const QWidget* widget) {
    QList<QAbstractButton*> buttons = widget->findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
    return buttons;
}

/// How far a move for cover gets him is all that a rough distance must have right.
bool isUntrue(const Judgement& judged, const Answer& truth, bool wrong) {
    const Answer& said = judged.entry.answer;
    const bool eitherCover = judged.question.kind == "cover" && said.verb != "none" && truth.verb != "none";
    if ((said.verb != truth.verb && !eitherCover) || !sameFigures(said.targets, truth.targets)) return true;
    return wrong && (std::abs(said.distance - truth.distance) > 0.05 || said.verb != truth.verb);
}

}  // namespace

QString TableHand::label(FigureId figure) const { return labelOf(window_.game().setup(), figure); }

std::pair<StripBoard*, int> TableHand::stripOf(const QString& label) const {
    for (StripBoard* board : window_.window.findChildren<StripBoard*>()) {
        const auto found = std::ranges::find(board->strips(), label, &Strip::label);
        if (board->isVisible() && found != board->strips().end())
            return {board, static_cast<int>(found - board->strips().begin())};
    }
    return {nullptr, none};
}

// Through the window, so that what is covered or out of sight is not pressed.
void TableHand::clickOn(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    QWindow* handle = window_.window.windowHandle();
    if (!widget.visibleRegion().contains(from)) {
        // It has to be scrolled to, which costs an input of its own.
        for (QScrollArea* area : window_.window.findChildren<QScrollArea*>()) {
            if (!area->isAncestorOf(&widget)) continue;
            const QPoint spot = widget.mapTo(area->widget(), from);
            area->ensureVisible(spot.x(), spot.y());
            ++inputs_;
        }
    }
    const QPoint start = widget.mapTo(&window_.window, from);
    const QPoint end = widget.mapTo(&window_.window, to);
    QTest::mousePress(handle, button, {}, start);
    if (start != end) QTest::mouseMove(handle, end);
    QTest::mouseRelease(handle, button, {}, end);
    QApplication::processEvents();
    QApplication::processEvents();
    ++inputs_;
}

void TableHand::press(Qt::Key key) {
    window_.press(key);
    ++inputs_;
}

void TableHand::type(const QString& keys) {
    for (const QChar key : keys) press(static_cast<Qt::Key>(key.unicode()));
}

bool TableHand::clickButton(const QString& text) {
    for (QAbstractButton* button : buttonsIn(window_.window.findChild<QuestionPanel*>())) {
        if (button->text() != text || !button->isEnabled()) continue;
        clickOn(*button, button->rect().center(), button->rect().center());
        return true;
    }
    return false;
}

void TableHand::clickName(const QString& label) {
    const auto [board, row] = stripOf(label);
    if (board == nullptr) throw std::runtime_error("No strip is named " + label.toStdString());
    const QPoint spot(4, board->spotOf(row, 0).y());
    clickOn(*board, spot, spot);
}

void TableHand::clickStrip(const QString& label, double inches, Qt::MouseButton button) {
    const auto [board, row] = stripOf(label);
    if (board == nullptr) throw std::runtime_error("No strip is named " + label.toStdString());
    // He can see on which side of a line he is.
    QPoint spot = board->spotOf(row, inches);
    for (const double line : board->strips()[row].lines) {
        if (std::abs(board->spotOf(row, line).x() - spot.x()) <= 1)
            spot.setX(board->spotOf(row, line).x() + (inches > line ? 1 : -1));
    }
    clickOn(*board, spot, spot, button);
}

void TableHand::clickCell(const QString& label, const QString& cell) {
    const auto [board, row] = stripOf(label);
    const auto index = board == nullptr ? -1 : board->strips()[row].cells.indexOf(cell);
    if (index < 0) throw std::runtime_error("No strip has " + (label + ", " + cell).toStdString());
    const QPoint spot = board->cellBox(row, static_cast<int>(index)).center();
    clickOn(*board, spot, spot);
}

void TableHand::clickCover(const QString& label, Cover cover) {
    const auto [board, row] = stripOf(label);
    clickOn(*board, board->coverBox(row, cover).center(), board->coverBox(row, cover).center());
}

QStringList TableHand::judged() const {
    QStringList texts;
    for (const QAbstractButton* chip : buttonsIn(window_.window.findChild<QWidget*>("judged"))) texts << chip->text();
    return texts;
}

void TableHand::clickJudged(const QString& text) {
    const auto index = judged().indexOf(text);
    if (index < 0) throw std::runtime_error("The order was not judged on " + text.toStdString());
    clickPoint(static_cast<int>(index));
}

void TableHand::clickPoint(int index) {
    const QList<QAbstractButton*> chips = buttonsIn(window_.window.findChild<QWidget*>("judged"));
    const int last = static_cast<int>(chips.size()) - 1;
    QAbstractButton* chip = chips[std::min(index, last)];
    clickOn(*chip, chip->rect().center(), chip->rect().center());
    // The last chip may open a menu of the rest.
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[index - last]).center());
        QApplication::processEvents();
        ++inputs_;
    }
}

bool TableHand::finishOrders() {
    const bool waiting = window_.button("Orders carried out") != nullptr;
    if (waiting) press(Qt::Key_Enter);
    return waiting;
}

void TableHand::drag(FigureId figure, Point to) {
    auto* sketch = window_.window.findChild<TableSketch*>();
    clickOn(*sketch, sketch->spotOf(figure).toPoint(), sketch->spotOf(to).toPoint());
    --inputs_;
}

void TableHand::drawBuilding(Point from, Point to) {
    auto* sketch = window_.window.findChild<TableSketch*>();
    const std::size_t pieces = window_.game().setup().scenario->terrain.size();
    // A drag that starts on a token would move it, so he starts at another corner.
    for (const auto& [start, end] :
         {std::pair(from, to), std::pair(to, from), std::pair(Point{from.x, to.y}, Point{to.x, from.y})}) {
        const auto near = [&, corner = start](const FigureState& figure) { return distance(figure.at, corner) < 2.5; };
        if (std::ranges::any_of(window_.game().state().figures, near)) continue;
        clickOn(*sketch, sketch->spotOf(start).toPoint(), sketch->spotOf(end).toPoint());
        --inputs_;
        if (window_.game().setup().scenario->terrain.size() > pieces) return;
    }
}

void TableHand::setCover(FigureId figure, Cover cover) {
    const Cover was = window_.game().state()[figure].cover;
    if (was == cover) return;
    const auto [board, row] = stripOf(label(figure));
    if (board != nullptr && board->strips()[row].cover) return clickCover(label(figure), cover);
    // On his sheet, which a click in the roster brings up.
    inputs_ += window_.document().selected() == figure ? 0 : 1;
    window_.document().select(figure);
    QApplication::processEvents();
    for (QAbstractButton* chip : buttonsIn(window_.window.findChild<SheetView*>())) {
        if (chip->text() == nameOf(cover == Cover::Open ? was : cover))
            return clickOn(*chip, chip->rect().center(), chip->rect().center());
    }
}

void TableHand::chooseAction(const Question& question, const Option& option) {
    if (clickButton(textFor(question, option, window_.game().setup(), {}).label)) return;
    type(habitOf(option).key);
    if (!hasFields(option)) press(Qt::Key_Enter);
}

void TableHand::chooseTargets(const Answer& answer, const FigureList& offered) {
    FigureList chosen = offered;
    if (offered.empty() || (offered.size() == 1 && std::ranges::count(answer.targets, offered[0]) == 0)) {
        clickButton(label(answer.target()));
        chosen = {answer.target()};
    }
    if (offered.size() < 2 && answer.targets.size() > 1) clickButton("Several");
    for (const FigureId id : answer.targets) {
        if (std::ranges::count(chosen, id) == 0) clickButton(label(id));
    }
    for (const FigureId id : chosen) {
        if (std::ranges::count(answer.targets, id) == 0) clickButton(label(id));
    }
}

void TableHand::fillIn(const Question& question, const Answer& answer, Cover ending, bool exactly) {
    const Option& option = *question.find(answer);
    const QString name = textFor(question, option, window_.game().setup(), {}).label;
    if (const auto [board, row] = stripOf(option.byTargets && !exactly ? label(answer.target()) : QString());
        board != nullptr && board->strips()[row].cells.isEmpty() && answer.distance <= board->strips()[row].most)
        return clickStrip(label(answer.target()), answer.distance, Qt::RightButton);
    const AnswerDraft opening(question, window_.game().setup(), window_.game().state());
    if (option.ends) {
        const QString strip =
            std::array{"Move, in the open", "Move into cover", "Move to a wall"}[static_cast<int>(ending)];
        return clickCell(strip, stripOf(strip).first->strips().front().cells[answer.amount - option.least]);
    }
    if (!hasFields(option)) {
        if (question.kind == "action") return chooseAction(question, option);
        if (!clickButton(name)) press(Qt::Key_Enter);
        return;
    }
    const bool shown = opening.shownIndex() != none && (&question.options[opening.shownIndex()] == &option ||
                                                        habitOf(option).kind == ActionHabit::Kind::Result);
    if (question.kind == "action" && !shown) chooseAction(question, option);
    const QString strip = answer.targets.empty() ? name : label(answer.target());
    const auto [board, row] = stripOf(strip);
    if (board != nullptr && !option.distance)
        return clickCell(strip, option.most > 0 ? QString::number(answer.amount) : name);
    if (board != nullptr && answer.targets.size() > 1)
        return clickOn(*board, board->spotOf(stripOf(label(answer.targets[1])).second, answer.distance),
                       board->spotOf(row, answer.distance));
    if (board != nullptr && !exactly && answer.distance <= board->strips()[row].most)
        return clickStrip(strip, answer.distance);
    if (board != nullptr) {
        if (!board->strips()[row].chosen) clickName(strip);
        type(QString::number(answer.distance));
    } else if (option.most > 0) {
        if (clickButton(QString::number(answer.amount))) return;
    } else if (option.mostTargets == 1) {
        if (clickButton(strip)) return;
    } else {
        chooseTargets(answer, question.preset.targets);
    }
    press(Qt::Key_Enter);
}

void TableHand::give(const TrueAnswer& told) {
    if (finishOrders() && told.question.kind == "proceed") return;
    // What the order shows can be amended afterwards, and only if a shot comes of it. Any other cover is set first.
    for (const auto& [figure, cover] : told.covers) {
        if (told.question.kind == "action" || figure != told.answer.target()) setCover(figure, cover);
    }
    const Question question = *window_.game().question();
    const int before = window_.game().bookmark().click;
    fillIn(question, told.answer, told.ending, false);
    if (window_.game().bookmark().click == before)
        throw std::runtime_error("The window did not take " + question.kind + ", " + told.answer.verb);
}

bool TableHand::amend(const Step& step, const TrueStep& truth, bool wrong) {
    const std::vector<Judgement> judgements = window_.document().view().judgements();
    const std::vector<JudgedPoint> points = judgedPoints(judgements, window_.game().setup(), {});
    const auto clickFirst = [&](const auto& wanted) {
        const auto point = std::ranges::find_if(points, wanted);
        if (point == points.end()) return false;
        clickPoint(static_cast<int>(point - points.begin()));
        return true;
    };
    int from = 0;
    for (auto entry = step.entries.begin(); entry != step.entries.end(); ++entry) {
        const auto found = std::find_if(judgements.begin() + from, judgements.end(),
                                        [&](const Judgement& each) { return each.entry == *entry; });
        if (found == judgements.end()) continue;
        const int index = static_cast<int>(found - judgements.begin());
        from = index + 1;
        const auto times = std::count_if(step.entries.begin(), entry, [&](const Entry& earlier) {
            return earlier.kind == entry->kind && earlier.figure == entry->figure && earlier.subject == entry->subject;
        });
        const TrueAnswer* told = truth.answerTo(found->question, static_cast<int>(times));
        if (told == nullptr) continue;
        const bool named =
            told->answer.verb == entry->answer.verb && sameFigures(told->answer.targets, entry->answer.targets);
        for (const auto& [figure, cover] : named ? told->covers : decltype(told->covers)()) {
            const auto turnsIt = [&, id = figure, right = cover](const JudgedPoint& point) {
                return point.judgement >= index && point.flip && point.flip->covered == id &&
                       judgements[point.judgement].state[id].cover != right &&
                       judgements[point.judgement].question.figure == entry->figure;
            };
            if (clickFirst(turnsIt)) return true;
        }
        // For cover, turning it round must leave him on the right side of arriving.
        const auto mends = [&](double inches) {
            if (!found->run) return true;
            const double allowance = std::max(found->run->inches, found->run->upTo);
            return entry->answer.assumed && (inches <= allowance) == (told->answer.distance <= allowance);
        };
        const bool guessed = entry->answer.assumed || !named;
        if (!isUntrue(*found, told->answer, wrong) ||
            (!guessed && std::any_of(entry + 1, step.entries.end(), isAssumed)))
            continue;
        if (clickFirst([&](const JudgedPoint& point) {
                return point.judgement == index && point.flip && point.flip->covered == nobody &&
                       point.flip->answer.verb == told->answer.verb && mends(point.flip->answer.distance);
            }))
            return true;
        if (!clickFirst([&](const JudgedPoint& point) { return point.judgement == index && !point.flip; })) continue;
        fillIn(found->question, told->answer, told->ending, !guessed);
        if (window_.window.findChild<QuestionPanel*>()->amending()) press(Qt::Key_Escape);
        return true;
    }
    return false;
}

}  // namespace lonestar::test
