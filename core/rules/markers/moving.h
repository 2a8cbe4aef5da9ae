#pragma once

namespace lonestar {
class Table;
}

namespace lonestar::markers {

/// At the end of a round: gives every marker its order, and turns over those that are then in sight.
void moveAll(Table& table);

}  // namespace lonestar::markers
