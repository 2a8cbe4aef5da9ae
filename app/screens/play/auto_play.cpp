#include "app/screens/play/auto_play.h"

#include <QScopedValueRollback>

#include "app/files/document.h"
#include "app/widgets/keys.h"
#include "core/table/names.h"

namespace lonestar {

AutoPlay::AutoPlay(Document& document, QWidget* parent) : Chip(tr("Play until my turn"), parent), document_(document) {
    constexpr int readingTimeMs = 1600;
    setObjectName("autoPlay");
    setShortcut(tr("Ctrl+R"));
    setToolTip(
        withLocalKeys(tr("The automatic figures play one after another (Ctrl+R). Click again or press Esc to stop.")));
    timer_.setInterval(readingTimeMs);
    connect(&timer_, &QTimer::timeout, this, &AutoPlay::playOne);
    connect(&document, &Document::changed, this, &AutoPlay::follow);
    connect(this, &QPushButton::toggled, this, [this](bool on) {
        if (!on) return timer_.stop();
        timer_.start();
        playOne();
    });
    if (!possible()) hide();
}

bool AutoPlay::possible() const {
    const PlayerView& game = document_.view();
    if (!game.state().onMap || !game.question() || game.question()->kind != asks::proceed) return false;
    const FigureId figure = game.question()->figure;
    return figure == nobody || game.state()[figure].control != Control::Human;
}

void AutoPlay::playOne() {
    const QScopedValueRollback guard(answering_, true);
    if (!possible() || !document_.apply(Resolve{document_.view().question()->preset})) setChecked(false);
}

void AutoPlay::follow() {
    if (!answering_ || !possible() || !document_.saved()) setChecked(false);
    setVisible(possible());
}

void AutoPlay::hideEvent(QHideEvent* /*event*/) { setChecked(false); }

}  // namespace lonestar
