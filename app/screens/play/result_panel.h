#pragma once

#include "app/widgets/panel.h"

namespace lonestar {

class PlayerView;
class Label;

/// Takes the question's place when the game is over.
class ResultPanel : public Panel {
    Q_OBJECT
public:
    explicit ResultPanel(QWidget* parent = nullptr);

    void present(const PlayerView& game);

Q_SIGNALS:
    void reportRequested();
    void rematchRequested();

private:
    Label* verdict_;
    Label* reason_;
    Label* sides_;
};

}  // namespace lonestar
