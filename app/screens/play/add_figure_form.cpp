#include "app/screens/play/add_figure_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include "app/files/document.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/keys.h"
#include "core/model/scenario.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

template <class Items>
QComboBox* comboOfNames(const Items& items) {
    auto* combo = new QComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& item : items) combo->addItem(QString::fromStdString(item.name));
    return combo;
}

/// Each item's data is its side.
QComboBox* comboOfKnownSides(const PlayerView& game) {
    QComboBox* combo = comboOfNames(game.setup().sides);
    for (SideId side = combo->count() - 1; side >= 0; --side) {
        combo->setItemData(side, side);
        if (isSecretSide(game.setup(), game.state(), side)) combo->removeItem(side);
    }
    return combo;
}

}  // namespace

AddFigureForm::AddFigureForm(Document& document, QWidget* parent)
    : Panel(tr("New figure"), parent),
      document_(document),
      name_(new QLineEdit),
      side_(comboOfKnownSides(document.view())),
      class_(comboOfNames(document.view().setup().catalogue.classes)) {
    const Setup& setup = document.view().setup();
    const FigureId model = std::max(0, document.selected());
    name_->setPlaceholderText(tr("Stranger"));
    side_->setCurrentIndex(std::max(0, side_->findData(document.view().state()[model].side)));
    class_->setCurrentIndex(setup[model].figureClass);
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Side"), side_);
    form->addRow(tr("Class"), class_);
    for (const size_t slot : {0, 1}) {
        QComboBox* weapon = comboOfNames(setup.catalogue.weapons);
        weapon->addItem(tr("None"));
        weapon->setCurrentIndex(slot < setup[model].weapons.size() ? setup[model].weapons[slot].kind
                                                                   : weapon->count() - 1);
        form->addRow(slot == 0 ? tr("Weapon") : tr("Second"), weapon);
        weapons_ << weapon;
    }
    auto* cancel = pushButton(tr("Cancel"), this, &AddFigureForm::finished);
    auto* confirm = new PrimaryButton(tr("Add figure"));
    column()->setContentsMargins(12, 10, 12, 12);
    addTo(column(), {form, rowOf({cancel, {confirm, 1}})});
    setFocusProxy(name_);
    connect(confirm, &QPushButton::clicked, this, &AddFigureForm::add);
}

void AddFigureForm::add() {
    const Catalogue& catalogue = document_.view().setup().catalogue;
    const QString name = name_->text().simplified();
    FigureEntry entry{.name = (name.isEmpty() ? name_->placeholderText() : name).toStdString(),
                      .class_ = catalogue.classes[class_->currentIndex()].id};
    for (const QComboBox* weapon : weapons_) {
        if (weapon->currentIndex() < std::ssize(catalogue.weapons))
            entry.weapons.push_back(weapon->currentText().toStdString());
    }
    const FigureId added = document_.view().state().count();
    if (!document_.apply(AddFigure{side_->currentData().toInt(), entry})) return;
    document_.select(added);
    Q_EMIT finished();
}

void AddFigureForm::keyPressEvent(QKeyEvent* event) {
    // No key goes on to the question while this form has the keyboard.
    if (isEnter(*event)) add();
    if (event->key() == Qt::Key_Escape) Q_EMIT finished();
}

}  // namespace lonestar
