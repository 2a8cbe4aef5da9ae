#include "app/widgets/chip_row.h"

#include "app/widgets/buttons.h"
#include "app/widgets/flow_layout.h"
#include "app/widgets/label.h"

namespace lonestar {

ChipRow::ChipRow(const QString& name, std::function<void(int)> picked) : picked_(std::move(picked)) {
    setAccessibleName(name);
    new FlowLayout(this, 4);
    // One chip from the start holds the row's place in the order of Tab.
    setChoices({{}});
}

void ChipRow::setChoices(const std::vector<Choice>& choices) {
    while (chips_.size() < choices.size()) {
        auto* chip = new Chip({}, this);
        connect(chip, &Chip::clicked, this, [this, chip, index = static_cast<int>(chips_.size())](bool on) {
            chip->setChecked(!on);  // The scenario decides what is on.
            picked_(index);
        });
        layout()->addWidget(chip);
        if (!chips_.empty()) setTabOrder(chips_.back(), chip);
        chips_.push_back(chip);
    }
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        Chip& chip = *chips_[index];
        if (chip.isHidden() != (index >= choices.size())) chip.setHidden(index >= choices.size());
        if (index >= choices.size()) continue;
        chip.setText(withoutMnemonic(choices[index].text));
        chip.setToolTip(plainToolTip(choices[index].tip));
        chip.setAccessibleDescription(choices[index].tip);
        chip.setChecked(choices[index].on);
    }
}

QWidget* ChipRow::lastChip() const { return chips_.back(); }

}  // namespace lonestar
