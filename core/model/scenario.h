#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/kinds.h"
#include "core/model/rule_data.h"
#include "core/model/special_rules.h"
#include "core/model/surprises.h"
#include "core/model/terrain_piece.h"
#include "core/model/wits.h"

// A scenario as its file spells it: names and keywords, not yet checked. makeSetup() turns it into a Setup.
// The described fields are the file's keys, in snake_case.
namespace lonestar {

/// A `[[plan]]`: Lone Star 4.2's planned move.
struct PlanEntry {
    std::string name;
    std::vector<std::string> route;  ///< Places, in order.
    Pace pace = Pace::Full;
    bool always = false;    ///< Otherwise only while the figure sees no enemy.
    bool escape = false;    ///< Advances become moves along the route, and its end leaves the table.
    bool dismount = false;  ///< At the route's end.
    bool mount = false;     ///< Before setting off, if a horse is at hand.
    bool search = false;    ///< Ours: from the route's end he searches the table, and does not stand guard.

    bool operator==(const PlanEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlanEntry, (), (name, route, pace, always, escape, dismount, mount, search))

struct FigureEntry {
    std::string name;
    std::string class_;  ///< Empty: the rule set's usual class.
    std::vector<std::string> weapons;
    std::vector<std::string> traits;
    std::map<std::string, int> stats;  ///< In place of the class's numbers, such as `action`.
    std::optional<Control> control;    ///< In place of the side's; likewise the attitude and plan.
    std::optional<Attitude> attitude;
    std::string plan;
    std::optional<Point> at;
    Cover cover = Cover::Open;
    bool mounted = false;
    bool horse = false;  ///< A riderless horse stands by, at `horseAt` if that is given.
    std::optional<Point> horseAt;
    bool down = false;
    bool asleep = false;
    bool unarmed = false;                            ///< Cannot use its weapons until a special rule says so.
    bool held = false;                               ///< On the table, but takes no turn until released.
    bool waiting = false;                            ///< Off the table until it arrives.
    bool concealed = false;                          ///< The player does not know its long gun until it is revealed.
    std::optional<std::vector<std::string>> shotBy;  ///< The only sides that may attack it.
    int killedBy = 0;  ///< If set, so many boxes from one shot kill it and fewer do nothing.
    std::string card;  ///< "KS", "10♥" or "queen of hearts". Empty: the next free one.
    std::string colour;
    std::string note;
    std::string id;                     ///< Lasts from game to game. Empty: it comes from the name.
    std::map<std::string, int> wounds;  ///< Boxes already lost, by area.
    std::string photo;                  ///< A small picture in base64.
    int joined = 0;                     ///< 1 for the first figure added in mid-game, and so on. It keeps ids steady.

    bool leader = false;  ///< His side tests its nerve if he falls.
    bool operator==(const FigureEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(FigureEntry, (),
                      (name, class_, weapons, traits, stats, control, attitude, plan, at, cover, mounted, horse,
                       horseAt, down, asleep, unarmed, held, waiting, concealed, shotBy, killedBy, card, colour, note,
                       id, wounds, photo, joined, leader))

struct SideEntry {
    std::string name;
    Control control = Control::Acc;
    std::optional<Attitude> attitude;
    /// Side names, or "everybody". Absent: bystanders have none, and the others fight each side that also names none.
    std::optional<std::vector<std::string>> enemies;
    std::string plan;
    std::optional<Edge> edge;  ///< Where figures without `at` deploy.
    std::string colour;        ///< "#rrggbb"
    std::vector<FigureEntry> figures;
    Wits wits = Wits::Book;
    bool morale = false;  ///< It can break, run or surrender.
    std::string zone;     ///< The place in which the player may set out its figures.

    bool operator==(const SideEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (),
                      (name, control, wits, morale, attitude, enemies, plan, edge, zone, colour, figures))

/// A picture under the map.
struct Backdrop {
    std::string file;  ///< Beside the scenario file. Loading fills `data` from it.
    Point at;
    Point size;
    std::string data;  ///< The picture's bytes. A save keeps them; a scenario file does not.

    bool operator==(const Backdrop&) const = default;
};
BOOST_DESCRIBE_STRUCT(Backdrop, (), (file, at, size))

struct TableEntry {
    Point size{36, 24};
    std::optional<double> visibility;  ///< Inches, for night or fog.
    double movement = 1;               ///< Below 1 for snow or mud.
    std::optional<Backdrop> picture;

    bool operator==(const TableEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableEntry, (), (size, visibility, movement, picture))

struct Scenario {
    std::string title;
    std::string rules = "bullets-and-boots";
    std::string summary;  ///< One line for the start page.
    std::string briefing;
    std::string credit;
    bool statusChanges = true;  ///< Lone Star 3.2.
    TableEntry table;
    std::vector<TerrainPiece> terrain;
    std::vector<PlaceEntry> places;
    std::vector<PlanEntry> plans;
    std::vector<SideEntry> sides;
    std::vector<OptionEntry> options;
    std::vector<RuleEntry> specialRules;
    std::vector<VictoryEntry> victories;
    HouseRules house;
    Surprises surprises;

    bool operator==(const Scenario&) const = default;
};
BOOST_DESCRIBE_STRUCT(Scenario, (),
                      (title, rules, summary, briefing, credit, statusChanges, table, surprises, terrain, places, plans,
                       sides, options, specialRules, victories, house))

}  // namespace lonestar
