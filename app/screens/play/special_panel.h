#pragma once

#include <QWidget>
#include <vector>

#include "core/rules/special/standing.h"

namespace lonestar {

class Chip;
class Document;
class FlowLayout;
class MarkerChips;

/// A strip for the play screen: the facts that only the player can see, as buttons, and the rules and victory
/// conditions one click away.
class SpecialPanel : public QWidget {
    Q_OBJECT
public:
    explicit SpecialPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void showFact(std::size_t index);
    void press(std::size_t index);
    void say(std::size_t index, const std::vector<FigureId>& figures, bool on);

    Document& document_;
    FlowLayout* row_;
    Chip* rules_;
    MarkerChips* markers_;
    std::vector<Chip*> chips_;  ///< Kept from one click to the next, so that the focus stays put.
    std::vector<special::Fact> facts_;
};

}  // namespace lonestar
