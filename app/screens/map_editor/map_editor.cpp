#include "app/screens/map_editor/map_editor.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopeGuard>
#include <QShortcut>

#include "app/drawing/map/map_import.h"
#include "app/drawing/theme/theme.h"
#include "app/files/preferences.h"
#include "app/screens/map_editor/edit_controls.h"
#include "app/screens/map_editor/tool_list.h"
#include "app/widgets/boxes.h"
#include "app/widgets/label.h"
#include "app/widgets/map/map_canvas.h"
#include "app/widgets/map/map_panel.h"
#include "app/widgets/panel.h"
#include "core/storage/vtt_import.h"

namespace lonestar {
namespace {

void addEditorKeys(MapCanvas* canvas, MapDraft* draft, EditControls* controls) {
    const auto bind = [canvas](const QKeySequence& key, auto action) {
        new QShortcut(key, canvas, canvas, action, Qt::WidgetShortcut);
    };
    for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Backspace}) bind(key, [draft] { draft->removeSelected(); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) bind(key, [controls] { controls->finish(); });
    bind(Qt::CTRL | Qt::Key_D, [draft] { draft->duplicateSelected(); });
    bind(Qt::Key_R, [draft] { draft->turnSelected(15); });
    bind(Qt::SHIFT | Qt::Key_R, [draft] { draft->turnSelected(-15); });
}

}  // namespace

MapEditor::MapEditor(QWidget* parent) : QWidget(parent) {
    auto* canvas = new MapCanvas;
    auto* controls = new EditControls(*draft_, *canvas, this);
    canvas->setControls(controls);
    addEditorKeys(canvas, draft_, controls);
    auto* table = new MapPanel(*canvas);
    table->column()->insertWidget(0, banner_);

    auto* tools = new Panel;
    tools->column()->setContentsMargins(6, 8, 6, 8);
    tools->column()->addWidget(new MapToolList(*controls));
    auto* details = new Panel;
    details->column()->addWidget(scrolling(inspector_), 1);
    // Beside the table and not over it, which would make it jump while a building is still waiting for its door.
    Label* warning = (new Label({}, theme::Font::Small, &theme::Colours::accent))->wrapped();
    warning->setObjectName("warning");
    warning->hide();
    details->column()->addWidget(warning);
    connect(draft_, &MapDraft::changed, warning, [this, warning] {
        warning->setText(draft_->warning());
        warning->setVisible(!draft_->warning().isEmpty());
    });
    followPreferences(this, [details] { details->setFixedWidth(theme::scaled(286)); });
    rowIn(this, {tools, {table, 1}, details}, theme::gap);

    const auto showHint = [table, controls] { table->setHint(controls->hint()); };
    showHint();
    connect(controls, &EditControls::toolChanged, this, showHint);
    connect(draft_, &MapDraft::changed, this, showHint);
    connect(draft_, &MapDraft::edited, banner_, &Banner::hide);
    connect(draft_, &MapDraft::edited, this, &MapEditor::edited);
    connect(draft_, &MapDraft::refused, banner_, &Banner::showError);
    connect(inspector_, &MapInspector::toolWanted, this, [canvas, controls](const MapTool& tool) {
        controls->setTool(tool);
        canvas->setFocus();
    });
    connect(inspector_, &MapInspector::importWanted, this, [this] {
        chooseFile(tr("Import a map"), tr("Universal VTT maps (*.dd2vtt *.uvtt *.df2vtt)"), &MapEditor::importMapFile);
    });
    connect(inspector_, &MapInspector::pictureWanted, this, [this] {
        chooseFile(tr("Choose a picture"),
                   tr("Pictures (*.jpg *.jpeg *.png *.webp *.bmp *.heic *.JPG *.JPEG *.PNG *.HEIC)"),
                   &MapEditor::importPictureFile);
    });
}

void MapEditor::setScenario(const Scenario& scenario) {
    if (scenario != draft_->scenario()) draft_->setScenario(scenario);
}

void MapEditor::chooseFile(const QString& title, const QString& filter, void (MapEditor::*use)(const QString&)) {
    const QString path = QFileDialog::getOpenFileName(this, title, {}, filter + ";;" + tr("All files (*)"));
    if (path.isEmpty()) return;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(&QApplication::restoreOverrideCursor);
    (this->*use)(path);
}

void MapEditor::importMapFile(const QString& path) {
    draft_->select({});
    const bool hadTerrain = !draft_->scenario().terrain.empty();
    QString report;
    draft_->edit(tr("Import a map"), [&](Scenario& scenario) {
        try {
            report = importMap(scenario, path, inspector_->inchesPerSquare());
        } catch (const PlainPictureError&) {
            banner_->showHint(tr("%1 is a plain picture, with no walls or scale.").arg(QFileInfo(path).fileName()));
            banner_->addButton(tr("Use it as the background"), [this, path] { importPictureFile(path); });
        }
    });
    if (report.isEmpty()) return;
    QStringList sentences{report, tr("With the Door or Window tool, a click on one swaps it."),
                          tr("For another scale, change “One square” and import it again.")};
    if (hadTerrain) sentences.prepend(tr("The map has replaced your terrain; Undo brings that back."));
    banner_->showHint(sentences.join(' '));
}

void MapEditor::importPictureFile(const QString& path) {
    draft_->select({});
    if (draft_->edit(tr("Add a picture"), [&](Scenario& scenario) { importBackdrop(scenario, path); })) {
        banner_->showHint(
            tr("To scale it, type a length that you know in the picture and choose “Scale by its two ends”."));
    }
}

}  // namespace lonestar
