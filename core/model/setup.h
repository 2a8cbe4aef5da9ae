#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/catalogue.h"
#include "core/model/state.h"

namespace lonestar {

class RuleData;
class Rules;
class Script;
class Terrain;
struct FigureEntry;
struct NerveTables;
struct RuleSet;
struct Scenario;

struct Weapon {
    std::string name;
    int kind = 0;  ///< In Catalogue::weapons.

    /// In a player's view, it stands for a long gun that he has yet to see.
    bool concealed() const { return kind == none; }
};

/// What does not change about a figure.
struct Profile {
    std::string id;     ///< Unique, for scripts: "sgt-warren".
    std::string name;   ///< As typed.
    std::string label;  ///< Unique, for people: "Bandit 2".
    int figureClass = 0;
    std::vector<Weapon> weapons;
    std::bitset<64> traits;  ///< By Catalogue::traits; the class's own `traits` are included.
    std::vector<int> stats;  ///< By Catalogue::stats.
    std::array<int, maxAreas> boxes{};
    int killedBy = 0;
    std::string colour;
    std::string note;
    SideId entrySide = 0;  ///< With `entry`, where it is in Scenario::sides.
    int entry = 0;
    /// The entry of a figure that an event card may bring on. He is not in the scenario, and starts as Removed.
    const FigureEntry* stranger = nullptr;
};

struct Side {
    std::string name;
    std::string colour;  ///< Empty: the theme chooses.
    Control control = Control::Acc;
    Wits wits = Wits::Book;
    bool morale = false;
    bool traces = false;  ///< It remembers where it saw and heard its enemies: for its wits, or for the player's fog.
};

struct Place {
    std::string name;
    Point at;  ///< For an edge, its middle.
    double radius = 0;
    std::optional<Edge> edge;
    int fact = none;  ///< In ScriptMemory::facts: who is there, if a condition asks.

    Point nearestTo(Point from, Point tableSize) const { return edge ? pointOnEdge(from, tableSize, edge) : at; }
};

struct Plan {
    std::string name;
    std::vector<int> route;  ///< In Setup::places.
    Pace pace = Pace::Full;
    bool always = false;
    bool escape = false;
    bool dismount = false;
    bool mount = false;
    bool search = false;
};

/// A checked scenario with the tables in force. The rules only read it, and threads may share it.
struct Setup {
    std::string title;
    Point tableSize;
    bool statusChanges = true;
    bool traces = false;  ///< Some side keeps them.
    MarkerRules markers;
    Catalogue catalogue;
    std::vector<Side> sides;
    std::vector<Profile> figures;
    std::vector<Place> places;
    std::vector<Plan> plans;
    State start;

    const RuleSet* ruleSet = nullptr;
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const RuleData> data;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Script> script;  ///< Special rules and victory conditions.
    std::shared_ptr<const Terrain> terrain;
    std::shared_ptr<const NerveTables> nerve;  ///< Null unless some side tests its nerve.

    const Profile& operator[](FigureId id) const { return figures[id]; }
    const WeaponKind& weaponKind(FigureId id, int slot) const {
        const Weapon& weapon = figures[id].weapons[slot];
        return weapon.concealed() ? concealedGun : catalogue.weapons[weapon.kind];
    }
    bool hasTrait(FigureId id, std::string_view trait) const {
        for (std::size_t index = 0; index < catalogue.traits.size(); ++index) {
            if (catalogue.traits[index].id == trait) return figures[id].traits[index];
        }
        return false;
    }
    int stat(FigureId id, std::string_view stat) const { return figures[id].stats[catalogue.statNamed(stat)]; }
};

using SetupPtr = std::shared_ptr<const Setup>;

}  // namespace lonestar
