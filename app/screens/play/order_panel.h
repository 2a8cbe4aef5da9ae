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

Q_SIGNALS:
    void topicRequested(const QString& id);
    /// For one of PlayerView::judgements() that a click cannot simply turn round.
    void amendRequested(int judgement);

private:
    void showJudgements();
    void amend(int point);

    Document& document_;
    Label* caption_;
    Chip* interrupt_;
    OrderView* view_;
    Label* judgedOn_;
    ChipRow* judged_;
    TableSketch* sketch_;
    std::vector<JudgedPoint> points_;
};

}  // namespace lonestar
