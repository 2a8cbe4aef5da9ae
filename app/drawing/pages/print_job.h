#pragma once

#include <optional>
#include <set>

#include <boost/describe/enum.hpp>

#include "app/drawing/pages/booklet.h"
#include "core/model/setup.h"

namespace lonestar {

/// What can be printed, in the order of the pages.
BOOST_DEFINE_ENUM_CLASS(PrintPart, Scenario, Sheets, Cards, Deck, Counters, Labels, Markers, Reference, Stick)

/// What the sheets and cards show.
enum class Filling { Blank, Fresh, Current };

struct PrintOptions {
    std::set<PrintPart> parts;
    Filling filling = Filling::Current;
    Paper paper = Paper::A4;
};

QString nameOf(PrintPart part);
/// The parts that this rule set has a use for.
std::set<PrintPart> partsFor(const Setup& setup);

/// `state` is that of a game in play. Without one, the figures are fresh.
Booklet makeBooklet(const SetupPtr& setup, const std::optional<State>& state, const PrintOptions& options);

}  // namespace lonestar
