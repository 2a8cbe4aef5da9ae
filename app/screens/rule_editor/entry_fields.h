#pragma once

#include <QString>
#include <string>

class QVBoxLayout;

// What the forms for rules and for victories share.
namespace lonestar {

class EntryForm;

/// A caption, with a line of help beside it.
void addFormHeading(QVBoxLayout& column, const QString& caption, const QString& help = {});
/// The briefing's options that an entry depends on. Nothing while the scenario has none.
void addOptionGates(EntryForm& form, QVBoxLayout& column, std::string& option, std::string& unless);

}  // namespace lonestar
