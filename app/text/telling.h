#pragma once

#include <QCoreApplication>
#include <vector>

#include "app/text/passage.h"
#include "core/model/setup.h"

namespace lonestar {

/// Gathers what the events say into passages. A rule set's Wording writes to it.
class Telling {
    Q_DECLARE_TR_FUNCTIONS(Telling)

public:
    Telling(const Setup& theSetup, int round) : setup(theSetup), round_(round) {}

    const Setup& setup;

    QString name(FigureId figure) const;
    QString names(const FigureList& figures) const;
    QString weapon(FigureId figure, int slot) const;
    QString className(FigureId figure) const;

    /// Part of the order, without its subject: "fires twice at Zeke". Deeds of one figure in a row make one sentence.
    void deed(FigureId figure, const QString& phrase);
    /// A whole sentence in the order, such as a special rule's announcement.
    void announce(const QString& sentence);
    /// What came of it, as a whole sentence that names who it befell.
    void outcome(const QString& sentence);
    void reason(const QString& label, const QString& text, const QString& topic = {}, std::vector<ShownDie> dice = {});
    /// " House rule." or " Our ruling." if the table cell at this path is one, for the end of a reason.
    QString source(const std::string& path) const;
    void arrow(Path path);

    void open(Passage::Kind kind, FigureId figure = nobody);
    void setRound(int round) { round_ = round; }
    void setClick(int click) { click_ = click; }
    std::vector<Passage> finish();

private:
    Passage& current();
    void closeSentence();

    std::vector<Passage> passages_;
    FigureId subject_ = nobody;
    QStringList deeds_;
    int round_ = 0;
    int click_ = 0;
};

/// "A", "A and B", "A, B and C"
QString listOf(const QStringList& items);
/// "+2", "−1", "0"
QString signedNumber(int number);

}  // namespace lonestar
