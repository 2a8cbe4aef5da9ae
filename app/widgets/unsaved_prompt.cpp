#include "app/widgets/unsaved_prompt.h"

#include <QMessageBox>
#include <QObject>
#include <QPushButton>

namespace lonestar {

bool settleUnsaved(QWidget* parent, const UnsavedWork& work) {
    for (;;) {
        QMessageBox box(QMessageBox::Warning, QObject::tr("Not saved"),
                        QObject::tr("“%1” is not saved.\n\n%2").arg(work.title, work.cause()), {}, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* again = box.addButton(QObject::tr("Save it again"), QMessageBox::AcceptRole);
        const QPushButton* elsewhere = box.addButton(QObject::tr("Save elsewhere…"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(QObject::tr("Discard it"), QMessageBox::DestructiveRole);
        box.setEscapeButton(box.addButton(QObject::tr("Cancel"), QMessageBox::RejectRole));
        box.setDefaultButton(again);
        box.exec();
        const QAbstractButton* chosen = box.clickedButton();
        if (chosen != again && chosen != elsewhere) return chosen == discard;
        if (chosen == again ? work.saveAgain() : work.saveElsewhere()) return true;
    }
}

}  // namespace lonestar
