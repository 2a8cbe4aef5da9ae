#pragma once

#include <QAbstractButton>
#include <QMessageBox>
#include <stdexcept>

#include "tests/support/app/snags.h"

namespace lonestar::test {

/// Presses that button of the message box that `act` brings up, and gives its text. Throws if none comes.
inline std::string answerPrompt(const std::function<void()>& act, const QString& choice) {
    std::string text;
    visitPopup(act, [&](QWidget& popup) {
        const auto& box = dynamic_cast<QMessageBox&>(popup);
        text = box.text().toStdString();
        for (QAbstractButton* button : box.buttons()) {
            if (button->text().remove('&') == choice) button->click();
        }
    });
    return text;
}

}  // namespace lonestar::test
