#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "core/model/key_path.h"
#include "core/model/sentence.h"

namespace lonestar {

/// A fault in something that the user gave us. what() is its English: "FILE:LINE: what is wrong".
class InputError : public std::runtime_error {
public:
    explicit InputError(Sentence sentence, KeyPath path = {})
        : InputError({}, 0, std::move(sentence), std::move(path)) {}
    InputError(std::string file, std::size_t line, Sentence sentence, KeyPath path = {});
    InputError(std::string file, Sentence sentence) : InputError(std::move(file), 0, std::move(sentence)) {}

    const Sentence& sentence() const { return sentence_; }
    /// Where in a scenario the fault is. The file reader turns it into a line, and an editor into a form.
    const KeyPath& path() const { return path_; }
    /// Empty if the fault is in no file.
    const std::string& file() const { return file_; }
    /// 0 if it is not known.
    std::size_t line() const { return line_; }
    /// The sentence behind its file and line.
    Sentence message() const;

private:
    std::string file_;
    std::size_t line_;
    Sentence sentence_;
    KeyPath path_;
};

}  // namespace lonestar
