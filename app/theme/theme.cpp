#include "app/theme/theme.h"

#include <QApplication>

namespace lonestar::theme {

void apply() { QApplication::setStyle("Fusion"); }

}  // namespace lonestar::theme
