#pragma once

#include <QStringList>
#include <vector>

#include "app/drawing/pages/page_flow.h"
#include "core/model/setup.h"

// Headings, paragraphs, tables and the map for the printed pages, as blocks that a PageFlow can place.
namespace lonestar {

/// A page's title between rules, under a small line of our own words.
Drawing drawPageTitle(const QString& kicker, const QString& title, double width);
/// A thick rule over a thin one, below everything else.
void addDoubleRule(Drawing& drawing);

/// `source` stands small at its right.
void addHeading(Blocks& blocks, const QString& title, double width, const QString& source = {});
/// Prose as it is typed: a line break starts a paragraph, unless it only wraps a sentence.
QStringList paragraphsOf(const QString& prose);
/// It leaves no single line at the top or foot of a column.
void addParagraph(Blocks& blocks, const QString& text, const TextStyle& style, double width, double spaceAbove = 4);

/// Small print, which never goes to a page of its own.
void addCredit(Blocks& blocks, const QString& credit, double width);

/// Rows of plain text, of which the first is the head.
using TextTable = std::vector<QStringList>;
/// The width that it takes if no cell wraps.
double naturalWidth(const TextTable& table);
void addTable(Blocks& blocks, const TextTable& table, double width);

/// The table in black on white, `width` wide and at most `tallest` high. `sizes` is as in MapStyle.
Drawing drawInkMap(const SetupPtr& setup, const State& state, double width, double tallest, bool sizes = false);

}  // namespace lonestar
