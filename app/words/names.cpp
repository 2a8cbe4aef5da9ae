#include "app/words/names.h"

#include <QCoreApplication>

namespace lonestar {
namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

}  // namespace

QString labelOf(const Setup& setup, FigureId figure) { return QString::fromStdString(setup[figure].label); }

QStringList labelsOf(const Setup& setup, std::span<const FigureId> figures) {
    QStringList labels;
    for (const FigureId figure : figures) labels << labelOf(setup, figure);
    return labels;
}

QStringList sideNames(const Setup& setup, const SideSet& sides) {
    QStringList names;
    for (std::size_t side = 0; side < setup.sides.size(); ++side) {
        if (sides[side]) names << QString::fromStdString(setup.sides[side].name);
    }
    return names;
}

QString nameOf(Control control) {
    return QStringList{Names::tr("You"), Names::tr("ACC"), Names::tr("NPC")}.value(static_cast<int>(control));
}

QString nameOf(Status status) {
    return QStringList{Names::tr("Active"), Names::tr("Waiting"), Names::tr("Incapacitated"),
                       Names::tr("Dead"),   Names::tr("Gone"),    Names::tr("Removed")}
        .value(static_cast<int>(status));
}

QString nameOf(Attitude attitude) {
    return QStringList{Names::tr("Defensive"), Names::tr("Neutral"), Names::tr("Aggressive"), Names::tr("Panic")}.value(
        static_cast<int>(attitude));
}

QString nameOf(Cover cover) {
    return QStringList{Names::tr("Open"), Names::tr("Cover"), Names::tr("Wall")}.value(static_cast<int>(cover));
}

QString nameOf(Grade grade) {
    return QStringList{Names::tr("Win"), Names::tr("Marginal win"), Names::tr("Tie")}.value(static_cast<int>(grade));
}

}  // namespace lonestar
