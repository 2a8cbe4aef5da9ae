#include <gmock/gmock.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QRadioButton>
#include <QTemporaryDir>
#include <QTimer>

#include "app/files/whole_file.h"
#include "app/screens/print/print_dialog.h"
#include "app/screens/print/printer_pages.h"
#include "app/widgets/banner.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/paper_samples.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Stands in for a CUPS queue: it keeps the job's options as Qt's engine does, and spools into a file.
class Queue : public QPrintEngine {
public:
    explicit Queue(const QString& spool) { file_.setOutputFileName(spool); }

    void setProperty(PrintEnginePropertyKey key, const QVariant& value) override {
        if (static_cast<int>(key) == optionsKey) {
            options = value.toStringList();
        } else {
            file_.printEngine()->setProperty(key, value);
        }
    }
    QVariant property(PrintEnginePropertyKey key) const override {
        if (static_cast<int>(key) == optionsKey) return options;
        if (key == PPK_OutputFileName) return QString();
        return key == PPK_PrinterName ? QVariant("Office") : file_.printEngine()->property(key);
    }
    bool newPage() override { return file_.printEngine()->newPage(); }
    bool abort() override { return false; }
    int metric(QPaintDevice::PaintDeviceMetric metric) const override { return file_.printEngine()->metric(metric); }
    QPrinter::PrinterState printerState() const override { return file_.printerState(); }
    QPaintEngine* paintEngine() const { return file_.paintEngine(); }

    QStringList options;

private:
    static constexpr int optionsKey = 0xfe00;
    QPrinter file_;
};

class Printing : public testing::Test {
protected:
    Printing() {
        for (QCheckBox* part : dialog.findChildren<QCheckBox*>()) part->setChecked(true);
        dialog.findChild<QComboBox*>()->setCurrentText("A4");
        offerPages(printer, static_cast<int>(dialog.booklet().pages.size()));
    }

    /// As Qt's dialog leaves the printer when this was typed under Pages.
    void typePages(const QString& text) {
        const QPageRanges ranges = QPageRanges::fromString(text);
        queue.options << "page-ranges" << ranges.toString();
        if (ranges.isEmpty()) return;
        printer.setPrintRange(QPrinter::PageRange);
        printer.setPageRanges(ranges);
    }
    QByteArray read(const QString& name) const {
        return QByteArray::fromStdString(test::contentsOf(toPath(folder.filePath(name))));
    }
    std::string banner() const { return dialog.findChild<Banner*>()->text().toStdString(); }

    struct QueuePrinter : QPrinter {
        explicit QueuePrinter(Queue& queue) { setEngines(&queue, queue.paintEngine()); }
    };

    QTemporaryDir folder;
    /// So that Qt finds no printer, whatever this computer has.
    bool serverHidden = qputenv("CUPS_SERVER", folder.filePath("no.sock").toLocal8Bit());
    Queue queue{folder.filePath("job.pdf")};
    QueuePrinter printer{queue};
    PrintDialog dialog{setupFor(test::marshalAndBandits(5)), {}};
};

/// The lowest word's foot, and the sheet's, in points.
void expectFooterOnSheet(const QByteArray& pdf, double sheetHeight) {
    double lowest = 0;
    for (const test::PdfWord& word : test::pdfWords(pdf)) lowest = std::max(lowest, word.box.bottom());
    EXPECT_LT(lowest, sheetHeight - 12);
    EXPECT_GT(lowest, sheetHeight - 40);
}

TEST_F(Printing, ThePagesAreLaidOutForThePrintersOwnPaper) {
    printer.setPageSize(QPageSize(QPageSize::Letter));
    dialog.printOn(printer);
    EXPECT_EQ(dialog.booklet().paper, Paper::Letter);
    EXPECT_EQ(test::pdfText(read("job.pdf")), test::pdfText(pdfOf(dialog.booklet())));
    expectFooterOnSheet(read("job.pdf"), 792);
    EXPECT_THAT(banner(), HasSubstr("laid out for US Letter"));
}

TEST_F(Printing, SmallerPaperShrinksThePagesAndSaysSo) {
    printer.setPageSize(QPageSize(QPageSize::A5));
    dialog.printOn(printer);
    expectFooterOnSheet(read("job.pdf"), 595);
    EXPECT_THAT(banner(), HasSubstr("71 %"));
}

TEST(PaperFor, KeepsTheChoiceOnlyWhereItFits) {
    EXPECT_EQ(paperFor(QPageSize(QPageSize::A4), Paper::Letter), Paper::A4);
    for (const Paper chosen : {Paper::A4, Paper::Letter}) {
        EXPECT_EQ(paperFor(QPageSize(QPageSize::Legal), chosen), chosen);
        EXPECT_EQ(scaleToFit(chosen, QPageSize(QPageSize::A3)), 1);
    }
}

TEST_F(Printing, TypedPagesAreChosenOnceAndNotAgainByTheQueue) {
    printer.setPageSize(QPageSize(QPageSize::A4));
    queue.options = {"number-up", "1"};
    typePages("4-5");
    dialog.printOn(printer);
    Booklet two = dialog.booklet();
    two.pages = {two.pages.at(3), two.pages.at(4)};
    EXPECT_EQ(test::pdfText(read("job.pdf")), test::pdfText(pdfOf(two)));
    EXPECT_EQ(queue.options, (QStringList{"number-up", "1"}));
}

TEST_F(Printing, OddAndEvenGoByTheNumbersInThePreview) {
    typePages("2-3,5,8-9");
    // The player chose the odd pages, which Qt calls even since the first of the range is.
    queue.options << "page-set"
                  << "even";
    printer.setPageOrder(QPrinter::LastPageFirst);
    EXPECT_THAT(takeChosenPages(printer, 9).pages, ElementsAre(8, 4, 2));
    EXPECT_TRUE(queue.options.isEmpty());
}

TEST_F(Printing, PagesThatMakeNoSensePrintNothing) {
    for (const auto& [typed, cause] : {std::pair{"four", "not understood"}, {"90-95", "The last page is"}}) {
        typePages(typed);
        dialog.printOn(printer);
        EXPECT_THAT(banner(), HasSubstr(cause));
        EXPECT_FALSE(QFile::exists(folder.filePath("job.pdf")));
    }
}

TEST_F(Printing, TheSystemsDialogAcceptsTypedPages) {
    QPrinter real;
    real.setOutputFileName(folder.filePath("out.pdf"));
    offerPages(real, 9);
    QPrintDialog system(&real);
    auto* pages = system.findChild<QRadioButton*>("pagesRadioButton");
    if (pages == nullptr) GTEST_SKIP() << "This system has a print dialog of its own.";
    pages->setChecked(true);
    system.findChild<QLineEdit*>("pagesLineEdit")->setText("4-5");
    QTimer::singleShot(0, &system, [&] {
        if (auto* refusal = system.findChild<QMessageBox*>()) refusal->reject();
    });
    system.accept();
    ASSERT_EQ(system.result(), QDialog::Accepted);
    // Newer Qt gives them only to a print server's queue, which a file lacks.
    if (real.printRange() != QPrinter::PageRange) return;
    EXPECT_THAT(takeChosenPages(real, 9).pages, ElementsAre(3, 4));
}

TEST_F(Printing, TypedPagesThatQtLeavesToThePrintServerAreHeeded) {
    queue.options = {"page-ranges", "4-7", "page-set", "odd"};
    EXPECT_THAT(takeChosenPages(printer, 9).pages, ElementsAre(4, 6));
    EXPECT_TRUE(queue.options.isEmpty());
}

TEST_F(Printing, AJobIsNeverSaidToHaveArrived) {
    dialog.printOn(printer);
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr("“Office”"), HasSubstr("If nothing comes out")));
}

TEST_F(Printing, PrintingToAFileSaysWhetherItWasWritten) {
    for (const auto& [name, outcome] : {std::pair{"out.pdf", "Saved as"}, {"gone/out.pdf", "cannot be written"}}) {
        QPrinter toFile;
        toFile.setOutputFileName(folder.filePath(name));
        dialog.printOn(toFile);
        EXPECT_THAT(banner(), HasSubstr(outcome));
    }
    EXPECT_TRUE(test::pdfText(read("out.pdf")).contains("Marshal"));
}

}  // namespace
}  // namespace lonestar
