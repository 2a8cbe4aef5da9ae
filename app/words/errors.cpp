#include "app/words/errors.h"

#include <QCoreApplication>

namespace lonestar {

QString worded(const Sentence& sentence) {
    return QString::fromStdString(sentence.text([](const std::string& code, const std::string& english) {
        return QCoreApplication::translate(code.c_str(), english.c_str()).toStdString();
    }));
}

QString worded(const InputError& error) { return worded(error.message()); }

InputError refusal(const QString& text) { return InputError(Sentence::verbatim(text.toStdString())); }

}  // namespace lonestar
