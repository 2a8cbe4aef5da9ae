#include <QApplication>
#include <QKeyEvent>

#include "app/files/document.h"
#include "app/screens/play/answer_fields.h"
#include "app/screens/play/question_panel.h"
#include "app/widgets/distance_spin_box.h"

// The part of QuestionPanel that takes the keys.
namespace lonestar {
namespace {

/// In 7-1/2 the two signs are not the keys for the previous target and for undo. On the keypad they always are.
bool isPartOfAFraction(const QKeyEvent& key, const QObject* field) {
    const auto* distance = qobject_cast<const DistanceSpinBox*>(field);
    return (key.key() == Qt::Key_Slash || key.key() == Qt::Key_Minus) &&
           !key.modifiers().testFlag(Qt::KeypadModifier) && distance != nullptr && distance->isBeingTyped();
}

}  // namespace

/// The next option that has this key, so that pressing it again reaches another. Whether there is one.
bool QuestionPanel::chooseByKey(QChar key) {
    const int count = static_cast<int>(draft_.question().options.size());
    const int first = draft_.untouched() ? 0 : draft_.optionIndex() + 1;
    for (int index = first; index < first + count; ++index) {
        if (keyOf(index % count) != key) continue;
        // The attack that the turn opened on keeps its target.
        index % count == draft_.optionIndex() && draft_.answer().target() != nobody
            ? draft_.chooseTarget(draft_.answer().target())
            : draft_.chooseOption(index % count);
        several_ = draft_.answer().targets.size() > 1 && isOwnTurn();
        draftChosen();
        return true;
    }
    return false;
}

bool QuestionPanel::handleKey(const QKeyEvent& key) {
    if ((!document_.view().question() && !amending()) ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!key.isAutoRepeat()) confirm();
        return true;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        several_ = false;
        draft_.step(key.key() == Qt::Key_Plus ? 1 : -1);
        draftChosen();
        return true;
    case Qt::Key_Asterisk: fields_->focusNext(); return true;
    case Qt::Key_Escape:
        if (amending()) return stopAmending(), true;
        // From elsewhere on the screen it only brings the keyboard back.
        if (isAncestorOf(window()->focusWidget()))
            startDraft({draft_.question(), document_.view().setup(), draft_.state()});
        draftChosen();
        return true;
    default: break;
    }
    if (fields_->isTyping()) return false;
    if (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z) return isOwnTurn() && chooseByKey(QChar(key.key()));
    if (key.key() < Qt::Key_0 || key.key() > Qt::Key_9) return false;
    // Where the options have no digits, a digit begins the distance of the first that has one.
    if (!buttonForEachOption() && !hasNumbers(draft_.option()) && hasNumbers(draft_.question().options.front())) {
        chooseOption(0);
    }
    if (!(isOwnTurn() && draft_.untouched()) && fields_->focusFirst()) {
        QKeyEvent digit(QEvent::KeyPress, key.key(), key.modifiers(), key.text());
        QApplication::sendEvent(window()->focusWidget(), &digit);
    } else {
        chooseByKey(QChar(key.key()));
    }
    return true;
}

bool QuestionPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // A number field would keep undo and redo for its own text.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (isPartOfAFraction(*key, watched)) return false;
        return key->text().isEmpty() || !key->text().front().isDigit();
    }
    if (event->type() != QEvent::KeyPress) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    // With nothing to undo, its key comes here.
    return !isPartOfAFraction(key, watched) && (key.key() == Qt::Key_Slash || handleKey(key));
}

}  // namespace lonestar
