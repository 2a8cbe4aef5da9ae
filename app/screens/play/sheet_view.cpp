#include "app/screens/play/sheet_view.h"

#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <algorithm>
#include <cmath>

#include "app/drawing/theme/shapes.h"
#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/screens/play/tally_control.h"
#include "app/widgets/boxes.h"
#include "app/widgets/chip_row.h"
#include "app/widgets/panel.h"

namespace lonestar {
namespace {

constexpr int panelWidth = 328;
constexpr int panelPadding = 13;
constexpr double narrowestSheet = 262;
constexpr double smallestSilhouette = 140;
constexpr double largestSilhouette = 290;

SheetCanvas drawBelowWounds(const FigureSheet& sheet, double width) {
    const theme::Colours& colours = theme::colours();
    SheetCanvas canvas(width, colours);
    Drawing& drawing = canvas.drawing;
    // The effects have room of their own, so that a new wound moves no box from under the pointer.
    const QRectF note(0, 1, width, 30);
    if (sheet.effects.isEmpty()) {
        drawing.fitText(SheetView::tr("Click a box or a round to correct it."),
                        lettering::plain(11, colours.muted).aligned(Qt::AlignHCenter), note);
    } else {
        drawing.fitText(sheet.effects, lettering::strong(12, colours.accent).spaced(1.2).aligned(Qt::AlignHCenter),
                        note);
    }
    for (int slot = 0; slot < std::ssize(sheet.weapons); ++slot) {
        const double y = std::round(drawing.height()) + (slot == 0 ? 1.5 : 5.5);
        drawing.line({0, y}, {width, y}, colours.line);
        drawing.skip(4.5);
        addWeapon(canvas, sheet.weapons[slot], slot);
    }
    drawing.skip(4);
    return canvas;
}

void appendCanvas(SheetCanvas& canvas, SheetCanvas part) {
    for (Tally& tally : part.tallies) {
        for (QRectF& cell : tally.cells) cell.translate(0, canvas.drawing.height());
        canvas.tallies.push_back(std::move(tally));
    }
    canvas.drawing.append(std::move(part.drawing));
}

}  // namespace

/// Shows a drawing. It keeps the pixels, since the controls above it repaint at each move of the mouse.
class SheetView::Face : public QWidget {
public:
    void setDrawing(Drawing drawing, const QTransform& transform) {
        drawing_ = std::move(drawing);
        transform_ = transform;
        pixels_ = {};
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (pixels_.size() != size() * devicePixelRatio()) {
            pixels_ = QPixmap(size() * devicePixelRatio());
            pixels_.setDevicePixelRatio(devicePixelRatio());
            pixels_.fill(theme::colours().panel);
            QPainter painter(&pixels_);
            painter.setTransform(transform_);
            drawing_.paint(painter);
        }
        QPainter(this).drawPixmap(0, 0, pixels_);
    }

private:
    Drawing drawing_;
    QTransform transform_;
    QPixmap pixels_;
};

SheetView::SheetView(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      face_(new Face),
      scroll_(scrolling(face_)),
      toggles_(new ChipRow({}, [this](int index) { correct(sheet_.facts.toggles[index].flip); })) {
    setAccessibleName(tr("Figure sheet"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    toggles_->setParent(face_);
    toggles_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    scroll_->setWidgetResizable(false);
    columnIn(this, {scroll_})->setContentsMargins(3, 8, 3, 8);
    // A click often turns to another sheet as well, and one refresh serves both.
    connect(&document, &Document::changed, this, [this] {
        stale_ = true;
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (stale_) refresh();
            },
            Qt::QueuedConnection);
    });
    connect(&document, &Document::selectionChanged, this, &SheetView::refresh);
    followPreferences(this, [this] {
        updateGeometry();
        refresh();
    });
}

QSize SheetView::sizeHint() const { return {panelWidth, 600}; }

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::drawBox(painter, rect(), theme::colours().panel, theme::colours().line);
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) { refresh(); }

void SheetView::showEvent(QShowEvent* /*event*/) { refresh(); }

void SheetView::refresh() {
    stale_ = false;
    if (!isVisible()) return;
    if (std::exchange(figure_, document_.selected()) != document_.selected()) scroll_->verticalScrollBar()->setValue(0);
    sheet_ = sheetOf(document_.view().setup(), document_.view().state(), figure_, theme::colours());
    if (document_.view().state()[figure_].unseen)
        sheet_.effects = tr("Unseen: all but the wounds is as it began the game.");
    QStringList spoken{sheet_.name, sheet_.side, sheet_.className, sheet_.fate};
    for (const auto& [label, value] : sheet_.facts.numbers) spoken << label + ' ' + value;
    spoken << sheet_.effects;
    for (const SheetWeapon& weapon : sheet_.weapons) spoken << (weapon.name + ' ' + weapon.ranges).trimmed();
    spoken.removeAll(QString());
    setAccessibleDescription(spoken.join(", "));
    std::vector<ChipRow::Choice> chips;
    chips.reserve(sheet_.facts.toggles.size());
    for (const SheetToggle& toggle : sheet_.facts.toggles) chips.push_back({toggle.label, toggle.tip, toggle.on});
    toggles_->setChoices(chips);

    const QSize room = rect().marginsRemoved(layout()->contentsMargins()).size();
    int width = room.width();
    int height = layOut(width, room.height());
    if (height > room.height()) {
        width -= scroll_->verticalScrollBar()->sizeHint().width();
        height = layOut(width, room.height());
    }
    face_->resize(width, height);

    for (QWidget* last = toggles_->lastChip(); auto* control : controls_)
        setTabOrder(std::exchange(last, control), control);
}

int SheetView::layOut(int width, int room) {
    const theme::Colours& colours = theme::colours();
    const int inner = std::max(width - 2 * panelPadding, 100);
    const double scale = std::min(theme::scaled(100) / 100.0, inner / narrowestSheet);
    const QTransform toFace = QTransform::fromTranslate(panelPadding, 0).scale(scale, scale);
    SheetCanvas canvas(inner / scale, colours);
    Drawing& drawing = canvas.drawing;

    drawing.append(drawIdentity(sheet_, drawing.width(), 22, colours));
    drawing.growTo(std::ceil(drawing.height()) + 6);
    drawing.append(drawNumbers(sheet_, drawing.width(), colours));
    const int togglesHeight = std::max(0, toggles_->layout()->heightForWidth(inner));
    toggles_->setGeometry(panelPadding, qRound((drawing.height() + 7) * scale), inner, togglesHeight);
    drawing.skip(togglesHeight / scale + 13);

    SheetCanvas below = drawBelowWounds(sheet_, drawing.width());
    const double spare = room / scale - drawing.height() - below.drawing.height() - 2;
    addWounds(canvas, sheet_, std::min(spare, largestSilhouette), smallestSilhouette);
    appendCanvas(canvas, std::move(below));
    const int height = static_cast<int>(std::ceil(drawing.height() * scale));
    showTallies(canvas.tallies, toFace);
    face_->setDrawing(std::move(drawing), toFace);
    return height;
}

// The controls are used again from one refresh to the next, so that they keep the keyboard's focus.
void SheetView::showTallies(const std::vector<Tally>& tallies, const QTransform& toFace) {
    while (controls_.size() < tallies.size()) {
        auto* control = new TallyControl(face_);
        connect(control, &TallyControl::valueChanged, this,
                [this, control](int value) { correct(control->tally(), value); });
        controls_.push_back(control);
    }
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        if (index < tallies.size()) controls_[index]->cover(tallies[index], toFace);
        controls_[index]->setVisible(index < tallies.size());
    }
}

void SheetView::correct(const Tally& tally, int value) {
    switch (tally.kind) {
    case Tally::Kind::Wounds: return correct({figure_, "wounds", value, tally.index});
    case Tally::Kind::Loaded: return correct({figure_, "loaded", value, tally.index});
    case Tally::Kind::Spare: return correct({figure_, "spare", value, tally.index});
    case Tally::Kind::Track: return correct({figure_, sheet_.facts.tracks[tally.index].field, value});
    }
}

void SheetView::correct(const SetField& change) {
    const FigureId corrected = figure_;
    // A refused correction must leave no trace on its control.
    if (!document_.apply(change)) refresh();
    document_.select(corrected);
    if (stale_) refresh();
}

}  // namespace lonestar
