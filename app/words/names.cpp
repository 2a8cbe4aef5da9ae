#include "app/words/names.h"

#include "app/words/telling.h"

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

QStringList weaponNames(const Setup& setup, FigureId figure) {
    QStringList names;
    for (const Weapon& weapon : setup[figure].weapons) names << QString::fromStdString(weapon.name);
    return names;
}

QStringList sideNames(const Setup& setup, const SideSet& sides) {
    QStringList names;
    for (std::size_t side = 0; side < setup.sides.size(); ++side) {
        if (sides[side]) names << QString::fromStdString(setup.sides[side].name);
    }
    return names;
}

QString nameOf(Control control) {
    return wordFor(
        control,
        {{Control::Human, Names::tr("You")}, {Control::Acc, Names::tr("ACC")}, {Control::Npc, Names::tr("NPC")}});
}

QString nameOf(Status status) {
    return wordFor(status, {{Status::Active, Names::tr("Active")},
                            {Status::Waiting, Names::tr("Waiting")},
                            {Status::Incapacitated, Names::tr("Incapacitated")},
                            {Status::Dead, Names::tr("Dead")},
                            {Status::Fled, Names::tr("Gone")},
                            {Status::Removed, Names::tr("Removed")}});
}

QString nameOf(Attitude attitude) {
    return wordFor(attitude, {{Attitude::Defensive, Names::tr("Defensive")},
                              {Attitude::Neutral, Names::tr("Neutral")},
                              {Attitude::Aggressive, Names::tr("Aggressive")},
                              {Attitude::Panic, Names::tr("Panic")}});
}

QString nameOf(Cover cover) {
    return wordFor(
        cover,
        {{Cover::Open, Names::tr("Open")}, {Cover::Cover, Names::tr("Cover")}, {Cover::Wall, Names::tr("Wall")}});
}

QString nameOf(Grade grade) {
    return wordFor(grade, {{Grade::Win, Names::tr("Win")},
                           {Grade::MarginalWin, Names::tr("Marginal win")},
                           {Grade::Tie, Names::tr("Tie")}});
}

}  // namespace lonestar
