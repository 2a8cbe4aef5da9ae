#include "app/screens/play/answer_fields.h"

#include <QGridLayout>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/screens/play/amount_spin_box.h"
#include "app/screens/play/answer_draft.h"
#include "app/widgets/distance_spin_box.h"
#include "app/widgets/label.h"

namespace lonestar {
namespace {

void focusAndSelect(QAbstractSpinBox* box) {
    box->setFocus();
    box->selectAll();
}

}  // namespace

AnswerFields::AnswerFields(AnswerDraft& draft, QObject& keys, QWidget* parent)
    : QWidget(parent),
      draft_(draft),
      distance_(new DistanceSpinBox),
      amount_(new AmountSpinBox),
      east_(new DistanceSpinBox),
      south_(new DistanceSpinBox) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setAlignment(Qt::AlignRight);
    addField(distance_, "distance", keys);
    addField(amount_, "amount", keys);
    addField(east_, "east", keys);
    addField(south_, "south", keys);

    // A box limited to the weapon's reach would keep the 3 of a 34.
    distance_->setInchRange(0, Option().mostDistance);
    amount_->setAlignment(Qt::AlignRight);
    amount_->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    for (DistanceSpinBox* box : {east_, south_}) {
        box->setInchRange(0, maxTableInches);
        connect(box, &DistanceSpinBox::inchesChanged, this, [this] {
            draft_.setPoint({east_->inches(), south_->inches()});
            Q_EMIT edited();
        });
    }
    connect(distance_, &DistanceSpinBox::inchesChanged, this, [this](double inches) {
        draft_.setDistance(inches);
        Q_EMIT edited();
    });
    connect(amount_, &QSpinBox::valueChanged, this, [this](int amount) {
        draft_.setAmount(amount);
        Q_EMIT edited();
    });

    followPreferences(this, [this] {
        const int unit = Preferences::instance().centimetres() ? 34 : 0;
        for (const auto& [label, box] : fields_) {
            box->setFont(theme::font(theme::Font::Number));
            box->setFixedWidth(theme::scaled(box == amount_ ? 78 : 108 + unit));
        }
    });
}

void AnswerFields::addField(QAbstractSpinBox* box, const QString& name, QObject& keys) {
    auto* grid = static_cast<QGridLayout*>(layout());
    auto* label = new Label({}, theme::Font::Small, &theme::Colours::muted);
    const int column = static_cast<int>(fields_.size());
    grid->addWidget(label, 0, column);
    grid->addWidget(box, 1, column);
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->installEventFilter(&keys);
    fields_.push_back({label, box});
}

void AnswerFields::showField(QAbstractSpinBox* box, bool shown, const QString& label) {
    Label* caption = std::ranges::find(fields_, box, &Field::box)->label;
    box->setVisible(shown);
    caption->setVisible(shown && captioned_ && !label.isEmpty());
    if (!shown) return;
    // With its caption it is as tall as the large button beside it.
    box->setFixedHeight(theme::scaled(28) + 22 - (captioned_ ? theme::scaled(14) : 0));
    caption->setText(label);
    box->setAccessibleName(label.isEmpty() ? tr("Number") : label);
}

void AnswerFields::present(const QString& amountLabel) {
    const Option& option = draft_.option();
    captioned_ = option.most > 0 || option.point || draft_.state().onMap;
    // Digits choose an action until one has been chosen, so no field invites them.
    const bool opening = draft_.untouched() && draft_.question().kind == asks::action;
    const Answer& answer = draft_.answer();
    const QSignalBlocker quiet(amount_);
    distance_->setInches(answer.distance);
    amount_->allow(option.least, option.most);
    amount_->setValue(answer.amount);
    if (answer.point) {
        east_->setInches(answer.point->x);
        south_->setInches(answer.point->y);
    }

    showField(distance_, option.distance && !opening, option.targets.empty() ? tr("Distance") : tr("Range"));
    showField(amount_, option.most > 0, amountLabel);
    showField(east_, option.point, tr("From the west edge"));
    showField(south_, option.point, tr("From the north edge"));
    setVisible(!shownBoxes().empty());
}

std::vector<QAbstractSpinBox*> AnswerFields::shownBoxes() const {
    std::vector<QAbstractSpinBox*> boxes;
    for (const Field& field : fields_) {
        if (!field.box->isHidden()) boxes.push_back(field.box);
    }
    return boxes;
}

QString AnswerFields::finishTyping() {
    for (const DistanceSpinBox* box : {distance_, east_, south_}) {
        if (!box->isHidden() && !box->objection().isEmpty()) return box->objection();
    }
    for (QAbstractSpinBox* box : shownBoxes()) box->interpretText();
    return {};
}

bool AnswerFields::focusFirst() {
    const std::vector<QAbstractSpinBox*> boxes = shownBoxes();
    if (!boxes.empty()) focusAndSelect(boxes.front());
    return !boxes.empty();
}

void AnswerFields::focusNext() {
    const std::vector<QAbstractSpinBox*> boxes = shownBoxes();
    const auto next = std::ranges::find(boxes, window()->focusWidget()) - boxes.begin() + 1;
    if (!boxes.empty()) focusAndSelect(boxes[next < std::ssize(boxes) ? next : 0]);
}

bool AnswerFields::isTyping() const { return std::ranges::count(shownBoxes(), window()->focusWidget()) > 0; }

}  // namespace lonestar
