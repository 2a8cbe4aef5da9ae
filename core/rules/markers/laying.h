#pragma once

#include "core/model/setup.h"

namespace lonestar {
class Table;
}

// How the markers come to be on the table.
namespace lonestar::markers {

MarkerRules readRules(RuleData& data);
/// Takes the figures who can hide out of `setup.start`, and puts markers there. No die is rolled, so the briefing and
/// the paper may show them.
void layAtSetup(Setup& setup);
/// Whether anybody is hidden, or a rule of the start brings on men who may be.
bool mayBeLaid(const Setup& setup);
/// Before round 1: also hides those whom the opening rules have brought on, and shuffles what the markers hide.
void deal(Table& table);

}  // namespace lonestar::markers
