#include "app/screens/print/printer_pages.h"

#include <QPrintEngine>
#include <QPrinter>
#include <algorithm>
#include <optional>
#include "app/words/errors.h"

namespace lonestar {
namespace {

/// Removes one of the options that Qt would send to CUPS, which it lists as names and values in turn.
std::optional<QString> takeCupsOption(QPrinter& printer, const QString& name) {
    // Qt's own key for that list, which no public header names. Other systems' engines give nothing for it.
    const auto key = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(key).toStringList();
    for (qsizetype index = 0; index + 1 < options.size(); index += 2) {
        if (options[index] != name) continue;
        const QString value = options[index + 1];
        options.remove(index, 2);
        printer.printEngine()->setProperty(key, options);
        return value;
    }
    return std::nullopt;
}

}  // namespace

void offerPages(QPrinter& printer, int count) {
    // Qt 6.4 checks the printer's ranges in place of the text typed under Pages, and refuses any text if it has none.
    printer.setFromTo(1, count);
}

PageChoice takeChosenPages(QPrinter& printer, int count) {
    const std::optional<QString> typed = takeCupsOption(printer, "page-ranges");
    if (typed && typed->isEmpty()) {
        throw refusal(
            QObject::tr("Nothing was printed, since the pages were not understood. Write them like 4-5 or 1,3,6-8."));
    }
    // Newer Qt leaves typed pages to the print server, and says that all were chosen.
    const bool ranged = printer.printRange() == QPrinter::PageRange;
    const QPageRanges ranges = ranged ? printer.pageRanges() : QPageRanges::fromString(typed.value_or(QString()));
    const std::optional<QString> set = takeCupsOption(printer, "page-set");
    // Qt has swapped odd and even if the range starts on an even page.
    const bool odd = (set == "odd") != (ranged && !ranges.isEmpty() && ranges.firstPage() % 2 == 0);

    PageChoice choice{.all = ranges.isEmpty()};
    for (int number = 1; number <= count; ++number) {
        if ((choice.all || ranges.contains(number)) && (!set || odd == (number % 2 == 1))) {
            choice.pages.push_back(number - 1);
        }
    }
    if (choice.pages.empty()) {
        throw refusal(
            QObject::tr("Nothing was printed, since no page fits that choice. The last page is number %1.").arg(count));
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) std::ranges::reverse(choice.pages);
    return choice;
}

}  // namespace lonestar
