#pragma once

#include <QWidget>
#include <functional>
#include <vector>

namespace lonestar {

class Chip;

/// Chips that wrap like words. They are kept from one showing to the next, and so is the keyboard's place among them.
class ChipRow : public QWidget {
public:
    struct Choice {
        QString text;
        QString tip;
        bool on = false;
    };

    ChipRow(const QString& name, std::function<void(int)> picked);

    void setChoices(const std::vector<Choice>& choices);
    /// For the order of Tab. Later chips go in straight after it.
    QWidget* lastChip() const;

private:
    std::function<void(int)> picked_;
    std::vector<Chip*> chips_;
};

}  // namespace lonestar
