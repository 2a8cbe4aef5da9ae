#include "app/words/errors.h"

#include <QCoreApplication>

namespace lonestar {

QString worded(const Sentence& sentence) {
    return QString::fromStdString(sentence.text([](const std::string& code, const std::string& english) {
        return QCoreApplication::translate(code.c_str(), english.c_str()).toStdString();
    }));
}

QString worded(const std::exception& error) {
    const auto* ours = dynamic_cast<const InputError*>(&error);
    return ours != nullptr ? worded(ours->message()) : QString::fromUtf8(error.what());
}

InputError refusal(const QString& text) { return InputError(Sentence::verbatim(text.toStdString())); }

}  // namespace lonestar
