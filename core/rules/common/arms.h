#pragma once

namespace lonestar {

/// What a rule book knows about a figure's weapons.
struct Arms {
    double reach = 0;         ///< Of the longest loaded missile weapon.
    double longGunReach = 0;  ///< Of the longest loaded rifle or musket.
    bool missile = false;     ///< Some missile weapon has ammunition, loaded or spare.
    bool emptyGun = false;    ///< It has guns, and all are empty.
    bool edged = false;
};

}  // namespace lonestar
