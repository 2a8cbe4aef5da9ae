#pragma once

#include <vector>

#include "app/widgets/panel.h"
#include "app/words/judgement_words.h"

namespace lonestar {

class Chip;
class ChipRow;
class Document;
class Label;
class OrderView;
class TableSketch;

/// What the player must now do on the table, why, and what it was judged on.
class OrderPanel : public Panel {
    Q_OBJECT
public:
    explicit OrderPanel(Document& document, QWidget* parent = nullptr);

    void refresh();
    void shrinkSketch(bool small);
    /// With every order in view.
    int leastHeight() const;
    /// Their text, to tell one lot from the next.
    const QString& orders() const { return orders_; }

Q_SIGNALS:
    void topicRequested(const QString& id);
    /// For one of PlayerView::judgements() that a click cannot simply turn round.
    void amendRequested(int judgement);

private:
    void showJudgements();
    void amend(int point);
    void offerOtherPoints();

    Document& document_;
    Label* caption_;
    Chip* interrupt_;
    OrderView* view_;
    Label* judgedOn_;
    ChipRow* judged_;
    TableSketch* sketch_;
    std::vector<JudgedPoint> points_;
    int pointsShown_ = 0;
    QString orders_;
};

}  // namespace lonestar
