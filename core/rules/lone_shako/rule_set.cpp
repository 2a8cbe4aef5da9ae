#include "core/rules/lone_shako/skirmish.h"

namespace lonestar::lone_shako {

const RuleSet& ruleSet() {
    static const RuleSet set{
        .id = "lone-shako",
        .name = "Lone Shako",
        .family = "napoleonic",
        .tables = {"lone-shako"},
        .prepare = [](Setup& setup, RuleData& data) -> std::shared_ptr<const Rules> {
            fields.addTo(setup.start);
            return std::make_shared<const Skirmish>(setup, data);
        },
        .policy = "Your models fight by the behaviour tables, as the enemy’s do, with the stand-in combat."};
    return set;
}

}  // namespace lonestar::lone_shako
