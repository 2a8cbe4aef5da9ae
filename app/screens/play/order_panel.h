#pragma once

#include "app/widgets/panel.h"

namespace lonestar {

class Chip;
class Document;
class Label;
class OrderView;

/// What the player must now do on the table, and why.
class OrderPanel : public Panel {
    Q_OBJECT
public:
    explicit OrderPanel(Document& document, QWidget* parent = nullptr);

    void refresh();

Q_SIGNALS:
    void topicRequested(const QString& id);

private:
    Document& document_;
    Label* caption_;
    Chip* interrupt_;
    OrderView* view_;
};

}  // namespace lonestar
