#include "app/screens/setup/figure_card.h"

#include <QPainter>

#include "app/drawing/sheet/figure_sheet.h"
#include "app/drawing/theme/art.h"
#include "app/drawing/theme/drawings.h"
#include "app/drawing/theme/shapes.h"
#include "app/drawing/theme/side_colour.h"
#include "app/widgets/form_parts.h"
#include "app/words/errors.h"
#include "app/words/names.h"

namespace lonestar {

QString FigureCard::summary(const SetupSession& session, Berth berth) {
    const FigureEntry& figure = figureAt(session.scenario(), berth);
    const int figureClass = findClass(session.catalogue(), figure);
    QStringList weapons;
    for (const std::string& weapon : figure.weapons) weapons << QString::fromStdString(weapon);
    return QString::fromStdString(figureClass == none ? figure.class_ : session.catalogue().classes[figureClass].name) +
           " · " + (weapons.isEmpty() ? tr("no weapons") : weapons.join(", "));
}

QString FigureCard::start(const SetupSession& session, Berth berth) {
    const FigureEntry& figure = figureAt(session.scenario(), berth);
    QStringList words;
    if (figure.control) words << nameOf(*figure.control);
    for (const StartFlag& flag : startFlags()) {
        if (figure.*flag.field) words << flag.name.toLower();
    }
    return words.join(" · ");
}

QSize FigureCard::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {100, theme::scaled(54)};
}

void FigureCard::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const theme::Colours& c = theme::colours();
    const Berth berth{side_, index.row()};
    const FigureEntry& figure = figureAt(session_.scenario(), berth);
    const Billing& billing = session_.lineup()[berth];
    const std::optional<Problem>& problem = session_.problem();
    const bool faulty = problem && problem->side == side_ && problem->figure == berth.index;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect card = option.rect.adjusted(0, 2, 0, -2);

    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    theme::drawBox(*painter, card, c.panel, selected ? c.ink : faulty ? c.accent : c.line, selected ? 2 : 1);
    if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange)) {
        theme::drawFocusRing(*painter, card);
    }
    QRect room = card.adjusted(5, 6, -8, -6);
    const auto takeLeft = [&](int width) {
        const QRect taken(room.topLeft(), QSize(width, room.height()));
        room.setLeft(taken.right() + 7);
        return taken;
    };
    theme::drawBox(*painter, takeLeft(5), theme::sideColour(session_.scenario().sides[side_].colour, side_), {}, 0, 2);
    if (session_.usesCards() && billing.card != none)
        drawCard(*painter, takeLeft(room.height() * 3 / 4), {billing.card});
    if (const QPixmap photo = photoFrom(figure.photo); !photo.isNull()) {
        const QRect frame(room.right() - room.height() + 1, room.top(), room.height(), room.height());
        drawPhoto(*painter, frame, photo);
        room.setRight(frame.left() - 7);
    }

    QRect first(room.left() + 2, room.top() - 1, room.width() - 2, room.height() * 11 / 20 + 1);
    const QRect second(first.left(), first.bottom() + 1, first.width(), room.bottom() - first.bottom() + 1);
    if (const QColor base(QString::fromStdString(figure.colour)); base.isValid()) {
        theme::drawBox(*painter, QRectF(first.right() - 12, first.center().y() - 5, 12, 12), base, c.muted, 1, 6);
        first.setRight(first.right() - 18);
    }
    painter->setFont(theme::font(theme::Font::Subheading));
    painter->setPen(c.ink);
    // Two figures of one name differ only in the number at its end.
    const QString name =
        painter->fontMetrics().elidedText(QString::fromStdString(billing.label), Qt::ElideMiddle, first.width());
    painter->drawText(first, Qt::AlignVCenter | Qt::TextSingleLine, name);
    first.setLeft(first.left() + painter->fontMetrics().horizontalAdvance(name) + 8);

    painter->setFont(theme::font(theme::Font::Small));
    const auto drawLine = [&](const QRect& line, const QString& text, Qt::Alignment end) {
        painter->drawText(line, static_cast<int>(end | Qt::AlignVCenter) | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    painter->setPen(c.muted);
    if (first.width() > theme::scaled(30)) drawLine(first, start(session_, berth), Qt::AlignRight);
    if (faulty) {
        art::paint(*painter, "warning", QRectF(second.left(), second.center().y() - 6, 13, 13), c.accent);
        painter->setPen(c.accent);
        drawLine(second.adjusted(17, 0, 0, 0), worded(problem->message), Qt::AlignLeft);
    } else {
        drawLine(second, summary(session_, berth), Qt::AlignLeft);
    }
    painter->restore();
}

}  // namespace lonestar
