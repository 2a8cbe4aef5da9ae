#include "app/widgets/picker.h"

#include <algorithm>

namespace lonestar {

Picker::Picker(const QString& name, const std::function<void(int)>& picked) : Steady(name) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(18);
    connect(this, &QComboBox::activated, this, picked);
}

void Picker::setChoices(const QStringList& items, int current) {
    bool same = items.size() == count();
    for (int index = 0; same && index < count(); ++index) same = items[index] == itemText(index);
    if (!same) {
        clear();
        addItems(items);
    }
    setCurrentIndex(current);
}

}  // namespace lonestar
