#include "app/screens/rule_editor/entry_editor.h"

#include <QPushButton>
#include <QScrollBar>
#include <QSignalBlocker>

#include "app/drawing/theme/art.h"
#include "app/files/preferences.h"
#include "app/screens/rule_editor/entry_form.h"
#include "app/widgets/boxes.h"
#include "app/widgets/panel.h"
#include "app/words/errors.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

constexpr int shelfRole = Qt::UserRole;
constexpr int indexRole = Qt::UserRole + 1;

bool leadsTo(const KeyPath& path, const EntryShelf& shelf, int index) {
    return !path.parts().empty() && path.parts().front() == KeyPath::Part{shelf.key, index};
}

/// "Effect 2: …" for a fault at `rule[0].then[1].who`.
QString wordedWithClause(const InputError& error) {
    if (const int clause = error.path().indexIn("if"); clause != none)
        return EntryEditor::tr("Condition %1: %2").arg(clause + 1).arg(worded(error));
    const int clause = error.path().indexIn("then");
    return clause == none ? worded(error) : EntryEditor::tr("Effect %1: %2").arg(clause + 1).arg(worded(error));
}

}  // namespace

EntryEditor::EntryEditor(std::vector<EntryShelf> shelves, QString emptyText, QWidget* parent)
    : QWidget(parent), shelves_(std::move(shelves)), emptyText_(std::move(emptyText)) {
    auto* row = rowIn(this, {makeListPanel()}, theme::gap);

    auto* panel = new Panel;
    auto* contents = new QWidget;
    columnIn(contents, {summary_, formColumn_, slack()})->setContentsMargins(0, 0, 6, 0);
    formArea_ = scrolling(contents);
    addTo(panel->column(), {banner_, {formArea_, 1}});
    row->addWidget(panel, 1);

    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item == nullptr || !item->flags().testFlag(Qt::ItemIsSelectable)) return;
        shelf_ = item->data(shelfRole).toInt();
        index_ = item->data(indexRole).toInt();
        showForm();
        formArea_->verticalScrollBar()->setValue(0);
    });
    connect(&Preferences::instance(), &Preferences::changed, this, &EntryEditor::showList);
}

EntryEditor::~EntryEditor() = default;

QWidget* EntryEditor::makeListPanel() {
    auto* panel = new Panel;
    followPreferences(panel, [panel] { panel->setFixedWidth(theme::scaled(320)); });
    list_->setAccessibleName(tr("Entries"));
    layBare(*list_);
    auto* add = new QPushButton(tr("Add…"));
    add->setMenu(addMenu_);

    auto* buttons = new QHBoxLayout;
    addTo(panel->column(), {add, {list_, 1}, buttons});
    const auto addButton = [&](const QString& text, const QString& label, const std::function<void()>& change) {
        QPushButton* button = entryButtons_.emplace_back(new QPushButton(text));
        button->setMinimumWidth(1);
        button->setToolTip(label);
        button->setAccessibleName(label);
        buttons->addWidget(button, text.size() == 1 ? 1 : 2);
        connect(button, &QPushButton::clicked, this, [this, label, change] { restructure(label.toLower(), change); });
    };
    addButton("↑", tr("Move up"), [this] { shelves_[shelf_].moveDown(scenario_, --index_); });
    addButton("↓", tr("Move down"), [this] { shelves_[shelf_].moveDown(scenario_, index_++); });
    addButton(tr("Copy"), tr("Copy"), [this] { shelves_[shelf_].copy(scenario_, index_++); });
    addButton(tr("Remove"), tr("Remove"), [this] { shelves_[shelf_].remove(scenario_, index_); });
    return panel;
}

void EntryEditor::offer(const QString& text, int shelf, const std::function<void(Scenario&)>& add) {
    addMenu_->addAction(text, this, [this, shelf, add] {
        restructure(tr("add to %1").arg(shelves_[shelf].caption.toLower()), [&] {
            add(scenario_);
            shelf_ = shelf;
            index_ = entryCount() - 1;
        });
    });
}

void EntryEditor::setScenario(const Scenario& scenario) {
    form_.reset();
    scenario_ = scenario;
    announce({});
    showForm();
}

void EntryEditor::showEntryAt(const KeyPath& path) {
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        if (item->flags().testFlag(Qt::ItemIsSelectable) &&
            leadsTo(path, shelves_[item->data(shelfRole).toInt()], item->data(indexRole).toInt())) {
            return list_->setCurrentItem(item);
        }
    }
}

int EntryEditor::entryCount() const { return static_cast<int>(shelves_[shelf_].titles(scenario_).size()); }

void EntryEditor::restructure(const QString& label, const std::function<void()>& change) {
    form_.reset();
    Scenario before = scenario_;
    try {
        change();
    } catch (const InputError& error) {
        scenario_ = std::move(before);
        showForm();
        return banner_->showError(worded(error));
    }
    announce(label);
    showForm();
}

/// Checks the scenario and shows the result; with a label it is the player's edit.
void EntryEditor::announce(const QString& label) {
    faultPath_ = {};
    try {
        setupFor(scenario_);
    } catch (const InputError& error) {
        faultPath_ = error.path();
        fault_ = wordedWithClause(error);
    }
    while (entryCount() == 0 && shelf_ > 0) --shelf_;
    index_ = std::clamp(index_, 0, std::max(entryCount() - 1, 0));
    showList();
    showVerdict();
    if (!label.isEmpty()) Q_EMIT edited(scenario_, label);
}

void EntryEditor::showList() {
    // The items are kept, since a click on one of them may be what committed an edit.
    const QSignalBlocker blocker(list_);
    int row = 0;
    const auto nextItem = [&](const QString& text, bool heading) {
        if (row == list_->count()) list_->addItem(QString());
        QListWidgetItem* item = list_->item(row++);
        item->setText(heading ? text.toUpper() : text);
        item->setToolTip(heading ? QString() : plainToolTip(text));
        item->setFlags(heading ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setFont(theme::font(heading ? theme::Font::Caption : theme::Font::Body));
        item->setForeground(heading ? QBrush(theme::colours().muted) : QBrush());
        item->setSizeHint({0, theme::scaled(heading ? 30 : 25)});
        item->setIcon({});
        return item;
    };
    for (int shelf = 0; shelf < std::ssize(shelves_); ++shelf) {
        const QStringList titles = shelves_[shelf].titles(scenario_);
        if (!titles.isEmpty()) nextItem(shelves_[shelf].caption, true);
        for (int index = 0; index < titles.size(); ++index) {
            QListWidgetItem* item = nextItem(titles[index], false);
            item->setData(shelfRole, shelf);
            item->setData(indexRole, index);
            if (leadsTo(faultPath_, shelves_[shelf], index))
                item->setIcon(art::icon("warning", theme::colours().accent));
            if (shelf == shelf_ && index == index_) list_->setCurrentItem(item);
        }
    }
    while (list_->count() > row) delete list_->takeItem(row);
}

void EntryEditor::showVerdict() {
    const EntryShelf& shelf = shelves_[shelf_];
    const bool any = entryCount() > 0;
    summary_->setText(any && shelf.summary ? shelf.summary(scenario_, index_) : QString());
    summary_->setVisible(!summary_->text().isEmpty());
    if (leadsTo(faultPath_, shelf, index_)) {
        banner_->showError(fault_);
    } else {
        banner_->hide();
    }
    const bool movable = any && shelf.remove;
    const std::array enabled{movable && index_ > 0, movable && index_ + 1 < entryCount(), movable, movable};
    for (std::size_t button = 0; button < enabled.size(); ++button) entryButtons_[button]->setEnabled(enabled[button]);
}

void EntryEditor::showForm(const QString& focus) {
    form_.reset();
    clearLayout(formColumn_);
    showVerdict();
    if (entryCount() == 0) return formColumn_->addWidget((new Label(emptyText_))->wrapped());

    form_ = std::make_unique<EntryForm>(scenario_);
    auto* page = new QWidget;
    auto* column = columnIn(page);
    shelves_[shelf_].fill(*form_, *column, index_);
    formColumn_->addWidget(page);
    page->show();
    const QString label = tr("edit %1").arg(shelves_[shelf_].caption.toLower());
    connect(form_.get(), &EntryForm::changed, this, [this, label] { announce(label); });
    connect(form_.get(), &EntryForm::refused, banner_, &Banner::showError);
    connect(form_.get(), &EntryForm::reshaped, this, [this, label](const QString& control) {
        showForm(control);
        announce(label);
    });
    if (focus.isEmpty()) return;
    const QList<QWidget*> controls = page->findChildren<QWidget*>();
    const auto same = std::ranges::find(controls, focus, &QWidget::accessibleName);
    (same != controls.end() && (*same)->isEnabled() ? *same : list_)->setFocus();
}

}  // namespace lonestar
