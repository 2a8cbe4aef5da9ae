#pragma once

#include <QStringList>
#include <vector>

#include "app/drawing/pages/typesetting.h"
#include "core/model/setup.h"
#include "core/record/game_record.h"

namespace lonestar {

class PlayerView;

struct Honour {
    QString title;  ///< "Most dangerous"
    QString names;
    QString feat;  ///< "2 felled"
};

struct RoundStory {
    QString title;     ///< "Round 3"
    QString headline;  ///< "Chato falls to Sgt. Warren". Empty for a round with no news.
    QStringList paragraphs;
};

/// A game as a newspaper tells it. All of it is plain text.
struct Report {
    SetupPtr setup;
    State state;
    std::vector<FigureRecord> records;

    QString masthead;
    QString title;
    QString edition;  ///< "Final edition"
    QString rules;
    QString headline;
    QString standfirst;  ///< The result, and the toll.
    QStringList background;
    QString mapCaption;
    std::vector<RoundStory> rounds;
    QString castTitle;
    TextTable cast;
    std::vector<Honour> honours;
    QString credit;
};

/// Tells the game so far, without what has been undone.
Report makeReport(const PlayerView& game);

/// Each holds its own map, and needs no other file.
QByteArray htmlOf(const Report& report);
QByteArray markdownOf(const Report& report);
Booklet newspaperOf(const Report& report, Paper paper);

}  // namespace lonestar
