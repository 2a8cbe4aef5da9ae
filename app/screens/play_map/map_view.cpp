#include "app/screens/play_map/map_view.h"

#include <QShortcut>

#include "app/files/document.h"
#include "app/screens/play_map/play_controls.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/keys.h"
#include "app/widgets/map/map_canvas.h"
#include "app/widgets/map/map_panel.h"

namespace lonestar {

MapView::MapView(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      canvas_(new MapCanvas),
      controls_(new PlayControls(document, this)),
      panel_(new MapPanel(*canvas_)) {
    canvas_->setControls(controls_);
    addAids();
    confirmButton_ = new PrimaryButton(tr("Confirm positions"));
    connect(confirmButton_, &QPushButton::clicked, this, &MapView::confirm);
    panel_->addToBar(confirmButton_);
    columnIn(this, {panel_});
    setFocusProxy(canvas_);

    connect(controls_, &PlayControls::changed, this, [this] {
        canvas_->refresh();
        showHint();
    });
    connect(&document, &Document::changed, this, &MapView::followGame);
    connect(&document, &Document::selectionChanged, this, [this](FigureId figure) {
        const State& shown = controls_->shown();
        if (wanted_ && figure < shown.count() && shown[figure].active()) canvas_->reveal(shown[figure].at);
        canvas_->refresh();
    });
    followGame();
}

void MapView::addAids() {
    const auto add = [&](const QString& text, const QString& tip, bool on) {
        auto* chip = new Chip(text);
        chip->setToolTip(tip);
        chip->setChecked(on);
        panel_->addToBar(chip);
        aids_.push_back(chip);
        return chip;
    };
    Chip* names = add(tr("Names"), tr("Name the figures, places and terrain"), true);
    Chip* sight = add(tr("Sight"), tr("Shade what the selected figure cannot see. Fog takes its place."), true);
    Chip* ranges = add(tr("Ranges"), tr("Ring the selected figure with its weapon’s ranges"), true);
    ruler_ = add(tr("Ruler"), tr("Measure by dragging (R)"), false);
    for (Chip* chip : aids_) {
        connect(chip, &Chip::toggled, this, [this, names, sight, ranges] {
            controls_->setAids({names->isChecked(), sight->isChecked(), ranges->isChecked(), ruler_->isChecked()});
        });
    }
    new QShortcut(Qt::Key_R, canvas_, ruler_, &Chip::click, Qt::WidgetShortcut);
}

void MapView::followGame() {
    const PlayerView& game = document_.view();
    if (game.state().onMap) confirming_ = false;
    const bool wanted = game.state().onMap || confirming_;
    if (wanted) {
        canvas_->setGround(game.setup().scenario->table, game.setup().scenario->terrain);
        for (Chip* aid : aids_) aid->setVisible(!confirming_);
        confirmButton_->setVisible(confirming_);
        confirmButton_->setEnabled(game.betweenSteps());
        if (confirming_) ruler_->setChecked(false);
        controls_->reload(confirming_);
    }
    if (std::exchange(wanted_, wanted) != wanted) Q_EMIT wantedChanged(wanted);
}

void MapView::showHint() {
    if (!confirming_) {
        panel_->setHint(controls_->hint());
    } else if (document_.view().betweenSteps()) {
        panel_->setHint(tr("These positions are estimates. Drag each figure to where it stands."));
    } else {
        panel_->setHint(tr("Finish or undo this turn. The map can be turned on between turns."));
    }
}

void MapView::setWanted(bool on) {
    if (on == wanted_) return;
    // Until the figures are set out there are no estimates to confirm.
    if (document_.view().state().onMap || document_.view().state().settingOut) {
        if (!document_.apply(SetMap{.on = on})) Q_EMIT wantedChanged(!on);
        return;
    }
    controls_->reload(false);
    confirming_ = on;
    followGame();
    if (on) confirmButton_->setFocus();
}

void MapView::confirm() {
    SetMap confirmed{.horses = controls_->shown().horses};
    for (const FigureState& figure : controls_->shown().figures) confirmed.figures.push_back(figure.at);
    canvas_->setFocus();
    document_.apply(confirmed);
}

void MapView::keyPressEvent(QKeyEvent* event) {
    // Enter would otherwise reach the play screen, and resolve the next turn by tape.
    const bool confirms = confirming_ && confirmButton_->isEnabled() && isEnter(*event);
    event->setAccepted(confirms);
    if (confirms) confirm();
}

void MapView::setAmount(int amount) { controls_->setAmount(amount); }

void MapView::choose(const Option& option) {
    ruler_->setChecked(false);
    controls_->choose(option);
    if (option.point) canvas_->setFocus();
}

}  // namespace lonestar
