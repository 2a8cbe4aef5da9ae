#include "app/screens/print/report_dialog.h"

#include "app/widgets/boxes.h"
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
    auto* page = new PrimaryButton(tr("Save as &web page…"));
    connect(page, &QPushButton::clicked, this,
            [this, name] { saveAs(name, "html", tr("Web page"), [this] { return htmlOf(report_); }); });
    const auto saveMarkdown = [this, name] {
        saveAs(name, "md", tr("Markdown"), [this] { return markdownOf(report_); });
    };
    addTo(buttons(), {page, pushButton(tr("&Save as PDF…"), this, [this, name] { savePdf(name); }),
                      pushButton(tr("Save as &Markdown…"), this, saveMarkdown),
                      pushButton(tr("&Print…"), this, &ReportDialog::sendToPrinter)});
    page->setDefault(true);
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
