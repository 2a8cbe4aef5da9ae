#include "app/widgets/sub_page.h"

#include <QAction>

#include "app/drawing/theme/theme.h"
#include "app/widgets/boxes.h"
#include "app/widgets/top_bar.h"

namespace lonestar {

SubPage::SubPage(const QString& title, QWidget* parent)
    : QWidget(parent), bar_(new TopBar(title)), body_(new QHBoxLayout) {
    QAction* back = addAction(tr("Back"), this, &SubPage::closed);
    back->setShortcuts({Qt::Key_Escape, Qt::Key_Slash});
    bar_->addBackButton(back);
    body_->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    body_->setSpacing(theme::gap);
    columnIn(this, {bar_, {body_, 1}}, 0);
}

}  // namespace lonestar
