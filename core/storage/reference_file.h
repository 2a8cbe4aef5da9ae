#pragma once

#include <boost/describe.hpp>
#include <string>
#include <vector>

namespace lonestar {

/// A `[[topic]]` of a file in resources/reference. Its texts have placeholders for the rule tables' cells.
struct TopicEntry {
    std::string id;
    std::string from;  ///< Borrows this topic from another file or, with no id, all of them. `text` replaces its own.
    std::string title;
    std::string source;
    bool printed = false;
    std::vector<std::string> text;
    std::vector<std::vector<std::string>> table;
};
BOOST_DESCRIBE_STRUCT(TopicEntry, (), (id, from, title, source, printed, text, table))

/// With what it borrows in place.
std::vector<TopicEntry> referenceEntries(const std::string& ruleSet);

}  // namespace lonestar
