#include "app/widgets/form_parts.h"

#include <algorithm>

#include <QLineEdit>
#include <QObject>
#include <QPainter>
#include <QPainterPath>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/boxes.h"
#include "app/widgets/label.h"
#include "app/words/narrator.h"
#include "core/model/keyword.h"
#include "core/roster/lineup.h"

namespace lonestar {

const std::vector<StartFlag>& startFlags() {
    static const std::vector<StartFlag> flags{
        {&FigureEntry::mounted, QObject::tr("Mounted"), QObject::tr("Starts in the saddle.")},
        {&FigureEntry::horse, QObject::tr("Horse nearby"), QObject::tr("Starts on foot, with a horse standing by.")},
        {&FigureEntry::down, QObject::tr("Down"), QObject::tr("Starts on the ground.")},
        {&FigureEntry::asleep, QObject::tr("Asleep"), QObject::tr("Takes no turn until woken.")},
        {&FigureEntry::held, QObject::tr("Held"),
         QObject::tr("On the table, but takes no turn until a special rule releases it.")},
        {&FigureEntry::unarmed, QObject::tr("Unarmed"),
         QObject::tr("Cannot use its weapons until a special rule says so.")},
        {&FigureEntry::waiting, QObject::tr("Arrives later"),
         QObject::tr("Off the table until a special rule brings it on.")},
        {&FigureEntry::concealed, QObject::tr("Hidden gun"),
         QObject::tr("You do not know which long gun it has until that is revealed.")},
        {&FigureEntry::leader, QObject::tr("Leader"),
         QObject::tr("If its side plays with nerve, the others test theirs when this figure is lost.")},
    };
    return flags;
}

QString controlName(Control control) {
    return control == Control::Human ? QObject::tr("You")
           : control == Control::Acc ? QObject::tr("Automatic (ACC)")
                                     : QObject::tr("Bystanders (NPC)");
}

QLineEdit* textLine(const QString& name, const std::function<void(const std::string&)>& typed) {
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setPlaceholderText(name);
    QObject::connect(line, &QLineEdit::textEdited, line, [typed](const QString& text) { typed(text.toStdString()); });
    return line;
}

void showText(QLineEdit& line, const std::string& text) {
    if (trimmed(line.text().toStdString()) == trimmed(text)) return;
    line.setText(QString::fromStdString(text));
    line.setCursorPosition(0);
}

QWidget* addCaptioned(QVBoxLayout& column, const QString& caption, QWidget* widget) {
    auto* group = new QWidget(column.parentWidget());
    columnIn(group, {captionLabel(caption), widget}, 3);
    column.addWidget(group);
    return group;
}

Label* problemLabel() {
    Label* label = (new Label({}, theme::Font::Small, &theme::Colours::accent))->wrapped();
    label->hide();
    return label;
}

void showProblem(Label& label, const QString& text) {
    label.setText(text.isEmpty() ? text : "⚠ " + text);
    label.setVisible(!text.isEmpty());
}

void drawTitleAndNote(QPainter& painter, const QRect& box, theme::Font font, const QString& title,
                      const QString& note) {
    const auto drawLine = [&](const QString& text, theme::Font role, const QColor& colour, int place) {
        painter.setFont(theme::font(role));
        painter.setPen(colour);
        painter.drawText(box, place | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    drawLine(title, font, theme::colours().ink, Qt::AlignTop);
    drawLine(note, theme::Font::Small, theme::colours().muted, Qt::AlignBottom);
}

void drawPhoto(QPainter& painter, const QRectF& frame, const QPixmap& photo) {
    const double side = std::min(photo.width(), photo.height());
    QPainterPath outline;
    outline.addRoundedRect(frame, 5, 5);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.drawPixmap(frame, photo, QRectF((photo.width() - side) / 2, (photo.height() - side) / 2, side, side));
    painter.restore();
}

Labelled<std::optional<Attitude>> attitudeChoices(const QString& first) {
    Labelled<std::optional<Attitude>> choices{{std::nullopt, first}};
    for (const Attitude attitude : {Attitude::Defensive, Attitude::Neutral, Attitude::Aggressive, Attitude::Panic}) {
        choices.emplace_back(attitude, nameOf(attitude));
    }
    return choices;
}

Labelled<std::string> planChoices(const Scenario& scenario, const QString& first) {
    Labelled<std::string> choices{{"", first}};
    for (const PlanEntry& plan : scenario.plans) choices.emplace_back(plan.name, QString::fromStdString(plan.name));
    return choices;
}

std::string planSpelt(const Scenario& scenario, const std::string& plan) {
    const int index = findKeyword(plan, namesOf(scenario.plans));
    return index == none ? std::string() : scenario.plans[index].name;
}

}  // namespace lonestar
