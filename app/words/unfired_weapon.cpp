#include "app/words/unfired_weapon.h"

#include <QCoreApplication>

#include "core/model/concealment.h"

namespace lonestar {

QString unfiredWeapon(const Telling& telling, FigureId figure, int slot) {
    const Setup& setup = telling.setup;
    const bool held = slot >= 0 && slot < std::ssize(setup.figures.at(figure).weapons);
    // An event does not say whether the gun has been seen since the start.
    return held && isConcealed(setup, setup.start, figure, slot) ? QCoreApplication::translate("Telling", "long gun")
                                                                 : telling.weapon(figure, slot);
}

}  // namespace lonestar
