#pragma once

#include <vector>

class QPrinter;

// Which pages the system's print dialog asked for. Qt leaves some of the choosing to us and hands some to CUPS, and
// that differs between its versions, so we do all of it.
namespace lonestar {

/// Call it before the dialog opens.
void offerPages(QPrinter& printer, int count);

struct PageChoice {
    std::vector<int> pages;  ///< Indices, in the order of printing.
    bool all = true;         ///< The player named no pages.
};

/// Takes the choice out of the printer, which will then print all that it is given. Throws an InputError if it is not
/// understood or leaves no page.
PageChoice takeChosenPages(QPrinter& printer, int count);

}  // namespace lonestar
