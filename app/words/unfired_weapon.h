#pragma once

#include "app/words/telling.h"

namespace lonestar {

/// As Telling::weapon(), for a deed that does not reveal a concealed long gun, such as loading it.
QString unfiredWeapon(const Telling& telling, FigureId figure, int slot);

}  // namespace lonestar
