#pragma once

#include <QWidget>
#include <vector>

namespace lonestar {

class Chip;
class Document;

/// Beside the miniatures: a button for each hidden marker, by which the player says that it is in sight.
class MarkerChips : public QWidget {
    Q_OBJECT

public:
    explicit MarkerChips(Document& document, QWidget* parent = nullptr);

    /// Whether it has anything to show.
    bool refresh();

private:
    Document& document_;
    std::vector<Chip*> chips_;  ///< By number.
};

}  // namespace lonestar
