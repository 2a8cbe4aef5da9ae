#pragma once

#include <QString>

#include "core/model/input_error.h"

namespace lonestar {

/// In the user's language. Qt looks it up with the sentence's code as its context.
QString worded(const Sentence& sentence);
QString worded(const std::exception& error);

/// An error of the app's own, from a text that tr() has translated.
InputError refusal(const QString& text);

}  // namespace lonestar
