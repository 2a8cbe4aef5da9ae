#pragma once

#include <QTimer>

#include "app/widgets/buttons.h"

namespace lonestar {

class Document;

/// "Play until my turn": on the map, answers the automatic figures' pauses at a readable pace.
/// Any other click stops it, and so does a question that needs the player.
class AutoPlay : public Chip {
    Q_OBJECT
public:
    explicit AutoPlay(Document& document, QWidget* parent = nullptr);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    bool possible() const;
    void playOne();
    void follow();

    Document& document_;
    QTimer timer_;
    bool answering_ = false;
};

}  // namespace lonestar
