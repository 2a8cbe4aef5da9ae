#include "core/rules/own_rules/add_on.h"

namespace lonestar::own_rules {

const RuleSet& ruleSet() {
    static const RuleSet set{.id = "own-rules",
                             .name = "Lone Star with your own rule book",
                             .family = "western",
                             .tables = {"lone-star", "lone-star-acc", "western", "own-rules"},
                             .prepare = [](Setup& setup, RuleData& data) -> std::shared_ptr<const Rules> {
                                 fields.addTo(setup.start);
                                 return std::make_shared<const AddOn>(setup, data);
                             }};
    return set;
}

}  // namespace lonestar::own_rules
