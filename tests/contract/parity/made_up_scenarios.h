#pragma once

#include <map>
#include <string>

namespace lonestar::test {

/// What the shipped scenarios have too little of, by name.
inline const std::map<std::string, std::string> madeUpScenarios{{"buckshot-at-night", R"(format = 1
table = { size = [30, 24], visibility = 11 }
side = [
  { name = "Law", control = "human", figure = [
    { name = "Ann", class = "lawmen", weapons = ["shotgun", "pistol"], at = [6, 11] },
    { name = "Abe", class = "cowboys", weapons = ["rifle", "knife"], at = [6.5, 12.7] },
    { name = "Amy", class = "heroes", weapons = ["machine pistol"], at = [5, 13.4] }] },
  { name = "Gang", figure = [
    { name = "Bo", class = "outlaws", weapons = ["shotgun"], at = [17, 10] },
    { name = "Bud", class = "heroes", weapons = ["machine pistol", "knife"], at = [17.6, 11.9] },
    { name = "Bix", class = "indians", weapons = ["bow", "knife", "knife"], at = [18.7, 13] },
    { name = "Ben", class = "cowboys", weapons = ["shotgun"], at = [21, 16] }] },
])"},
                                                                {"grenades-over-walls", R"(format = 1
table = { size = [28, 20] }
terrain = [
  { kind = "wall", outline = [[10, 5], [10, 14]] },
  { kind = "high-wall", outline = [[14, 2], [14, 7]] },
  { kind = "wall", outline = [[17, 8], [17, 16]] },
  { kind = "woods", outline = [[19, 2], [25, 2], [25, 7], [19, 7]] },
  { kind = "rough", outline = [[11, 11], [16, 11], [16, 18], [11, 18]] },
]
side = [
  { name = "Blue", control = "human", figure = [
    { name = "Ann", class = "lawmen", weapons = ["grenade", "grenade", "pistol"], at = [9.2, 8] },
    { name = "Abe", class = "cowboys", weapons = ["dynamite", "rifle"], at = [9.2, 10] }] },
  { name = "Grey", figure = [
    { name = "Bo", class = "outlaws", weapons = ["grenade", "grenade"], at = [17.8, 9] },
    { name = "Bud", class = "heroes", weapons = ["grenade", "pistol"], at = [17.8, 14.5] },
    { name = "Bix", class = "townsmen", weapons = ["dynamite", "derringer"], at = [21, 5] }] },
])"},
                                                                {"horses-and-a-barn", R"(format = 1
table = { size = [44, 30] }
terrain = [
  { kind = "building", outline = [[8, 10], [15, 10], [15, 17], [8, 17]], doors = [[15, 13]], windows = [[11, 10]], roof = true },
  { kind = "fence", outline = [[22, 4], [22, 12]] },
  { kind = "cover", outline = [[25, 18], [27, 18], [27, 20], [25, 20]] },
]
side = [
  { name = "Ranch", control = "human", figure = [
    { name = "Ann", class = "cowboys", weapons = ["rifle"], at = [13, 13] },
    { name = "Abe", class = "heroes", weapons = ["pistol"], at = [18, 20], mounted = true }] },
  { name = "Rustlers", figure = [
    { name = "Bo", class = "cowboys", weapons = ["pistol"], at = [38, 8], mounted = true },
    { name = "Bud", class = "indians", weapons = ["lance", "bow"], at = [40, 15], mounted = true },
    { name = "Bix", class = "townsmen", weapons = ["pistol"], at = [33, 22], horse = true }] },
  { name = "Hands", control = "npc", figure = [
    { name = "Cy", class = "townsmen", at = [24, 14], horse = true }] },
])"},
                                                                {"the-powder-house", R"(format = 1
table = { size = [32, 22] }
terrain = [
  { kind = "building", outline = [[13, 8], [19, 8], [19, 14], [13, 14]], doors = [[13, 11], [19, 11]] },
  { kind = "rough", outline = [[21, 3], [26, 3], [26, 9], [21, 9]] },
]
place = [{ name = "the kegs", at = [16, 11], radius = 2.5 }, { name = "the road", edge = "east" }]
plan = [{ name = "Fetch", route = ["the kegs"], always = true }, { name = "Run", route = ["the road"], escape = true }]
side = [
  { name = "Law", control = "human", plan = "Fetch", figure = [
    { name = "Ann", class = "lawmen", weapons = ["pistol"], at = [3, 9] },
    { name = "Abe", class = "cowboys", weapons = ["rifle"], at = [3, 14] }] },
  { name = "Gang", plan = "Fetch", figure = [
    { name = "Bo", class = "outlaws", weapons = ["pistol", "dynamite"], at = [29, 5] },
    { name = "Bud", class = "cowboys", weapons = ["pistol"], at = [29, 12] },
    { name = "Bix", class = "cowboys", weapons = ["rifle"], at = [28, 19], asleep = true }] },
]
rule = [
  { name = "Fuse", if = { is = "at", who = "everybody", place = "the kegs" }, wait = "1", then = [{ do = "trigger", rule = "Blast" }, { do = "plan", who = "Gang", plan = "Run" }] },
  { name = "Blast", when = "triggered", repeat = "each-figure", if = { is = "at", who = "everybody", place = "the kegs" }, then = [{ do = "roll", dice = "d6" }, { do = "wound", on = "3-6" }] },
  { name = "Footsteps", if = [{ is = "asleep", who = "Gang" }, { is = "within", inches = 12, of = "Law" }], then = { do = "wake" } },
  { name = "Nerves", when = "round-start", repeat = "each-figure", if = [{ is = "sees", who = "Gang", of = "Law" }, { is = "roll", dice = "d6", least = 5 }], then = { do = "modify", roll = "shooting", amount = -1 } },
]
victory = [{ winner = "Law", when = "round-end", if = [{ is = "round", least = 8 }, { is = "at", who = "Law", place = "the kegs" }] }])"},
                                                                {"crowded-street", R"(format = 1
table = { size = [30, 20] }
side = [
  { name = "Gang", control = "human", figure = [
    { name = "Ann", class = "outlaws", weapons = ["pistol", "knife"], at = [7, 10] },
    { name = "Abe", class = "outlaws", weapons = ["shotgun"], at = [6, 13] }] },
  { name = "Law", figure = [
    { name = "Bo", class = "lawmen", weapons = ["pistol"], at = [22, 10] },
    { name = "Bud", class = "lawmen", weapons = ["rifle"], at = [23, 13] },
    { name = "Bix", class = "heroes", weapons = ["pistol", "knife"], at = [21, 6] }] },
  { name = "Town", control = "npc", figure = [
    { name = "Cy", class = "townsmen", at = [14, 10.1] },
    { name = "Di", class = "cowboys", weapons = ["pistol"], at = [15, 13] },
    { name = "Ed", class = "lawmen", weapons = ["pistol"], at = [12, 7] },
    { name = "Flo", class = "indians", weapons = ["bow"], at = [17, 17] }] },
])"}};

}  // namespace lonestar::test
