#include "app/screens/print/print_dialog.h"

#include <QCheckBox>
#include <QRadioButton>
#include <QSettings>

#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "core/model/keyword.h"

namespace lonestar {

PrintDialog::PrintDialog(SetupPtr setup, std::optional<State> state, QWidget* parent)
    : PreviewDialog(tr("Print"), parent), setup_(std::move(setup)), state_(std::move(state)) {
    addPartChoices();
    addFillingChoices();
    auto* print = new PrimaryButton(tr("&Print…"));
    addTo(buttons(), {print, pushButton(tr("&Save as PDF…"), this, [this] { savePdf(booklet().title); })});
    print->setDefault(true);
    connect(print, &QPushButton::clicked, this, &PrintDialog::sendToPrinter);
    connect(this, &PreviewDialog::paperChanged, this, &PrintDialog::refresh);
    refresh();
}

void PrintDialog::addPartChoices() {
    choices()->addWidget(captionLabel(tr("Pages")));
    for (const PrintPart part : partsFor(*setup_)) {
        const QString setting = "print/" + QString::fromStdString(keywordOf(part));
        auto* box = new QCheckBox(nameOf(part));
        box->setChecked(QSettings().value(setting, true).toBool());
        if (box->isChecked()) options_.parts.insert(part);
        connect(box, &QCheckBox::toggled, this, [this, part, setting](bool on) {
            QSettings().setValue(setting, on);
            options_.parts.erase(part);
            if (on) options_.parts.insert(part);
            refresh();
        });
        choices()->addWidget(box);
    }
}

void PrintDialog::addFillingChoices() {
    addTo(choices(), {spacer(6), captionLabel(tr("Sheets and cards"))});
    options_.filling = state_ ? Filling::Current : Filling::Fresh;
    for (const auto& [filling, text] : {std::pair{Filling::Current, tr("As they stand now")},
                                        {Filling::Fresh, tr("Fresh, for a new game")},
                                        {Filling::Blank, tr("Blank, to fill in")}}) {
        if (filling == Filling::Current && !state_) continue;
        auto* button = new QRadioButton(text);
        button->setChecked(filling == options_.filling);
        connect(button, &QRadioButton::toggled, this, [this, chosen = filling](bool on) {
            if (!on) return;
            options_.filling = chosen;
            refresh();
        });
        choices()->addWidget(button);
    }
}

void PrintDialog::refresh() {
    options_.paper = paper();
    setBooklet(makeBooklet(setup_, state_, options_));
}

}  // namespace lonestar
