#include "app/screens/play/first_hints.h"

#include <QSettings>
#include <algorithm>
#include <array>

#include "core/table/names.h"
#include "core/view/player_view.h"

namespace lonestar {
namespace {

constexpr const char* hintsSeenKey = "hints/seen";

struct Hint {
    const char* id;
    const char* text;
    bool (*applies)(const PlayerView& game);
};

bool isAsking(const PlayerView& game, const std::string& kind) {
    return game.question() && game.question()->kind == kind;
}

constexpr std::array hints{
    Hint{
        "range",
        QT_TRANSLATE_NOOP("lonestar::FirstHints",
                          "An opponent (ACC) is up: click the distance on the strip of its nearest enemy. Measure only "
                          "near a change of shade."),
        [](const PlayerView& game) { return isAsking(game, asks::range); }},
    Hint{"action",
         QT_TRANSLATE_NOOP("lonestar::FirstHints",
                           "Click how far you move and where it ends, then the range on your target’s strip."),
         [](const PlayerView& game) {
             return game.question() && std::ranges::any_of(game.question()->options, &Option::ends);
         }},
    Hint{"order",
         QT_TRANSLATE_NOOP("lonestar::FirstHints",
                           "When the large text says that a figure moves, move its miniature. If it was judged "
                           "on something untrue, click that."),
         [](const PlayerView& game) { return isAsking(game, asks::range) && game.click() > 0; }},
    Hint{"sheet",
         QT_TRANSLATE_NOOP("lonestar::FirstHints",
                           "You are the referee. Click a wound box, a round or a cover toggle on a sheet to correct "
                           "it. Undo takes anything back."),
         [](const PlayerView& game) { return std::ranges::any_of(game.state().figures, &FigureState::boxes); }},
    Hint{"keys",
         QT_TRANSLATE_NOOP("lonestar::FirstHints",
                           "Every click is saved, so you can close the window at any time. The numeric keypad alone "
                           "can play: F1 shows the keys."),
         [](const PlayerView& game) { return game.state().round > 1; }},
};

}  // namespace

void FirstHints::follow(const PlayerView& game) {
    if (std::exchange(click_, game.click()) == game.click()) return;
    QSettings settings;
    QStringList seen = settings.value(hintsSeenKey).toStringList();
    const auto hint =
        std::ranges::find_if(hints, [&](const Hint& h) { return !seen.contains(h.id) && h.applies(game); });
    if (hint == hints.end() || !game.question()) return hide();
    settings.setValue(hintsSeenKey, seen << hint->id);
    showHint(tr(hint->text));
}

void FirstHints::reset() { QSettings().remove(hintsSeenKey); }

}  // namespace lonestar
