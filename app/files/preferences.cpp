#include "app/files/preferences.h"

#include <QSettings>
#include <algorithm>

namespace lonestar {

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

Preferences::Preferences() {
    const QSettings settings;
    dark_ = settings.value("view/dark").toBool();
    textPercent_ = std::clamp(settings.value("view/textPercent", 100).toInt(), smallestText, largestText);
    centimetres_ = settings.value("view/centimetres").toBool();
    hideUndrawnCards_ = settings.value("view/hideUndrawnCards").toBool();
}

template <class Value>
void Preferences::store(const char* key, Value& field, Value value) {
    if (field == value) return;
    field = value;
    QSettings().setValue(key, value);
    Q_EMIT changed();
}

void Preferences::setDark(bool on) { store("view/dark", dark_, on); }

void Preferences::setTextPercent(int percent) {
    store("view/textPercent", textPercent_, std::clamp(percent, smallestText, largestText));
}

void Preferences::setCentimetres(bool on) { store("view/centimetres", centimetres_, on); }

void Preferences::setHideUndrawnCards(bool on) { store("view/hideUndrawnCards", hideUndrawnCards_, on); }

}  // namespace lonestar
