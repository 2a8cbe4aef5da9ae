#pragma once

#include <QObject>

#include "app/words/units.h"

namespace lonestar {

/// The choices that belong to the player and not to a game. Each is stored as soon as it is set.
class Preferences : public QObject {
    Q_OBJECT
public:
    static constexpr int smallestText = 80;
    static constexpr int largestText = 160;

    static Preferences& instance();

    bool dark() const { return dark_; }
    /// Text size, from smallestText to largestText per cent.
    int textPercent() const { return textPercent_; }
    bool centimetres() const { return centimetres_; }
    bool hideUndrawnCards() const { return hideUndrawnCards_; }

    void setDark(bool on);
    void setTextPercent(int percent);
    void setCentimetres(bool on);
    void setHideUndrawnCards(bool on);

Q_SIGNALS:
    void changed();

private:
    Preferences();
    template <class Value>
    void store(const char* key, Value& field, Value value);

    bool dark_ = false;
    int textPercent_ = 100;
    bool centimetres_ = false;
    bool hideUndrawnCards_ = false;
};

inline Units playersUnits() { return {Preferences::instance().centimetres()}; }

/// Calls `update` now, and after each change of the preferences (so of colours, fonts and units) while `owner` lives.
template <class Update>
void followPreferences(QObject* owner, Update update) {
    QObject::connect(&Preferences::instance(), &Preferences::changed, owner, update);
    update();
}

}  // namespace lonestar
