#include "app/screens/print/report_dialog.h"

#include <QVBoxLayout>

#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/words/errors.h"
#include "core/view/player_view.h"

namespace lonestar {

ReportDialog::ReportDialog(const PlayerView& game, QWidget* parent) : PreviewDialog(tr("Battle report"), parent) {
    choices()->addWidget(
        noteLabel(tr("The game round by round, as the newspaper tells it. Each kind of file holds the "
                     "whole story and its map.")));
    const QString name = tr("%1 report").arg(QString::fromStdString(game.setup().title));
    const auto addButton = [this](QPushButton* button, const std::function<void()>& action) {
        buttons()->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    addButton(new PrimaryButton(tr("Save as &web page…")), [this, name] {
        saveAs(name, "html", tr("Web page"), [this] { return htmlOf(report_); });
    })->setDefault(true);
    addButton(new QPushButton(tr("&Save as PDF…")), [this, name] { savePdf(name); });
    addButton(new QPushButton(tr("Save as &Markdown…")),
              [this, name] { saveAs(name, "md", tr("Markdown"), [this] { return markdownOf(report_); }); });
    addButton(new QPushButton(tr("&Print…")), [this] { sendToPrinter(); });
    try {
        report_ = makeReport(game);
    } catch (const InputError& error) {
        // The report is the first to read the oldest steps of a save.
        setBooklet({});
        showError(worded(error));
        return;
    }
    const auto refresh = [this] { setBooklet(newspaperOf(report_, paper())); };
    connect(this, &PreviewDialog::paperChanged, this, refresh);
    refresh();
}

}  // namespace lonestar
