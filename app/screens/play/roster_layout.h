#pragma once

#include <QFont>
#include <QHash>
#include <QRect>
#include <QString>
#include <utility>
#include <vector>

#include "app/screens/play/roster_model.h"

namespace lonestar {

enum class RosterDensity {
    Roomy,  ///< The name, and beneath it the side and the states.
    Snug,   ///< The same, but the side gives way where it would cost a line.
    Tight,  ///< No side, and the states beside the name if they fit there.
};

/// Where a row's words go, from the top left of its contents. Nothing is cut short: it wraps, and the row grows.
struct RosterLayout {
    enum class Style { LargeName, Name, SmallName, Quiet, State, Mark };

    struct Block {
        QString text;  ///< With a line break wherever it wraps.
        QRect box;
        Style style = Style::Quiet;
        RosterMark::Kind mark = RosterMark::Kind::Shelter;
    };

    std::vector<Block> blocks;
    QRect button;
    int height = 0;
    bool tight = false;

    static QFont fontOf(Style style);
    /// Of the card or token, which stands to the left of the words.
    static int markerWidth(bool tight);
};

/// Lays out rows. It keeps the size of each text, since a new round changes every row and measuring is the slow part.
class RosterTypesetter {
public:
    /// A `buttonWidth` of 0 leaves no room for the Resolve button.
    RosterLayout layOut(const RosterRow& row, int rowWidth, RosterDensity density, int buttonWidth);
    bool fitsBesideName(const RosterRow& row, int rowWidth, RosterDensity density, int buttonWidth);
    void forget() { measured_.clear(); }

private:
    using Block = RosterLayout::Block;

    Block measure(const QString& text, RosterLayout::Style style, int room);
    Block nameIn(const RosterRow& row, bool tight, int room);
    std::vector<Block> detailsOf(const RosterRow& row, int room);

    QHash<std::pair<QString, std::pair<int, int>>, Block> measured_;  ///< By text, style and room.
};

}  // namespace lonestar
