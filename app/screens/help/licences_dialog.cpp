#include "app/screens/help/licences_dialog.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>

#include "app/drawing/theme/theme.h"
#include "app/widgets/boxes.h"

namespace lonestar {

LicencesDialog::LicencesDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Licences"));
    auto* parts = new QListWidget;
    parts->setAccessibleName(tr("Parts of the program"));
    auto* notice = new QPlainTextEdit;
    notice->setAccessibleName(tr("The part’s notice"));
    notice->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    addTo(new QVBoxLayout(this), {rowOf({{parts, 1}, {notice, 3}}), buttons});
    resize(theme::scaled(900), theme::scaled(480));

    QFileInfoList files;
    for (const QString& folder : {QString(":"), QCoreApplication::applicationDirPath()})
        files += QDir(folder + "/licences").entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& file : files) parts->addItem(file.completeBaseName());

    connect(parts, &QListWidget::currentRowChanged, notice, [notice, files](int row) {
        QFile file(files.value(row).filePath());
        notice->setPlainText(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : file.errorString());
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    parts->setCurrentRow(0);
}

}  // namespace lonestar
