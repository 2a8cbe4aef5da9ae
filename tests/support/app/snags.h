#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace lonestar::test {

/// What a player would trip on in this window or dialog as it stands: a control that is cut off or has no name for a
/// screen reader, words that do not fit, or a part that must be scrolled sideways.
QStringList snagsIn(const QWidget& window);

/// Runs `open`, which shows a dialog or menu and may wait for it, hands that to `visit` and closes it. Throws if none
/// appeared.
void visitPopup(const std::function<void()>& open, const std::function<void(QWidget&)>& visit);

}  // namespace lonestar::test
