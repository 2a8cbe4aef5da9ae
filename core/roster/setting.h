#pragma once

#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "core/model/catalogue.h"

// The world of a game, from resources/settings: docs/settings.md. The described fields are the files' keys.
// This is taste, not rules: it only fills in what the player has not chosen.
namespace lonestar {

/// A name is one word from each list.
using NameParts = std::vector<std::vector<std::string>>;
/// The weapons that one figure carries.
using Kit = std::vector<std::string>;

struct ClassHabits {
    std::string id;
    NameParts names;        ///< In place of as many of the setting's lists, from the first.
    std::vector<Kit> kits;  ///< The most usual first.
    std::vector<std::string> peers;
};
BOOST_DESCRIBE_STRUCT(ClassHabits, (), (id, names, kits, peers))

/// In the texts, {leader}, {surname} and {place} are filled in.
struct Plot {
    std::string title;
    std::string gang;
    std::string briefing;
    std::vector<std::string> enemy{""};   ///< The leader's class, then those that the others are drawn from.
    std::vector<std::string> player{""};  ///< Likewise, for a player who has brought no figures.
    std::vector<std::string> bystanders;
};
BOOST_DESCRIBE_STRUCT(Plot, (), (title, gang, briefing, enemy, player, bystanders))

/// What a new side is called, and the class of its first figure.
struct Role {
    std::string side;
    std::string class_;
};
BOOST_DESCRIBE_STRUCT(Role, (), (side, class_))

struct Setting {
    NameParts names;
    NameParts placeNames;
    std::vector<std::string> buildings;  ///< None in open country.
    std::string cover;
    Role player;
    Role enemy;
    Role bystanders;
    std::vector<ClassHabits> classes;
    std::vector<Plot> plots;

    /// Null for a class that it does not list.
    const ClassHabits* habitsOf(const CatalogueItem& figureClass) const;
};
BOOST_DESCRIBE_STRUCT(Setting, (), (names, placeNames, buildings, cover, player, enemy, bystanders, classes, plots))

/// The one that lists the class, or else the plain one.
const Setting& settingOf(const CatalogueItem& figureClass);

}  // namespace lonestar
