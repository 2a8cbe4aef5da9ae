#pragma once

/// The map's distances, in inches. The two figures for woods come from Bullets and Boots; the others are ours.
namespace lonestar::measures {

inline constexpr double woodsSight = 3;
inline constexpr double woodsCost = 1.25;  ///< Inches of movement for an inch of ground.
inline constexpr double roughCost = 2;
inline constexpr double doorWidth = 1.5;
inline constexpr double windowWidth = 1;
inline constexpr double narrowestDoor = 1;       ///< A narrower free-standing door is widened to this.
inline constexpr double narrowestWindow = 0.75;  ///< Likewise, so that a map of any scale has windows to shoot through.
inline constexpr double clearance = 0.25;        ///< How far a moving figure's centre keeps from an obstacle.
inline constexpr double baseWidth = 0.8;         ///< Lone Star 1.4: a base of 2 cm.
inline constexpr double sightGap = 0.4;          ///< The narrowest gap that a man can aim through: half a base.
inline constexpr double coverReach = 1.5;        ///< How far behind an obstacle it still gives cover.
inline constexpr double cornerCover = 0.5;       ///< A corner this near the line of fire hides half the target.
inline constexpr double tie = 0.5;               ///< Enemies whose ranges differ by no more are equally near.

}  // namespace lonestar::measures
