#pragma once

#include "app/screens/rule_editor/entry_editor.h"

namespace lonestar {

/// Forms for a scenario's victory conditions.
class VictoryEditor : public EntryEditor {
    Q_OBJECT
public:
    explicit VictoryEditor(QWidget* parent = nullptr);
};

}  // namespace lonestar
