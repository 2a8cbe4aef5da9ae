#include <QSplitter>
#include <algorithm>

#include "app/files/document.h"
#include "app/screens/play/first_hints.h"
#include "app/screens/play/log_view.h"
#include "app/screens/play/order_panel.h"
#include "app/screens/play/play_page.h"
#include "app/screens/play/question_panel.h"
#include "app/screens/play/special_panel.h"
#include "app/screens/play/track_strip.h"
#include "app/screens/play_map/map_view.h"
#include "app/widgets/buttons.h"

// The part of PlayPage that keeps every order in view until it can have been carried out.
namespace lonestar {

/// The log gives way first, then the strips close up and the sketch shrinks, and last the question waits for a click.
void PlayPage::shareHeight() {
    // A splitter does not know that a row which wraps needs more height.
    const int facts = special_->isHidden() ? 0 : std::max(0, special_->heightForWidth(special_->width()));
    const int log = theme::scaled(36) + 26;
    const auto spare = [&](int orders) {
        int left = columns_->height() - facts - question_->sizeHint().height() - orders - 16;
        for (const QWidget* above : std::initializer_list<QWidget*>{saveProblem_, rescue_, hints_, track_})
            left -= above->isHidden() ? 0 : above->height() + 8;
        return left;
    };
    const bool shares = isVisible() && !question_->isHidden() && !map_->wanted();
    order_->shrinkSketch(false);
    int orders = order_->leastHeight();
    QWidget* below = special_->parentWidget();
    // A little more than the least shows the first reasons too.
    int room = shares ? spare(std::max(orders, theme::scaled(150))) : QWIDGETSIZE_MAX - facts;
    // The log does not come back in mid-turn, which would move the strips from under the pointer.
    if (shares && crowdedFor_ != nobody && document_.view().actor() == crowdedFor_) room = 0;
    crowdedFor_ = room < log ? document_.view().actor() : nobody;
    log_->parentWidget()->setVisible(room >= log);
    below->setMinimumHeight(facts + (room >= log ? log : 0));
    below->setMaximumHeight(facts + (room >= log ? room : 0));
    if (!shares || spare(orders) >= 0) return;
    question_->compact();
    order_->shrinkSketch(true);
    settleLayouts();
    orders = order_->leastHeight();
    // A form that is too tall by itself scrolls, and leaves the orders their first lines.
    const int shown = std::max(orders + spare(orders), order_->minimumSizeHint().height());
    if (orders <= shown + 6 || order_->orders() == ordersRead_ || question_->amending()) return;
    question_->hide();
    goOn_->show();
    order_->shrinkSketch(false);
    focusQuestion();
}

void PlayPage::goOn() {
    ordersRead_ = order_->orders();
    showQuestionOrResult();
    // A question that only waits for a click has had it.
    if (document_.view().question()->kind == asks::proceed)
        document_.apply(Resolve{document_.view().question()->preset});
}

}  // namespace lonestar
