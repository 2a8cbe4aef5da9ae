#pragma once

#include <QStringList>
#include <span>

#include "core/model/setup.h"

// What figures, sides and the model's kinds are called.
namespace lonestar {

QString labelOf(const Setup& setup, FigureId figure);
QStringList labelsOf(const Setup& setup, std::span<const FigureId> figures);
QStringList weaponNames(const Setup& setup, FigureId figure);
QStringList sideNames(const Setup& setup, const SideSet& sides);

QString nameOf(Control control);
QString nameOf(Status status);
QString nameOf(Attitude attitude);
QString nameOf(Cover cover);
QString nameOf(Grade grade);
/// "in the open", "in cover", "behind a wall"
QString coverPhrase(Cover cover);

}  // namespace lonestar
