#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/setup.h"

namespace lonestar {

/// The weapons that a typed text names, at least one: "Old Betsy (rifle)", "2x Colt 45", "musket and bayonet". A noun
/// in brackets decides a kind, then any noun, then a maker.
/// Throws an InputError with the key if the text has no known word, or words that disagree.
std::vector<Weapon> readWeapons(std::string_view text, const Catalogue& catalogue, const KeyPath& key = {});

/// The kind of the first of them, or `none` where readWeapons() would throw.
int findWeapon(const Catalogue& catalogue, std::string_view text);

/// Throws an InputError with the key if a figure cannot carry so many.
void requireCarriable(std::size_t weapons, const KeyPath& key = {});

/// A bare keyword as the tables spell it, however it was typed; any other name as it is.
std::string tidyWeaponName(const std::string& name, const WeaponKind& kind);

}  // namespace lonestar
