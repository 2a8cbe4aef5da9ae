#include "app/screens/print/preview_dialog.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QScreen>
#include <QSettings>
#include <QShowEvent>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <algorithm>

#include "app/files/whole_file.h"
#include "app/screens/print/printer_pages.h"
#include "app/widgets/boxes.h"
#include "app/widgets/buttons.h"
#include "app/widgets/panel.h"
#include "app/words/errors.h"

namespace lonestar {
namespace {

constexpr const char* paperSetting = "print/paper";
constexpr const char* folderSetting = "print/folder";

}  // namespace

PreviewDialog::PreviewDialog(const QString& title, QWidget* parent) : QDialog(parent) {
    setWindowTitle(title);
    paper_->addItem(tr("A4"), static_cast<int>(Paper::A4));
    paper_->addItem(tr("US Letter"), static_cast<int>(Paper::Letter));
    paper_->setAccessibleName(tr("Paper"));
    const int stored = QSettings().value(paperSetting, static_cast<int>(localPaper())).toInt();
    paper_->setCurrentIndex(std::max(paper_->findData(stored), 0));
    connect(paper_, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(paperSetting, paper_->currentData());
        Q_EMIT paperChanged();
    });
    auto* zoom = new QCheckBox(tr("&Zoom in"));
    connect(zoom, &QCheckBox::toggled, this, [this](bool on) { preview_->setWholePage(!on); });
    auto* close = pushButton(tr("Close"), this, &QDialog::reject);
    close->setAutoDefault(false);

    auto* panel = new Panel;
    panel->column()->setSpacing(5);
    addTo(panel->column(),
          {new Label(title, theme::Font::Title), choices_, spacer(6), captionLabel(tr("Paper")), paper_, slack()});
    auto* side = new QWidget;
    columnIn(side, {{scrolling(panel), 1}, buttons_});
    side->setFixedWidth(theme::scaled(260));

    addTo(foot_, {{pageCount_, 1}, zoom, close});
    auto* pages = columnOf({banner_, {preview_, 1}, foot_});
    auto* row = new QHBoxLayout(this);
    row->setSpacing(theme::gap);
    addTo(row, {side, {pages, 1}});
    resize(QSize(1220, 660).boundedTo(screen()->availableSize() - QSize(20, 70)));
}

void PreviewDialog::showEvent(QShowEvent* event) {
    QList<QWidget*> stops;
    const auto addStops = [&](const QLayout* layout) {
        for (int item = 0; item < layout->count(); ++item) {
            QWidget* widget = layout->itemAt(item)->widget();
            if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus) stops << widget;
        }
    };
    addStops(choices_);
    stops << paper_;
    addStops(buttons_);
    stops << preview_;
    addStops(foot_);
    for (int stop = 1; stop < stops.size(); ++stop) setTabOrder(stops[stop - 1], stops[stop]);
    if (!event->spontaneous()) stops[0]->setFocus();
    QDialog::showEvent(event);
}

Paper PreviewDialog::paper() const { return static_cast<Paper>(paper_->currentData().toInt()); }

void PreviewDialog::setBooklet(Booklet booklet) {
    const std::size_t count = booklet.pages.size();
    pageCount_->setText(count == 1 ? tr("1 page") : tr("%1 pages").arg(count));
    for (int item = 0; item < buttons_->count(); ++item) buttons_->itemAt(item)->widget()->setEnabled(count > 0);
    preview_->setBooklet(std::move(booklet));
}

void PreviewDialog::saveAs(const QString& name, const QString& suffix, const QString& kind,
                           const std::function<QByteArray()>& bytes) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QFileDialog dialog(this, tr("Save"), QSettings().value(folderSetting, documents).toString(),
                       QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(safeFileName(name) + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted) return;
    QString path;
    try {
        path = chosenForWriting(dialog.selectedFiles().constFirst(), suffix);
        writeWholeFile(path, bytes());
    } catch (const InputError& error) {
        return showError(worded(error));
    }
    QSettings().setValue(folderSetting, QFileInfo(path).absolutePath());
    showSaved(path);
}

void PreviewDialog::showSaved(const QString& path) {
    banner_->showHint(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    banner_->addButton(tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
}

void PreviewDialog::savePdf(const QString& name) {
    saveAs(name, "pdf", tr("PDF"), [this] { return pdfOf(booklet()); });
}

void PreviewDialog::sendToPrinter() {
    const int count = static_cast<int>(booklet().pages.size());
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(booklet().title);
    printer.setPageSize(pageSizeOf(paper()));
    offerPages(printer, count);
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, count);
    if (dialog.exec() == QDialog::Accepted) return printOn(printer);
    // Windows then shows no dialog at all.
    if (QPrinterInfo::availablePrinterNames().isEmpty())
        banner_->showHint(tr("No printer is set up. Save the pages as a PDF to print them elsewhere."));
}

void PreviewDialog::printOn(QPrinter& printer) {
    // The system's dialog goes back to the printer's own paper, unless the player changes it under Properties.
    const QPageSize sheet = printer.pageLayout().pageSize();
    const std::size_t countBefore = booklet().pages.size();
    const Paper before = paper();
    paper_->setCurrentIndex(paper_->findData(static_cast<int>(paperFor(sheet, before))));
    QStringList notes;
    if (paper() != before) {
        notes << tr("The pages are now laid out for %1, to suit the printer’s paper.").arg(paper_->currentText());
    }
    if (const double scale = scaleToFit(paper(), sheet); scale < 1) {
        notes << tr("To fit %1 paper the pages shrink to %2 %, so cards and the range stick are not true to size.")
                     .arg(sheet.name(), QString::number(qRound(scale * 100)));
    }
    try {
        const PageChoice choice = takeChosenPages(printer, static_cast<int>(booklet().pages.size()));
        if (!choice.all && booklet().pages.size() != countBefore) {
            throw refusal(tr("That changed their numbers, so nothing was printed. Choose them again."));
        }
        printer.setFullPage(true);
        if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty()) {
            return printToFile(printer, choice.pages);
        }
        if (!printPages(booklet(), choice.pages, printer)) {
            throw refusal(tr("The printer did not take the pages. You can save them as a PDF and print that."));
        }
    } catch (const InputError& error) {
        return showError((notes << worded(error)).join(' '));
    }
    // Qt does not pass on the queue's answer, so a job that was refused looks like any other.
    notes << tr("We have asked “%1” to print, but cannot see its answer. If nothing comes out, look at its queue, "
                "or save a PDF and print that.")
                 .arg(printer.printerName());
    banner_->showHint(notes.join(' '));
}

/// Qt would write straight over the file, and never notice a full disk.
void PreviewDialog::printToFile(QPrinter& printer, const std::vector<int>& pages) {
    const QString path = printer.outputFileName();
    const QTemporaryDir folder;
    QFile made(folder.filePath("pages.pdf"));
    printer.setOutputFileName(made.fileName());
    const bool printed = folder.isValid() && printPages(booklet(), pages, printer) && made.open(QIODevice::ReadOnly);
    const QByteArray bytes = printed ? made.readAll() : QByteArray();
    if (!bytes.trimmed().endsWith("%%EOF")) {
        throw refusal(tr("The pages could not be made in %1: its disk is full, or the file is too large. "
                         "Try “Save as PDF”.")
                          .arg(QDir::toNativeSeparators(QDir::tempPath())));
    }
    writeWholeFile(path, bytes);
    showSaved(path);
}

}  // namespace lonestar
