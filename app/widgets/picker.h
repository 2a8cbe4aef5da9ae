#pragma once

#include <QComboBox>
#include <functional>

#include "app/widgets/labelled.h"
#include "app/widgets/steady.h"

namespace lonestar {

/// A drop-down list that may be narrower than its longest item.
class Picker : public Steady<QComboBox> {
public:
    Picker(const QString& name, const std::function<void(int)>& picked);

    void setChoices(const QStringList& items, int current);
};

/// A Picker whose items stand for values.
template <class Value>
class ValuePicker : public Picker {
public:
    ValuePicker(const QString& name, const std::function<void(Value)>& picked)
        : Picker(name, [this, picked](int index) { picked(items_[index].first); }) {}

    void setChoices(Labelled<Value> items, const Value& current) {
        items_ = std::move(items);
        Picker::setChoices(items_.labels(), std::max(items_.indexOf(current), 0));
    }

private:
    Labelled<Value> items_;
};

}  // namespace lonestar
