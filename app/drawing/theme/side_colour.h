#pragma once

#include "app/drawing/theme/theme.h"
#include "core/model/setup.h"

namespace lonestar::theme {

/// The colour that a side has chosen, or else the theme's for its place.
inline QColor sideColour(const std::string& chosen, SideId side, const Colours& set = colours()) {
    const QColor own(QString::fromStdString(chosen));
    if (!own.isValid()) return set.side(side);
    return set.dark ? mix(own, set.ink, 0.3) : own;
}

inline QColor sideColour(const Setup& setup, SideId side, const Colours& set = colours()) {
    return sideColour(setup.sides[side].colour, side, set);
}

}  // namespace lonestar::theme
