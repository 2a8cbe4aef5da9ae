#pragma once

#include <QRectF>
#include <QString>
#include <QStringList>
#include <vector>

#include "core/game/game.h"
#include "core/model/scenario.h"

namespace lonestar::test {

/// Accents, Cyrillic, quotes, markup, a ligature and a placeholder.
inline const QString awkwardName = QString::fromUtf8("Zoë \"Пётр\" O'Griffin/%1 & <b>*Co*|_");

/// The player's Marshal (id 0) with a rifle and a revolver, 8″ from so many automatic bandits with the same.
Scenario marshalAndBandits(int bandits);
/// Takes each question's default, for at most so many clicks.
void acceptDefaults(Game& game, int clicks);

struct PdfWord {
    QString text;
    QRectF box;  ///< In points.
    int page = 0;
};

/// What one of Poppler's tools prints about a PDF: "pdftotext", "pdfinfo" or "pdfimages".
QString popplerOutput(const QString& tool, const QStringList& options, const QByteArray& pdf);
/// In the order in which it was drawn, with single spaces.
QString pdfText(const QByteArray& pdf);
std::vector<PdfWord> pdfWords(const QByteArray& pdf);
/// The first two words that print over each other; empty if none do.
QString overprintIn(const std::vector<PdfWord>& words);

struct ProgramResult {
    int status = 0;
    QString errors;
};
/// What the program prints on standard output.
std::string outputOf(const QStringList& arguments);
ProgramResult runWithoutDisplay(const QStringList& arguments, const QString& folder);

}  // namespace lonestar::test
