#include "app/widgets/boxes.h"

namespace lonestar {
namespace {

template <class Box>
Box* filledBox(Box* box, BoxParts parts, int spacing) {
    box->setContentsMargins({});
    box->setSpacing(spacing);
    addTo(box, parts);
    return box;
}

}  // namespace

void addTo(QBoxLayout* box, BoxParts parts) {
    for (const BoxPart& part : parts) {
        if (part.widget != nullptr) {
            box->addWidget(part.widget, part.stretch, part.alignment);
        } else if (part.layout != nullptr) {
            box->addLayout(part.layout, part.stretch);
        } else {
            part.pixels > 0 ? box->addSpacing(part.pixels) : box->addStretch();
        }
    }
}

QVBoxLayout* columnIn(QWidget* widget, BoxParts parts, int spacing) {
    return filledBox(new QVBoxLayout(widget), parts, spacing);
}

QHBoxLayout* rowIn(QWidget* widget, BoxParts parts, int spacing) {
    return filledBox(new QHBoxLayout(widget), parts, spacing);
}

}  // namespace lonestar
