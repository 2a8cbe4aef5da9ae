#include "core/model/numerals.h"

#include <utf8proc.h>

#include <algorithm>

namespace lonestar {
namespace {

/// 0 for a letter that is no part of a number.
char plainNumeral(utf8proc_int32_t letter) {
    const auto isAmong = [&](std::u32string_view marks) { return marks.find(letter) != std::u32string_view::npos; };
    if (isAmong(U",٫，．。")) return '.';
    if (isAmong(U"−–－")) return '-';
    // Unicode keeps each script's digits in a run from nought to nine.
    int run = 0;
    while (utf8proc_category(letter - run) == UTF8PROC_CATEGORY_ND) ++run;
    return run == 0 ? '\0' : static_cast<char>('0' + (run - 1) % 10);
}

}  // namespace

std::string plainNumerals(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t read =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
        const auto length = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(read, 1));
        const char numeral = read > 0 ? plainNumeral(letter) : '\0';
        plain += numeral != '\0' ? std::string_view(&numeral, 1) : text.substr(0, length);
        text.remove_prefix(length);
    }
    return plain;
}

}  // namespace lonestar
