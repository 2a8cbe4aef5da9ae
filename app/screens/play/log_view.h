#pragma once

#include <QPlainTextEdit>
#include <functional>
#include <span>
#include <vector>

#include "core/game/history.h"

namespace lonestar {

class PlayerView;

/// The story so far. A click rewrites only its end, and earlier steps are loaded as the player scrolls up to them.
class LogView : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit LogView(const PlayerView& game, QWidget* parent = nullptr);

    void refresh();
    QSize minimumSizeHint() const override { return {100, 20}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shown {
        StepPtr step;
        int end = 0;    ///< The document position after its text.
        int round = 0;  ///< Of the last heading so far.
    };

    /// Where the save turns out to be damaged, the log says so.
    void reading(const std::function<void()>& read);
    void rewriteEnd();
    void rebuild(int steps);
    void write(std::span<const StepPtr> steps);
    void loadEarlier();
    void scrollToEnd();

    const PlayerView& game_;
    std::vector<Shown> shown_;
};

}  // namespace lonestar
