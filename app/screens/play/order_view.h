#pragma once

#include <QTextBrowser>
#include <vector>

#include "app/drawing/theme/theme.h"
#include "app/words/passage.h"

namespace lonestar {

/// The latest orders in letters as large as will fit, with their reasons small beneath them.
class OrderView : public QTextBrowser {
    Q_OBJECT
public:
    /// A passage with the name of its figure, which heads its reasons where several figures are shown.
    struct Part {
        Passage passage;
        QString name;
    };

    explicit OrderView(QWidget* parent = nullptr);

    void setParts(std::vector<Part> parts);
    /// What the orders need in the smallest type, without their reasons.
    int leastHeight() const;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {100, theme::scaled(48)}; }

Q_SIGNALS:
    void topicRequested(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void composeSoon();
    void compose();
    void writeOrder(QTextCursor& cursor, const Passage& passage, int pixels) const;
    void writeReasons(QTextCursor& cursor, const Part& part, bool named, int labelWidth) const;
    int heightOfOrders(int pixels) const;
    int largestFittingSize(int reasonsHeight) const;

    std::vector<Part> parts_;
    QSize composedFor_;
    bool composePending_ = false;
};

}  // namespace lonestar
