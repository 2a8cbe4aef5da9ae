#pragma once

#include <QCoreApplication>

#include "app/words/telling.h"
#include "app/words/wording.h"
#include "core/rules/segments/orders.h"

namespace lonestar::segments {

class Words final : public Wording {
    Q_DECLARE_TR_FUNCTIONS(Segments)

public:
    bool tell(const Event& event, Telling& telling) const override;
    Prompt prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const override;
    OptionText option(const Question& question, const Option& option, const Setup& setup,
                      const Units& units) const override;
    QString purpose(const std::string& purpose) const override;
    void addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const override;
    SheetFacts sheet(const Setup& setup, const State& state, FigureId figure, const Units& units) const override;
    bool leftToDice(const Setup& setup, const FigureState& man) const override;
    QString credit() const override;
    RosterLine rosterLine(const Setup& setup, const State& state, FigureId figure) const override;
    QStringList changes(const FigureState& before, const FigureState& after) const override;
    std::vector<TrackCell> track(const Setup& setup, const State& state) const override;
    QString chance(const Chance& chance, const Setup& setup) const override;
    QStringList advice(const Setup& setup) const override;
};

/// "runs", "walks", "crawls"
QString treadVerb(Tread tread);
/// "1 move", "2 moves"
QString moveCount(int moves);
/// "50 %", and with `sign` "+10 %"
QString perCent(int points, bool sign = false);

}  // namespace lonestar::segments
