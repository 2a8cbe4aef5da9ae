#pragma once

#include <QFrame>

namespace lonestar {

class PlayerView;

/// The victory conditions as they stand, the clocks and the special rules. Any click outside it, or Esc, closes it.
class RulesCard : public QFrame {
    Q_OBJECT
public:
    RulesCard(const PlayerView& game, QWidget* parent);

    void openOver(const QWidget& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* contents_;
};

}  // namespace lonestar
