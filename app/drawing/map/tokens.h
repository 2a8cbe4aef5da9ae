#pragma once

#include <QString>
#include <span>
#include <vector>

#include "app/drawing/map/map_pen.h"

namespace lonestar {

/// A figure as the map shows it.
struct Token {
    FigureId id = nobody;
    FigureState figure;
    QString name;
    QString mark;        ///< Its card or initials.
    std::string colour;  ///< Its side's own, if that has one.
    bool turn = false;
    bool selected = false;
};

/// Those on the table, the fallen first.
std::vector<Token> tokensOf(const Setup& setup, const State& state);
/// "SW" for "Sgt. Warren", "B2" for "Bandit 2", "Ze" for "Zeke".
QString initialsOf(const QString& name);

/// A base's radius at this zoom, or as much more as its lettering needs.
double tokenRadius(double perInch);
/// The nearest token within `reach` inches, the living before the fallen; or null.
const Token* tokenAt(std::span<const Token> tokens, Point point, double reach);

/// Tokens are often wider than bases. This shifts them a little, so that none hides another.
void spreadTokens(std::span<Token> tokens, double perInch);

/// Each side has a shape as well as a colour.
void paintToken(MapPen& pen, const Token& token);
void paintTokens(MapPen& pen, std::span<const Token> tokens, bool names);
void paintHorse(MapPen& pen, Point at, Point facing = {0.8, -0.6});

}  // namespace lonestar
