#include "app/screens/map_editor/map_inspector.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

#include "app/screens/map_editor/map_edits.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/distance_spin_box.h"
#include "app/widgets/flow_layout.h"
#include "app/widgets/label.h"
#include "app/widgets/steady.h"

// The inspector's fields. Its pages are in map_inspector_pages.cpp.
namespace lonestar {

MapInspector::MapInspector(MapDraft& draft, QWidget* parent) : QWidget(parent), draft_(draft) {
    columnIn(this);
    connect(&draft, &MapDraft::changed, this, [this] {
        if (!typed_) rebuild();
    });
    connect(&draft, &MapDraft::refused, this, &MapInspector::rebuild);
    rebuild();
}

void MapInspector::rebuild() {
    QWidget* old = std::exchange(page_, new QWidget);
    form_ = new QFormLayout(page_);
    form_->setContentsMargins(0, 0, 4, 0);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const MapPart part = draft_.selected();
    switch (part.kind) {
    case MapPart::Kind::Nothing: showTable(); break;
    case MapPart::Kind::Piece: showPiece(part.index); break;
    case MapPart::Kind::Figure: showFigure(part); break;
    case MapPart::Kind::Place: showPlace(part.index); break;
    case MapPart::Kind::Plan: showPlan(part.index); break;
    default:
        addHeading(MapEdits::nameOf(draft_.scenario(), part));
        form_->addRow(noteLabel(tr("Drag it to move it.")));
        addSwapButton();
        addButtons({deleteButton(tr("Delete"))});
    }
    if (part != MapPart{}) addButtons({{tr("‹ Table and picture"), [this] { draft_.select({}); }}});
    layout()->addWidget(page_);
    page_->show();
    if (old == nullptr) return;
    const QList<QWidget*> fields = old->findChildren<QWidget*>();
    // A field that loses the focus as it goes must not change whatever is now in its place.
    for (QWidget* field : fields) field->disconnect(this);
    if (const QWidget* focused = QApplication::focusWidget();
        old->isAncestorOf(focused) && !focused->objectName().isEmpty()) {
        if (auto* successor = page_->findChild<QWidget*>(focused->objectName())) successor->setFocus();
    }
    for (QWidget* field : fields) field->setObjectName({});
    old->hide();
    old->deleteLater();
}

void MapInspector::change(const QString& field, const std::function<void(Scenario&)>& change) {
    draft_.edit(tr("Change “%1”").arg(field), change);
}

void MapInspector::changeTyped(const QString& field, const std::function<void(Scenario&)>& typed) {
    const QScopedValueRollback keepPage(typed_, true);
    change(field, typed);
}

void MapInspector::addHeading(const QString& text) {
    Label* heading = captionLabel(text)->elided();
    if (form_->rowCount() > 0) heading->setContentsMargins(0, 10, 0, 0);
    form_->addRow(heading);
}

void MapInspector::addField(const QString& label, QWidget* field) {
    field->setObjectName(label);
    field->setAccessibleName(label);
    field->setMinimumWidth(theme::scaled(110));
    auto* name = new Label(label);
    name->setMaximumWidth(theme::scaled(105));
    form_->addRow(name->elided(), field);
}

void MapInspector::addText(const QString& label, const std::string& text, const Setter<const std::string&>& set) {
    auto* field = new QLineEdit(QString::fromStdString(text));
    field->setMaxLength(80);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        changeTyped(label, [&](Scenario& scenario) { set(scenario, field->text().simplified().toStdString()); });
    });
    addField(label, field);
}

void MapInspector::addInches(const QString& label, double inches, double least, double most,
                             const Setter<double>& set) {
    auto* field = new Steady<DistanceSpinBox>({});
    field->setInchRange(least, most);
    field->setInches(inches);
    field->setKeyboardTracking(false);
    connect(field, &DistanceSpinBox::inchesChanged, this,
            [=, this](double value) { changeTyped(label, [&](Scenario& scenario) { set(scenario, value); }); });
    addField(label, field);
}

void MapInspector::addSetting(const QString& label, double& inches) {
    auto* field = new Steady<DistanceSpinBox>({});
    field->setInchRange(0.1, maxTableInches);
    field->setInches(inches);
    connect(field, &DistanceSpinBox::inchesChanged, this, [&inches](double value) { inches = value; });
    addField(label, field);
}

void MapInspector::addFlag(const QString& label, bool on, const Setter<bool>& set) {
    auto* field = new QCheckBox(withoutMnemonic(label));
    field->setObjectName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setChecked(on);
    connect(field, &QCheckBox::toggled, this,
            [=, this](bool value) { change(label, [&](Scenario& scenario) { set(scenario, value); }); });
    form_->addRow(field);
}

void MapInspector::addList(const QString& label, const QStringList& items, int current, const Setter<int>& set) {
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(items);
    field->setCurrentIndex(current);
    connect(field, &QComboBox::currentIndexChanged, this,
            [=, this](int value) { change(label, [&](Scenario& scenario) { set(scenario, value); }); });
    addField(label, field);
}

void MapInspector::addEdge(const QString& label, const QString& noEdge, std::optional<Edge> edge,
                           const Setter<std::optional<Edge>>& set) {
    const Labelled<std::optional<Edge>> items{{std::nullopt, noEdge},
                                              {Edge::North, tr("North edge")},
                                              {Edge::East, tr("East edge")},
                                              {Edge::South, tr("South edge")},
                                              {Edge::West, tr("West edge")}};
    addChoice(label, items, edge, set);
}

void MapInspector::addButtons(const std::vector<Button>& buttons) {
    auto* row = new QWidget;
    auto* flow = new FlowLayout(row);
    flow->setContentsMargins({});
    for (const auto& [text, action] : buttons) {
        auto* chip = new ChipButton(withoutMnemonic(text));
        chip->setObjectName(text);
        chip->setMaximumWidth(theme::scaled(220));
        connect(chip, &Chip::clicked, this, action);
        flow->addWidget(chip);
    }
    form_->addRow(row);
}

void MapInspector::addSwapButton() {
    if (const std::optional<TerrainKind> kind = MapEdits::openingKind(draft_.scenario(), draft_.selected())) {
        addButtons({{kind == TerrainKind::Door ? tr("Make it a window") : tr("Make it a door"),
                     [this] { draft_.swapOpening(draft_.selected()); }}});
    }
}

MapInspector::Button MapInspector::deleteButton(const QString& text) {
    return {text, [this] { draft_.removeSelected(); }};
}

}  // namespace lonestar
