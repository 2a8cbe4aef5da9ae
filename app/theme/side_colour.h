#pragma once

#include "app/theme/theme.h"
#include "core/model/setup.h"

namespace lonestar::theme {

/// The scenario's colour for a side, or else the theme's.
inline QColor sideColour(const Setup& setup, SideId side, const Colours& set = colours()) {
    const QColor own(QString::fromStdString(setup.sides[side].colour));
    if (!own.isValid()) return set.side(side);
    return set.dark ? mix(own, set.ink, 0.3) : own;
}

}  // namespace lonestar::theme
