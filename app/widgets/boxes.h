#pragma once

#include <QBoxLayout>
#include <initializer_list>

// Rows and columns, written as the list of what is in them.
namespace lonestar {

/// A widget or a layout with its stretch, or room between two.
struct BoxPart {
    BoxPart(QWidget* theWidget, int theStretch = 0, Qt::Alignment theAlignment = {})
        : widget(theWidget), stretch(theStretch), alignment(theAlignment) {}
    BoxPart(QLayout* theLayout, int theStretch = 0) : layout(theLayout), stretch(theStretch) {}
    explicit BoxPart(int thePixels) : pixels(thePixels) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
    int pixels = 0;
};
using BoxParts = std::initializer_list<BoxPart>;

inline BoxPart spacer(int pixels) { return BoxPart(pixels); }
/// Takes up the room that is left.
inline BoxPart slack() { return BoxPart(0); }

void addTo(QBoxLayout* box, BoxParts parts);
// Each has no margins, and is the widget's layout unless that is null. A spacing of -1 is the usual one.
QVBoxLayout* columnIn(QWidget* widget, BoxParts parts = {}, int spacing = -1);
QHBoxLayout* rowIn(QWidget* widget, BoxParts parts = {}, int spacing = -1);
inline QVBoxLayout* columnOf(BoxParts parts, int spacing = -1) { return columnIn(nullptr, parts, spacing); }
inline QHBoxLayout* rowOf(BoxParts parts, int spacing = -1) { return rowIn(nullptr, parts, spacing); }

}  // namespace lonestar
