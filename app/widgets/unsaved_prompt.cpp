#include "app/widgets/unsaved_prompt.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace lonestar {
namespace {

struct UnsavedPrompt {
    Q_DECLARE_TR_FUNCTIONS(UnsavedPrompt)
};

}  // namespace

bool settleUnsaved(QWidget* parent, const UnsavedWork& work) {
    for (;;) {
        QMessageBox box(QMessageBox::Warning, UnsavedPrompt::tr("Not saved"),
                        UnsavedPrompt::tr("“%1” is not saved.\n\n%2").arg(work.title, work.cause()), {}, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* again = box.addButton(UnsavedPrompt::tr("Save it again"), QMessageBox::AcceptRole);
        const QPushButton* elsewhere = box.addButton(UnsavedPrompt::tr("Save elsewhere…"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(UnsavedPrompt::tr("Discard it"), QMessageBox::DestructiveRole);
        box.setEscapeButton(box.addButton(UnsavedPrompt::tr("Cancel"), QMessageBox::RejectRole));
        box.setDefaultButton(again);
        box.exec();
        const QAbstractButton* chosen = box.clickedButton();
        if (chosen != again && chosen != elsewhere) return chosen == discard;
        if (chosen == again ? work.saveAgain() : work.saveElsewhere()) return true;
    }
}

}  // namespace lonestar
