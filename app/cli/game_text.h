#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <vector>

#include "app/words/passage.h"
#include "core/view/player_view.h"

namespace lonestar::cli {

/// What the commands print for people. Each piece ends with a line break.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    /// Rows with their cells lined up.
    static QString columns(const std::vector<QStringList>& rows, const QString& indent = {});
    static QString roster(const Setup& setup, const State& state);
    static QString passage(const Passage& passage, const Setup& setup);
    static QString question(const PlayerView& game);
    /// One row for each of PlayerView::facts(): how to say it, and what it says.
    static std::vector<QStringList> facts(const PlayerView& game);
    static QString help();
};

/// Users' text without the control characters that a terminal would obey.
std::string forTerminal(const QString& text);

}  // namespace lonestar::cli
