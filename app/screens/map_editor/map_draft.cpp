#include "app/screens/map_editor/map_draft.h"

#include "app/drawing/map/piece_shapes.h"
#include "app/drawing/map/setup_warnings.h"
#include "app/screens/map_editor/map_edits.h"
#include "app/words/errors.h"
#include "core/rules/deployment.h"

namespace lonestar {

bool MapPart::existsIn(const Scenario& scenario) const {
    const auto within = [](int position, const auto& list) { return position >= 0 && position < std::ssize(list); };
    switch (kind) {
    case Kind::Piece: return within(index, scenario.terrain);
    case Kind::Door: return within(index, scenario.terrain) && within(item, scenario.terrain[index].doors);
    case Kind::Window: return within(index, scenario.terrain) && within(item, scenario.terrain[index].windows);
    case Kind::Figure:
    case Kind::Horse:
        return within(index, scenario.sides) && within(item, scenario.sides[index].figures) &&
               (kind == Kind::Figure || hasLooseHorse(scenario.sides[index].figures[item]));
    case Kind::Place: return within(index, scenario.places);
    case Kind::Plan: return within(index, scenario.plans);
    case Kind::Nothing: break;
    }
    return false;
}

const MapDraft::Layout& MapDraft::layout() const {
    if (layout_) return *layout_;
    Scenario placed = scenario_;
    placed.table.picture.reset();
    QStringList sealed;
    for (const SetOutFigure& each : setOut(scenario_)) {
        FigureEntry& figure = placed.sides[each.side].figures[each.entry];
        figure.at = each.at;
        if (each.sealedIn) sealed << QString::fromStdString(figure.name);
    }
    return layout_.emplace(Layout{std::move(placed), sealedInWarning(sealed)});
}

void MapDraft::setScenario(const Scenario& scenario) {
    layout_.reset();
    scenario_ = scenario;
    if (!selected_.existsIn(scenario_)) selected_ = {};
    Q_EMIT changed();
}

bool MapDraft::edit(const QString& label, const std::function<void(Scenario&)>& change) {
    Scenario scenario = scenario_;
    try {
        change(scenario);
        if (scenario.terrain.size() > maxTerrainPieces) {
            throw refusal(tr("A table holds at most %1 terrain pieces.").arg(maxTerrainPieces));
        }
    } catch (const InputError& error) {
        Q_EMIT refused(worded(error));
        return false;
    }
    if (scenario != scenario_) {
        setScenario(scenario);
        Q_EMIT edited(scenario, label);
    }
    return true;
}

void MapDraft::select(MapPart part) {
    if (std::exchange(selected_, part) != part) Q_EMIT changed();
}

void MapDraft::removeSelected() {
    const MapPart part = selected_;
    if (part.kind == MapPart::Kind::Nothing) return;
    const QString label = part.kind == MapPart::Kind::Figure ? tr("Put back %1") : tr("Delete %1");
    if (edit(label.arg(MapEdits::nameOf(scenario_, part)), [&](Scenario& edited) { MapEdits::remove(edited, part); })) {
        select({});
    }
}

void MapDraft::duplicateSelected() {
    if (selected_.kind != MapPart::Kind::Piece) return;
    const TerrainPiece copy = transformed(scenario_.terrain[selected_.index], QTransform::fromTranslate(1, 1));
    if (edit(tr("Duplicate %1").arg(MapEdits::nameOf(scenario_, selected_)),
             [&](Scenario& edited) { edited.terrain.push_back(copy); })) {
        select({MapPart::Kind::Piece, static_cast<int>(scenario_.terrain.size()) - 1});
    }
}

void MapDraft::turnSelected(double degrees) {
    if (selected_.kind != MapPart::Kind::Piece) return;
    edit(tr("Turn %1").arg(MapEdits::nameOf(scenario_, selected_)),
         [&](Scenario& edited) { edited.terrain[selected_.index] = turned(edited.terrain[selected_.index], degrees); });
}

void MapDraft::swapOpening(MapPart part) {
    const std::optional<TerrainKind> kind = MapEdits::openingKind(scenario_, part);
    if (!kind) return;
    const QString label = kind == TerrainKind::Door ? tr("Make a door a window") : tr("Make a window a door");
    const bool follow = part == selected_;
    if (edit(label, [&](Scenario& edited) { part = MapEdits::swapOpening(edited, part); }) && follow) select(part);
}

}  // namespace lonestar
