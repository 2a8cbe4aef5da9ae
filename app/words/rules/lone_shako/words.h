#pragma once

#include <QCoreApplication>

#include "app/words/telling.h"
#include "app/words/wording.h"
#include "core/rules/lone_shako/events.h"

namespace lonestar::lone_shako {

class Words final : public Wording {
    Q_DECLARE_TR_FUNCTIONS(lone_shako::Words)

public:
    bool tell(const Event& event, Telling& telling) const override;
    Prompt prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const override;
    OptionText option(const Question& question, const Option& option, const Setup& setup,
                      const Units& units) const override;
    QString purpose(const std::string& purpose) const override;
    void addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const override;
    QString credit() const override;
    RosterLine rosterLine(const Setup& setup, const State& state, FigureId figure) const override;
    QStringList changes(const FigureState& before, const FigureState& after) const override;
    std::vector<TrackCell> track(const Setup& setup, const State& state) const override;
    QString chance(const Chance& chance, const Setup& setup) const override;
    QStringList advice(const Setup& setup) const override;

    SheetFacts sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) const override;
    static QString nameOf(Action action);
    static QString nameOf(Behaviour behaviour);
    static QString rankName(int rank);

private:
    static void tellOf(const Activated& activated, Telling& telling);
    static void tellOf(const RowChosen& row, Telling& telling);
    static void tellOf(const CellRead& cell, Telling& telling);
    static void tellOf(const Did& did, Telling& telling);
    static void tellOf(const Attacked& attack, Telling& telling);
    static void tellOf(const Clashed& clash, Telling& telling);
    static void tellOf(const Harmed& harmed, Telling& telling);
    static void tellOf(const MoraleRolled& rolled, Telling& telling);
};

}  // namespace lonestar::lone_shako
