#pragma once

#include <string>
#include <vector>

namespace lonestar {

/// A TOML value that keeps its keys in the order given. toml++ would sort them, which reads badly.
struct TomlOutline {
    enum class Kind { Scalar, Text, List, Table };

    Kind kind = Kind::Scalar;
    std::string text;  ///< A Scalar as it is written; a Text before quoting.
    std::vector<TomlOutline> children;
    std::string key;       ///< In a Table. Its dots separate parts.
    bool section = false;  ///< Goes under a [heading] however short it is.

    static TomlOutline number(double value);
};

/// The file for a Table, with lines of about 100 characters.
std::string layOutToml(const TomlOutline& root);

}  // namespace lonestar
