#pragma once

#include <QComboBox>
#include <QDialog>
#include <QHBoxLayout>
#include <QVBoxLayout>
#include <functional>

#include "app/drawing/pages/booklet.h"
#include "app/screens/print/page_preview.h"
#include "app/widgets/banner.h"
#include "app/widgets/label.h"

class QPrinter;

namespace lonestar {

/// What the print and report dialogs share: choices at the left, pages at the right, and the ways out to a file or a
/// printer.
class PreviewDialog : public QDialog {
    Q_OBJECT
public:
    const Booklet& booklet() const { return preview_->booklet(); }
    /// Prints as the system's dialog has set the printer up, laid out for its paper. The outcome is shown here.
    void printOn(QPrinter& printer);

protected:
    PreviewDialog(const QString& title, QWidget* parent);

    /// Where a dialog puts its own choices, and its own buttons.
    QVBoxLayout* choices() const { return choices_; }
    QVBoxLayout* buttons() const { return buttons_; }
    Paper paper() const;
    void setBooklet(Booklet booklet);
    /// Asks where to save, and writes what `bytes` gives. The outcome is shown in the dialog.
    void saveAs(const QString& name, const QString& suffix, const QString& kind,
                const std::function<QByteArray()>& bytes);
    void savePdf(const QString& name);
    void sendToPrinter();
    void showError(const QString& message) { banner_->showError(message); }

    void showEvent(QShowEvent* event) override;

Q_SIGNALS:
    void paperChanged();

private:
    void printToFile(QPrinter& printer, const std::vector<int>& pages);
    void showSaved(const QString& path);

    QVBoxLayout* choices_ = new QVBoxLayout;
    QVBoxLayout* buttons_ = new QVBoxLayout;
    QHBoxLayout* foot_ = new QHBoxLayout;
    QComboBox* paper_ = new QComboBox;
    Label* pageCount_ = new Label({}, theme::Font::Small, &theme::Colours::muted);
    Banner* banner_ = new Banner;
    PagePreview* preview_ = new PagePreview;
};

}  // namespace lonestar
