#include <QFormLayout>
#include <algorithm>

#include "app/drawing/map/map_import.h"
#include "app/drawing/map/piece_shapes.h"
#include "app/drawing/map/setup_warnings.h"
#include "app/screens/map_editor/map_edits.h"
#include "app/screens/map_editor/map_inspector.h"
#include "app/screens/map_editor/terrain_words.h"
#include "app/widgets/form_parts.h"
#include "app/widgets/label.h"
#include "core/model/keyword.h"
#include "core/roster/lineup.h"

// The inspector's page for each kind of thing.
namespace lonestar {

void MapInspector::showTable() {
    constexpr double nightInches = 12;
    const TableEntry& table = draft_.scenario().table;
    addHeading(tr("Table"));
    addInches(tr("Width"), table.size.x, 1, maxTableInches, [](Scenario& scenario, double inches) {
        resizeTable(scenario, {inches, scenario.table.size.y});
    });
    addInches(tr("Depth"), table.size.y, 1, maxTableInches, [](Scenario& scenario, double inches) {
        resizeTable(scenario, {scenario.table.size.x, inches});
    });
    addFlag(tr("Night or fog"), table.visibility.has_value(), [=](Scenario& scenario, bool on) {
        scenario.table.visibility = on ? std::optional(nightInches) : std::nullopt;
    });
    if (table.visibility) {
        addInches(tr("Visibility"), *table.visibility, 1, maxTableInches,
                  [](Scenario& scenario, double inches) { scenario.table.visibility = inches; });
    }
    showPicture();
    addHeading(tr("Universal VTT map"));
    addSetting(tr("One square"), inchesPerSquare_);
    addButtons({{tr("Import a map…"), [this] { Q_EMIT importWanted(); }}});
    showEdgesAndRoutes();
}

void MapInspector::showPicture() {
    addHeading(tr("Picture"));
    const auto choose = [this] { Q_EMIT pictureWanted(); };
    if (!draft_.scenario().table.picture) return addButtons({{tr("Add a photo of your table…"), choose}});
    if (const QString notice = pictureNotice(draft_.scenario()); !notice.isEmpty()) form_->addRow(noteLabel(notice));
    const auto fitTable = [](Scenario& scenario) {
        Backdrop& picture = *scenario.table.picture;
        picture.at = {};
        const auto side = [](double inches) { return std::clamp(std::rint(inches * 4) / 4, 1.0, maxTableInches); };
        if (picture.size != Point{}) resizeTable(scenario, {side(picture.size.x), side(picture.size.y)});
    };
    addSetting(tr("Known length"), knownInches_);
    addButtons({{tr("Scale by its two ends"),
                 [this] { Q_EMIT toolWanted({.kind = MapTool::Kind::ScalePicture, .inches = knownInches_}); }},
                {tr("Move"), [this] { Q_EMIT toolWanted({.kind = MapTool::Kind::MovePicture}); }},
                {tr("Fit the table to it"), [=, this] { draft_.edit(tr("Fit the table to the picture"), fitTable); }},
                {tr("Replace…"), choose},
                {tr("Remove"), [this] {
                     draft_.edit(tr("Remove the picture"), [](Scenario& scenario) { scenario.table.picture.reset(); });
                 }}});
}

void MapInspector::showEdgesAndRoutes() {
    const Scenario& now = draft_.scenario();
    if (!now.sides.empty()) addHeading(tr("Entry edges"));
    for (std::size_t side = 0; side < now.sides.size(); ++side) {
        addEdge(QString::fromStdString(now.sides[side].name), tr("Automatic"), now.sides[side].edge,
                [side](Scenario& scenario, std::optional<Edge> edge) { scenario.sides[side].edge = edge; });
    }
    if (now.plans.empty()) return;
    addHeading(tr("Routes"));
    std::vector<Button> routes;
    routes.reserve(now.plans.size());
    for (int plan = 0; plan < std::ssize(now.plans); ++plan) {
        routes.emplace_back(QString::fromStdString(now.plans[plan].name), [this, plan] {
            draft_.select({MapPart::Kind::Plan, plan});
        });
    }
    addButtons(routes);
}

void MapInspector::showPiece(int index) {
    constexpr double turn = 15;
    const TerrainPiece& piece = draft_.scenario().terrain[index];
    addHeading(TerrainWords::name(piece.kind));
    form_->addRow(noteLabel(TerrainWords::effect(piece.kind)));
    addSwapButton();
    addText(tr("Name"), piece.name,
            [index](Scenario& scenario, const std::string& name) { scenario.terrain[index].name = name; });
    Labelled<TerrainKind> kinds;
    for (const TerrainKind kind : TerrainWords::kinds) {
        if (isLine(kind) == isLine(piece.kind)) kinds.emplace_back(kind, TerrainWords::name(kind));
    }
    addChoice(tr("Kind"), kinds, piece.kind, [index](Scenario& scenario, TerrainKind kind) {
        TerrainPiece& changed = scenario.terrain[index];
        changed.kind = kind;
        if (!isLine(changed.kind)) changed = {changed.kind, changed.name, changed.outline};
    });
    const QRectF box = PieceFrame(piece).box;
    const auto addSide = [&](const QString& label, double inches, void (QRectF::*resize)(qreal)) {
        addInches(label, inches, 0.25, maxTableInches, [=](Scenario& scenario, double wanted) {
            QRectF resized = PieceFrame(scenario.terrain[index]).box;
            (resized.*resize)(wanted);
            scenario.terrain[index] = refitted(scenario.terrain[index], resized);
        });
    };
    addSide(isLine(piece.kind) ? tr("Length") : tr("Width"), box.width(), &QRectF::setWidth);
    if (box.height() >= 0.01) addSide(tr("Depth"), box.height(), &QRectF::setHeight);
    if (piece.kind == TerrainKind::Building) {
        addFlag(tr("Stairs to the roof"), piece.roof,
                [index](Scenario& scenario, bool on) { scenario.terrain[index].roof = on; });
        addFlag(tr("Riders may enter"), piece.horses,
                [index](Scenario& scenario, bool on) { scenario.terrain[index].horses = on; });
        const auto tool = [this](TerrainKind kind) { Q_EMIT toolWanted({MapTool::Kind::Terrain, kind}); };
        addButtons({{tr("Add doors"), [tool] { tool(TerrainKind::Door); }},
                    {tr("Add windows"), [tool] { tool(TerrainKind::Window); }}});
    }
    addButtons({{tr("Turn left"), [this] { draft_.turnSelected(-turn); }},
                {tr("Turn right"), [this] { draft_.turnSelected(turn); }},
                {tr("Duplicate"), [this] { draft_.duplicateSelected(); }},
                deleteButton(tr("Delete"))});
}

void MapInspector::showFigure(MapPart part) {
    const Scenario& now = draft_.scenario();
    const FigureEntry& figure = now.sides[part.index].figures[part.item];
    const Berth berth{part.index, part.item};
    // What is typed is kept as it is, so that one coordinate can be changed after the other.
    const auto spot = [=, this] {
        return figureAt(draft_.scenario(), berth).at.value_or(MapEdits::spotOf(draft_.placed(), part));
    };
    const Point at = spot();
    addHeading(QString::fromStdString(figure.name));
    addInches(tr("From west"), at.x, 0, now.table.size.x, [=](Scenario& scenario, double inches) {
        figureAt(scenario, berth).at = {inches, spot().y};
    });
    addInches(tr("From north"), at.y, 0, now.table.size.y, [=](Scenario& scenario, double inches) {
        figureAt(scenario, berth).at = {spot().x, inches};
    });
    if (!now.plans.empty()) {
        addChoice(tr("Route"), planChoices(now, tr("The side’s")), planSpelt(now, figure.plan),
                  [=](Scenario& scenario, const std::string& plan) { figureAt(scenario, berth).plan = plan; });
    }
    if (!figure.mounted) {
        addFlag(tr("A horse stands by"), hasLooseHorse(figure), [=](Scenario& scenario, bool on) {
            figureAt(scenario, berth).horse = on;
            const Point beside = spot() + Point{0, 1};
            figureAt(scenario, berth).horseAt =
                on ? std::optional(clampedToTable(beside, scenario.table.size)) : std::nullopt;
        });
    }
    addButtons({deleteButton(tr("Put back at the edge"))});
}

void MapInspector::showPlace(int index) {
    const MapPart part{MapPart::Kind::Place, index};
    const PlaceEntry& place = draft_.scenario().places[index];
    addHeading(tr("Place"));
    addText(tr("Name"), place.name,
            [part](Scenario& scenario, const std::string& name) { MapEdits::rename(scenario, part, name); });
    addEdge(tr("It is"), tr("A spot"), place.edge, [part](Scenario& scenario, std::optional<Edge> edge) {
        scenario.places[part.index].at = edge ? std::nullopt : std::optional(MapEdits::spotOf(scenario, part));
        scenario.places[part.index].edge = edge;
    });
    addInches(tr("Radius"), place.radius, 0, maxTableInches,
              [index](Scenario& scenario, double inches) { scenario.places[index].radius = inches; });
    addButtons({deleteButton(tr("Delete"))});
}

void MapInspector::showPlan(int index) {
    const Scenario& now = draft_.scenario();
    const PlanEntry& plan = now.plans[index];
    QStringList stops;
    for (const std::string& stop : plan.route) stops << QString::fromStdString(stop);
    addHeading(tr("Planned route"));
    form_->addRow(noteLabel(stops.join(" → ")));
    addText(tr("Name"), plan.name, [index](Scenario& scenario, const std::string& name) {
        MapEdits::rename(scenario, {MapPart::Kind::Plan, index}, name);
    });
    const Labelled<Pace> paces{{Pace::Full, tr("Full")}, {Pace::TwoThirds, tr("Two thirds")}, {Pace::Half, tr("Half")}};
    addChoice(tr("Speed"), paces, plan.pace,
              [index](Scenario& scenario, Pace pace) { scenario.plans[index].pace = pace; });
    for (const auto& [label, member] : {std::pair{tr("Even with an enemy in sight"), &PlanEntry::always},
                                        {tr("Escape at its end"), &PlanEntry::escape},
                                        {tr("Mount first"), &PlanEntry::mount},
                                        {tr("Dismount at its end"), &PlanEntry::dismount},
                                        {tr("Search the table from its end"), &PlanEntry::search}}) {
        addFlag(label, plan.*member,
                [index, flag = member](Scenario& scenario, bool on) { scenario.plans[index].*flag = on; });
    }
    addHeading(tr("Followed by"));
    for (std::size_t side = 0; side < now.sides.size(); ++side) {
        addFlag(QString::fromStdString(now.sides[side].name), fold(now.sides[side].plan) == fold(plan.name),
                [=](Scenario& scenario, bool on) { scenario.sides[side].plan = on ? scenario.plans[index].name : ""; });
    }
    addButtons({deleteButton(tr("Delete"))});
}

}  // namespace lonestar
