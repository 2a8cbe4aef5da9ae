#include "app/screens/play/order_panel.h"

#include <QMenu>
#include <algorithm>

#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/order_view.h"
#include "app/screens/play/table_sketch.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/chip_row.h"
#include "app/widgets/keys.h"
#include "app/widgets/label.h"
#include "app/words/fog_words.h"
#include "app/words/narrator.h"

namespace lonestar {
namespace {

bool givesOrders(const Passage& passage) { return !passage.order.isEmpty() || !passage.outcomes.isEmpty(); }

/// What the program assumed is put as a question.
QString textOf(const JudgedPoint& point) {
    return point.assumed && !point.text.endsWith('?') ? OrderPanel::tr("%1?").arg(point.text) : point.text;
}

/// Everything since the last click that moved the game on, or that was amended. A correction only goes in the log.
std::vector<Passage> latestPassages(const PlayerView& game) {
    constexpr int mostSteps = 256;
    for (int count = 3;; count *= 4) {
        const std::vector<StepPtr> steps = game.recentSteps(count);
        std::vector<Passage> passages;
        int click = none;
        bool complete = false;
        for (auto step = steps.rbegin(); step != steps.rend() && !complete; ++step) {
            std::vector<Passage> told = narrate(game.setup(), **step, playersUnits());
            for (auto passage = told.rbegin(); passage != told.rend() && !complete; ++passage) {
                const bool says = givesOrders(*passage) || !passage->reasons.empty();
                if (!says || passage->kind == Passage::Kind::Correction || passage->kind == Passage::Kind::Ending)
                    continue;
                complete =
                    passage->click < click && (game.amendedClick() == none || passage->click < game.amendedClick());
                if (complete) break;
                if (givesOrders(*passage)) click = passage->click;
                passages.insert(passages.begin(), std::move(*passage));
            }
        }
        if (complete || std::ssize(steps) <= count || count > mostSteps) return passages;
    }
}

}  // namespace

OrderPanel::OrderPanel(Document& document, QWidget* parent)
    : Panel({}, parent),
      document_(document),
      caption_(captionLabel({})),
      interrupt_(new ChipButton(tr("Interrupt that move"))),
      view_(new OrderView),
      judgedOn_(new Label(tr("Judged on"), theme::Font::Small, &theme::Colours::muted)),
      judged_(new ChipRow(tr("What the order was judged on"),
                          [this](int point) { point < pointsShown_ ? amend(point) : offerOtherPoints(); })),
      sketch_(new TableSketch(document)) {
    judged_->setObjectName("judged");
    judgedOn_->setContentsMargins(0, 5, 0, 0);
    interrupt_->setShortcut(tr("Ctrl+I"));
    interrupt_->setToolTip(withLocalKeys(
        tr("Replay that turn with the same dice, and put in one of your figures’ opportunity fire (Ctrl+I)")));
    QSizePolicy keepsItsRoom = interrupt_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    interrupt_->setSizePolicy(keepsItsRoom);
    column()->setContentsMargins(20, 8, 10, 8);
    column()->setSpacing(0);
    auto* words = columnOf({rowOf({{caption_, 1}, interrupt_}), {view_, 1}}, 0);
    addTo(column(),
          {{rowOf({{words, 1}, sketch_}, 10), 1}, spacer(4), rowOf({{judgedOn_, 0, Qt::AlignTop}, {judged_, 1}}, 8)});
    connect(interrupt_, &QPushButton::clicked, this, [this] { document_.apply(Interrupt{}); });
    connect(view_, &OrderView::topicRequested, this, &OrderPanel::topicRequested);
}

void OrderPanel::refresh() {
    const PlayerView& game = document_.view();
    std::vector<OrderView::Part> parts;
    bool anyOrder = false;
    bool stillActing = false;
    orders_.clear();
    for (Passage& passage : latestPassages(game)) {
        anyOrder |= givesOrders(passage);
        orders_ += passage.order + passage.outcomes.join(' ');
        if (givesOrders(passage)) stillActing = passage.figure == game.actor() && !game.betweenSteps();
        const QString name = passage.figure == nobody ? QString() : labelOf(game.setup(), passage.figure);
        parts.push_back({std::move(passage), name});
    }
    if (!anyOrder && game.question() && game.question()->figure != nobody) {
        // With no actor, the player is yet to choose one.
        const Side& side = game.setup().sides[game.state()[game.question()->figure].side];
        const QString opening = game.actor() == nobody
                                    ? tr("The first turn goes to %1.").arg(QString::fromStdString(side.name))
                                    : tr("%1 is the first to act.").arg(labelOf(game.setup(), game.actor()));
        parts.insert(parts.begin(), {{.order = opening}, {}});
    }
    if (game.state().settingOut) parts = {{{.order = zonesText(game.setup(), playersUnits())}, {}}};
    caption_->setText(game.state().round == 0 && game.setup().start.settingOut ? tr("Before the fight")
                      : !anyOrder || game.click() == 0                         ? tr("The fight begins")
                      : stillActing                                            ? tr("This turn")
                                                                               : tr("Last turn"));
    interrupt_->setVisible(game.interruptible() != nobody);
    view_->setParts(std::move(parts));
    sketch_->setVisible(!game.state().onMap);
    if (!game.state().onMap) sketch_->refresh();
    showJudgements();
}

void OrderPanel::showJudgements() {
    points_ = judgedPoints(document_.view().judgements(), document_.view().setup(), playersUnits());
    std::vector<ChipRow::Choice> chips;
    // Two lines at most, so that the orders keep their room.
    const int line = width() - judgedOn_->sizeHint().width() - 40;
    int lines = 1;
    int used = 0;
    for (const JudgedPoint& point : points_) {
        const int wide = Chip::widthFor(textOf(point)) + 4;
        if (used + wide > line) used = (++lines, 0);
        used += wide;
        const bool last = chips.size() + 1 == points_.size();
        if (lines > 2 || (lines == 2 && !last && used + theme::scaled(80) > line)) break;
        chips.push_back({textOf(point), point.tip});
    }
    pointsShown_ = static_cast<int>(chips.size());
    if (chips.size() < points_.size()) chips.push_back({tr("%1 more…").arg(points_.size() - chips.size())});
    judged_->setChoices(chips);
    judged_->setVisible(!chips.empty());
    judgedOn_->setVisible(!chips.empty());
}

void OrderPanel::offerOtherPoints() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int point = pointsShown_; point < std::ssize(points_); ++point)
        menu->addAction(withoutMnemonic(textOf(points_[point])), this, [this, point] { amend(point); });
    menu->popup(judged_->mapToGlobal(judged_->rect().bottomLeft()));
}

void OrderPanel::shrinkSketch(bool small) {
    sketch_->setMaximumWidth(small ? 130 : QWIDGETSIZE_MAX);
    column()->activate();
}

int OrderPanel::leastHeight() const {
    const int chips = judged_->isHidden() ? 0 : judged_->heightForWidth(judged_->width());
    return 22 + interrupt_->sizeHint().height() + view_->leastHeight() + chips;
}

void OrderPanel::amend(int point) {
    const JudgedPoint clicked = points_.at(point);
    if (clicked.flip) {
        document_.apply(*clicked.flip);
    } else {
        Q_EMIT amendRequested(clicked.judgement);
    }
}

}  // namespace lonestar
