#pragma once

#include <QPoint>

#include "tests/support/app/played_window.h"
#include "tests/support/core/true_table.h"

namespace lonestar {
class StripBoard;
}

namespace lonestar::test {

/// Says things to the play screen by the shortest way, with real clicks and keys, and counts them.
class TableHand {
public:
    explicit TableHand(PlayedWindow& window) : window_(window) {}

    /// The sketch is never required, so drags on it are not counted.
    int inputs() const { return inputs_; }

    void give(const TrueAnswer& told);
    /// Amends the first thing that the step was judged on and that is untrue. Whether there was one.
    /// A distance that is only a little off is left, unless the step has gone `wrong`.
    bool amend(const Step& step, const TrueStep& truth, bool wrong);

    void drag(FigureId figure, Point to);
    void drawBuilding(Point from, Point to);
    void clickName(const QString& label);
    void clickStrip(const QString& label, double inches, Qt::MouseButton button = Qt::LeftButton);
    void clickCell(const QString& label, const QString& cell);
    void clickCover(const QString& label, Cover cover);
    /// Throws if the order was judged on no such thing.
    void clickJudged(const QString& text);
    QStringList judged() const;

    static bool isAssumed(const Entry& entry) { return entry.answer.assumed; }
    static void pressEnterIn(Game& game) { game.resolve(Answer(game.question()->preset)); }

private:
    void clickPoint(int index);
    /// Whether long orders were keeping the question waiting.
    bool finishOrders();
    void fillIn(const Question& question, const Answer& answer, Cover ending, bool exactly);
    void chooseAction(const Question& question, const Option& option);
    void chooseTargets(const Answer& answer, const FigureList& offered);
    void setCover(FigureId figure, Cover cover);
    bool clickButton(const QString& text);
    void clickOn(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void press(Qt::Key key);
    void type(const QString& keys);
    QString label(FigureId figure) const;
    /// Null if no strip has that label.
    std::pair<StripBoard*, int> stripOf(const QString& label) const;

    PlayedWindow& window_;
    int inputs_ = 0;
};

}  // namespace lonestar::test
