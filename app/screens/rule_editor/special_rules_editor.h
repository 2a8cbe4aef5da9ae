#pragma once

#include "app/screens/rule_editor/entry_editor.h"

namespace lonestar {

/// Forms for a scenario's light and ground, special rules, places, plans and options.
class SpecialRulesEditor : public EntryEditor {
    Q_OBJECT
public:
    explicit SpecialRulesEditor(QWidget* parent = nullptr);
};

}  // namespace lonestar
