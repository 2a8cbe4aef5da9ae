#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "core/model/ids.h"

// What a scenario's special rules remember. The rules reach an entry by its index, and a save knows it by its name.
namespace lonestar {

struct RuleMemory {
    std::string name;
    bool happened = false;
    std::optional<int> dueRound;  ///< While it waits: the round at whose end the wait is over.
    bool holding = false;         ///< Its conditions held when last tested.
    int openUntil = 0;  ///< It was triggered, and waits until the end of this round for the player to say what he sees.
    FigureSet done;     ///< For whom it has fired, if it repeats.
    FigureSet subjects;  ///< "Them", while it waits or is open.

    bool operator==(const RuleMemory&) const = default;
};
BOOST_DESCRIBE_STRUCT(RuleMemory, (), (name, happened, dueRound, holding, openUntil, done, subjects))

struct ItemMemory {
    std::string name;
    FigureId carrier = nobody;

    bool operator==(const ItemMemory&) const = default;
};
BOOST_DESCRIBE_STRUCT(ItemMemory, (), (name, carrier))

/// Something that only the player can see.
struct FactMemory {
    std::string name;   ///< Made from what its conditions ask.
    FigureSet figures;  ///< Of whom he has said it. A fact about nobody is kept as figure 0.

    bool operator==(const FactMemory&) const = default;
};
BOOST_DESCRIBE_STRUCT(FactMemory, (), (name, figures))

/// An effect that will wear off.
struct TimedEffect {
    int rule = 0;
    int effect = 0;
    int lastRound = 0;
    FigureSet figures;  ///< Those that it changed.
    double before = 0;  ///< The visibility or the going that it replaced.
    bool told = true;   ///< False while it has changed only figures that are a secret.

    bool operator==(const TimedEffect&) const = default;
};
BOOST_DESCRIBE_STRUCT(TimedEffect, (), (rule, effect, lastRound, figures, before, told))

struct ScriptMemory {
    std::vector<RuleMemory> rules;  ///< In the scenario's order.
    std::vector<ItemMemory> items;
    std::vector<FactMemory> facts;
    std::vector<TimedEffect> timed;

    bool operator==(const ScriptMemory&) const = default;
};
BOOST_DESCRIBE_STRUCT(ScriptMemory, (), (rules, items, facts, timed))

/// For a memory from a file: gives it the entries of `start`, in their order, keeping what it knows of each.
void fitMemory(ScriptMemory& memory, const ScriptMemory& start);

}  // namespace lonestar
