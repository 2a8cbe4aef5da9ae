#include "core/model/concealment.h"

#include "core/model/rule_data.h"

namespace lonestar {

std::string weaponType(const Setup& setup, const WeaponKind& kind) {
    const std::string type = setup.data->text("weapon." + kind.id + ".type");
    return type.empty() ? kind.id : type;
}

bool isConcealed(const Setup& setup, const FigureState& state, FigureId figure, int slot) {
    if (!state.concealed || state.control == Control::Human) return false;
    const std::string type = weaponType(setup, setup.weaponKind(figure, slot));
    return type == "longarm" || type == "scattergun" || type == "rifle" || type == "musket" || type == "shotgun";
}

}  // namespace lonestar
