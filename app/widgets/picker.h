#pragma once

#include <QComboBox>
#include <functional>

#include "app/widgets/steady.h"

namespace lonestar {

/// A drop-down list that may be narrower than its longest item.
class Picker : public Steady<QComboBox> {
public:
    Picker(const QString& name, const std::function<void(int)>& picked);

    void setChoices(const QStringList& items, int current);
};

}  // namespace lonestar
