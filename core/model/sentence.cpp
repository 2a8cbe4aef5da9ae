#include "core/model/sentence.h"

#include <sstream>
#include <utility>

namespace lonestar {

Sentence Sentence::verbatim(std::string_view text) {
    Sentence sentence("", "");
    sentence.english_ = text;
    return sentence;
}

Sentence Sentence::term(std::string_view english) {
    Sentence sentence = verbatim(english);
    sentence.code_ = "term";
    return sentence;
}

Sentence Sentence::number(double value) {
    std::ostringstream digits;
    digits << value;
    return verbatim(digits.str());
}

std::string Sentence::text(const Translate& translate) const {
    const std::string wording = translate && !code_.empty() ? translate(code_, english_) : english_;
    std::string text;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        const int index = wording[at] == '%' ? wording[at + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(arguments_)) {
            text += arguments_[index].text(translate);
            ++at;
        } else {
            text += wording[at];
        }
    }
    for (const Sentence& next : following_) text += ' ' + next.text(translate);
    return text;
}

Sentence operator+(Sentence first, Sentence second) {
    first.following_.push_back(std::move(second));
    return first;
}

}  // namespace lonestar
