#include "app/screens/play/marker_chips.h"

#include <QHBoxLayout>
#include <algorithm>

#include "app/files/document.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"

namespace lonestar {

MarkerChips::MarkerChips(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 0, 0);
    row->setSpacing(4);
    row->addWidget(new Label(tr("Marker in sight:"), theme::Font::Small, &theme::Colours::muted));
    for (int number = 1; number <= maxMarkers; ++number) {
        Chip* chip = chips_.emplace_back(new ChipButton(QString::number(number)));
        chip->setAccessibleName(tr("Marker %1 is in sight").arg(number));
        chip->setToolTip(tr("Marker %1 is in sight, so turn it over.").arg(number));
        row->addWidget(chip);
        connect(chip, &Chip::clicked, this, [this, number] { document_.apply(SeeMarker{number}); });
    }
}

bool MarkerChips::refresh() {
    const State& state = document_.view().state();
    const int last = state.markers.empty() ? 0 : state.markers.back().number;
    for (int number = 1; Chip * chip : chips_) {
        // The others do not close up, or the second click of a double click would turn over a neighbour.
        chip->setVisible(number <= last);
        chip->setEnabled(std::ranges::count(state.markers, number++, &Marker::number) > 0);
    }
    const bool wanted = last > 0 && !state.onMap && !state.outcome;
    setVisible(wanted);
    return wanted;
}

}  // namespace lonestar
