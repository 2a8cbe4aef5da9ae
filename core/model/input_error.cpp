#include "core/model/input_error.h"

namespace lonestar {
namespace {

Sentence placed(const std::string& file, std::size_t line, const Sentence& sentence) {
    if (line > 0) return {"at-line", "%1:%2: %3", file, line, sentence};
    return file.empty() ? sentence : Sentence{"in-file", "%1: %2", file, sentence};
}

}  // namespace

InputError::InputError(std::string file, std::size_t line, Sentence sentence, KeyPath path)
    : std::runtime_error(placed(file, line, sentence).text()),
      file_(std::move(file)),
      line_(line),
      sentence_(std::move(sentence)),
      path_(std::move(path)) {}

Sentence InputError::message() const { return placed(file_, line_, sentence_); }

}  // namespace lonestar
