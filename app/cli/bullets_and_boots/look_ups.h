#pragma once

#include <string>

// The `order` and `odds` commands, which consult the tables without a game.
namespace lonestar::cli {

struct OrderQuery {
    std::string figureClass;
    double distance = 0;
    int die = 0;
    std::string scenario;  ///< Whose house rules apply. Empty: the shipped tables.
    bool json = false;
};
std::string lookUpOrder(const OrderQuery& query);

struct ShotsQuery {
    int modifier = 0;
    int shots = 1;
    std::string scenario;
    bool json = false;
};
std::string lookUpOdds(const ShotsQuery& query);

}  // namespace lonestar::cli
