#include "app/drawing/map/play_overlays.h"

#include <QPainterPath>
#include <algorithm>

#include "app/drawing/map/tokens.h"
#include "app/files/preferences.h"
#include "core/table/events.h"

namespace lonestar {

void paintReach(MapPen& pen, const std::vector<Path>& fans) {
    QPainter& painter = pen.painter;
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(pen.palette.reach, 0));
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const Path& fan : fans) {
        all.addPolygon(pen.at(fan));
        all.closeSubpath();
    }
    // The fill wipes out the lines where one fan runs through another, and leaves the rim of them all.
    for (const QPointF shift : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        painter.drawPath(all.translated(shift));
    }
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillPath(all, faded(pen.palette.reach.lighter(130), 0.24));
    painter.restore();
}

void paintUnseen(MapPen& pen, Point tableSize, const Path& seen) {
    QPainterPath unseen;
    unseen.addRect(pen.inches().mapRect(tableRect(tableSize)));
    unseen.addPolygon(pen.at(seen));
    pen.painter.fillPath(unseen, pen.palette.look == MapLook::Dark ? faded(Qt::black, 0.36) : faded(0x4A2612, 0.17));
}

std::vector<double> rangesOf(const Setup& setup, const State& state, FigureId figure, int slot) {
    if (state[figure].unarmed) return {};
    if (slot != none) return setup.weaponKind(figure, slot).ranges;
    std::vector<double> best;
    std::pair bestRank{false, 0.0};
    for (slot = 0; slot < std::ssize(setup[figure].weapons); ++slot) {
        const WeaponKind& kind = setup.weaponKind(figure, slot);
        if (kind.ranges.empty()) continue;
        const std::pair rank{kind.load == 0 || state[figure].ammo.at(slot).loaded > 0, kind.ranges.back()};
        if (rank <= bestRank) continue;
        bestRank = rank;
        best = kind.ranges;
    }
    return best;
}

void paintRangeRings(MapPen& pen, Point centre, const std::vector<double>& ranges) {
    QPen dashes(faded(pen.palette.ink, 0.55), 1);
    dashes.setDashPattern({6, 5});
    for (const double range : ranges) pen.ring(pen.at(centre), range * pen.perInch(), dashes);
}

void paintRangeNames(MapPen& pen, Point centre, const std::vector<double>& ranges, Point tableSize) {
    const Point farCorner{centre.x < tableSize.x / 2 ? tableSize.x : 0, centre.y < tableSize.y / 2 ? tableSize.y : 0};
    for (const double range : ranges) {
        if (range > distance(centre, farCorner)) continue;
        pen.tag(playersUnits().distance(range), pen.at(centre + direction(centre, farCorner) * range), 0,
                MapPen::Tag::Quiet);
    }
}

void paintTargetMark(MapPen& pen, Point at, bool strong) {
    const double radius = tokenRadius(pen.perInch()) + 5;
    const QPointF centre = pen.at(at);
    pen.ring(centre, radius, QPen(pen.palette.accent, strong ? 2.4 : 1.2));
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        pen.painter.drawLine(centre + arm * (radius - 3), centre + arm * (radius + 4));
    }
}

void paintRuler(MapPen& pen, Point from, Point to) {
    const double length = distance(from, to);
    const Point along = direction(from, to);
    const QPointF across(-along.y, along.x);
    pen.line(pen.at(Path{from, to}), pen.palette.ink, 1.6);
    const double tick = playersUnits().toInches(1) * (pen.perInch() * playersUnits().toInches(1) < 6 ? 5 : 1);
    for (int index = 0; index * tick < length; ++index) {
        const QPointF at = pen.at(from + along * (index * tick));
        pen.painter.drawLine(at, at + across * (index == 0 ? 8 : 4));
    }
    pen.painter.drawLine(pen.at(to), pen.at(to) + across * 8);
    pen.tag(playersUnits().distance(length), pen.at(to), 12, MapPen::Tag::Strong);
}

std::vector<Event> eventsToTrace(const PlayerView& game) {
    constexpr int mostSteps = 8;
    const std::vector<StepPtr> steps = game.recentSteps(mostSteps);
    const auto shows = [](const Event& event) { return event.kind == Moved::kind || event.kind == ShotFired::kind; };
    std::vector<Event> events;
    for (std::size_t index = steps.size(); index-- > 0 && steps[index]->after.onMap;) {
        const Step& step = *steps[index];
        const bool players = step.actor != nobody && step.after[step.actor].control == Control::Human;
        if (players && std::ranges::any_of(events, shows)) break;
        events.insert(events.begin(), step.events.begin(), step.events.end());
        if (players && std::ranges::any_of(events, shows)) break;
    }
    return events;
}

}  // namespace lonestar
