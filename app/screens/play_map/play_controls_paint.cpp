#include <algorithm>

#include "app/drawing/map/map_marks.h"
#include "app/drawing/map/marker_tokens.h"
#include "app/drawing/map/play_overlays.h"
#include "app/drawing/map/reach.h"
#include "app/files/document.h"
#include "app/screens/play_map/play_controls.h"
#include "core/table/players_sight.h"

// What the map shows in play.
namespace lonestar {

/// The play screen selects whoever has been hit, to show his sheet. The shooter still needs his own view.
FigureId PlayControls::viewer() const {
    const MapChoices now = choices();
    const bool midTurn = now.figure() != nobody && now.playing(now.figure());
    return midTurn && std::ranges::count(struck_, document_.selected()) > 0 ? now.figure() : document_.selected();
}

std::vector<double> PlayControls::shownRanges() const {
    const FigureId selected = viewer();
    if (!aids_.ranges || drafting_ || !shown_[selected].active()) return {};
    const int slot = chosen_ && selected == choices().figure() ? chosen_->weapon : none;
    return rangesOf(document_.view().setup(), shown_, selected, slot);
}

void PlayControls::paintStill(MapPen& pen) {
    if (shown_.count() != document_.view().state().count()) return;
    const PlayerView& game = document_.view();
    const Point size = game.setup().tableSize;
    const MapChoices now = choices();
    pen.painter.save();
    pen.painter.setClipRect(pen.inches().mapRect(tableRect(size)).toRect());
    if (const Option* move = now.move()) {
        const FigureState& mover = shown_[now.figure()];
        if (!reach_) {
            reach_ = reachFrom(game.terrain(), mover.at, now.allowance(*move) * shown_.movement,
                               mover.mounted ? Gait::Mounted : Gait::Foot);
        }
        paintReach(pen, *reach_);
    }
    if (shown_.visibility > 0) paintNight(pen, size);
    fog_.paint(pen, game.setup(), shown_);
    paintStartZones(pen, game.setup(), shown_);
    const FigureState& selected = shown_[viewer()];
    if (aids_.sight && !drafting_ && selected.active() && !isFogged(game.setup(), shown_)) {
        const double range = shown_.visibility > 0 ? shown_.visibility : Terrain::unlimited;
        paintUnseen(pen, size, game.terrain().visibleArea({selected.at, selected.aloft}, range));
    }
    paintRangeRings(pen, selected.at, shownRanges());
    pen.painter.restore();
    paintPlaces(pen, *game.setup().scenario);
    if (selected.active() && selected.plan != none) {
        Path way{selected.at};
        const std::vector<int>& route = game.setup().plans[selected.plan].route;
        for (int stop = selected.waypoint; stop < std::ssize(route); ++stop)
            way.push_back(game.setup().places[route[stop]].at);
        paintRoute(pen, way);
    }
    paintTrails(pen, game.setup(), shown_, traced_);
    paintMeleesAndHorses(pen, shown_);
}

void PlayControls::paintIntent(MapPen& pen) const {
    const Path& path = intent_.move.path;
    if (path.empty()) return;
    const double radius = tokenRadius(pen.perInch());
    if (intent_.target != nobody) {
        pen.arrow(pen.at(path), intent_.acts ? pen.palette.accent : pen.palette.ink, intent_.acts ? 2 : 1,
                  intent_.acts ? Qt::SolidLine : Qt::DashLine, radius + 6);
        return;
    }
    if (!intent_.move.arrived) pen.line(pen.at(Path{path.back(), pointerAt_}), pen.palette.accent, 1.2, Qt::DotLine);
    pen.arrow(pen.at(path), pen.palette.reach, 2.5, Qt::SolidLine, radius + 1);
    pen.ring(pen.at(path.back()), radius, QPen(pen.palette.reach, 2));
}

void PlayControls::paintIntentWords(MapPen& pen) const {
    const double clearance = tokenRadius(pen.perInch()) + 18;
    if (!intent_.move.path.empty()) {
        pen.tag(intent_.lines().join('\n'), pen.at(intent_.move.path.back()), clearance,
                intent_.move.arrived ? MapPen::Tag::Strong : MapPen::Tag::Alert);
    } else if (held_ == Held::Figure && !drafting_ && !document_.view().deploying(heldIndex_, pointerAt_)) {
        pen.tag(tr("Correction"), pen.at(pointerAt_), clearance, MapPen::Tag::Strong);
    }
    if (ruler_) paintRuler(pen, ruler_->first, ruler_->second);
}

void PlayControls::paintLive(MapPen& pen) {
    if (shown_.count() != document_.view().state().count()) return;
    const PlayerView& game = document_.view();
    const MapChoices now = choices();
    const FigureId actor = now.figure() != nobody ? now.figure() : game.actor();
    std::vector<Token> tokens = tokens_;
    spreadTokens(tokens, pen.perInch());
    paintGhosts(pen, game.setup(), shown_);
    paintIntent(pen);
    for (Token& token : tokens) {
        token.turn = token.id == actor && !drafting_ && game.question();
        token.selected = token.id == document_.selected() && !token.turn;
        if (token.id == heldIndex_ && (held_ == Held::Move || held_ == Held::Figure)) {
            pen.ring(pen.at(token.figure.at), tokenRadius(pen.perInch()), roundPen(pen.palette.ink, 1.2, Qt::DotLine));
            token.figure.at = held_ == Held::Move ? intent_.move.path.back() : pointerAt_;
        } else if (now.picks(token.id)) {
            pen.ring(pen.at(token.figure.at), tokenRadius(pen.perInch()) + 6, QPen(pen.palette.reach, 2));
        } else if (now.onFigure(token.id) != nullptr) {
            paintTargetMark(pen, token.figure.at,
                            token.id == intent_.target || std::ranges::count(marked_, token.id) > 0);
        }
    }
    if (held_ == Held::Horse) paintHorse(pen, pointerAt_);
    paintMarkers(pen, game.setup(), shown_.markers);
    paintTokens(pen, tokens, aids_.names);
    if (aids_.names) paintGhostNames(pen, game.setup(), shown_);
    if (aids_.names) paintGroundNames(pen, *game.setup().scenario);
    paintRangeNames(pen, shown_[viewer()].at, shownRanges(), game.setup().tableSize);
    paintIntentWords(pen);
}

}  // namespace lonestar
