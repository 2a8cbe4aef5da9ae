#include "core/rules/bullets_and_boots/gunfight.h"

namespace lonestar::bullets_and_boots {

const RuleSet& ruleSet() {
    static const RuleSet set{.id = "bullets-and-boots",
                             .name = "Lone Star with Bullets and Boots",
                             .family = "western",
                             .tables = {"lone-star", "lone-star-acc", "western", "bullets-and-boots"},
                             .prepare = [](Setup& setup, RuleData& data) -> std::shared_ptr<const Rules> {
                                 fields.addTo(setup.start);
                                 return std::make_shared<const Gunfight>(setup, data);
                             },
                             .policy =
                                 "Your figures follow a fixed policy: they shoot at the nearest enemy, take cover that "
                                 "is near, and close in when outranged or when the fight goes quiet."};
    return set;
}

}  // namespace lonestar::bullets_and_boots
