#pragma once

#include <QCoreApplication>
#include <QStyledItemDelegate>

#include "app/screens/setup/setup_session.h"

namespace lonestar {

/// Draws each figure of a side as a card: colours, playing card, name, class, weapons and photo.
class FigureCard : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(FigureCard)

public:
    FigureCard(const SetupSession& session, SideId side, QObject* parent)
        : QStyledItemDelegate(parent), session_(session), side_(side) {}

    /// "Outlaws · Colt 45, Knife"
    static QString summary(const SetupSession& session, Berth berth);
    /// "mounted · asleep"
    static QString start(const SetupSession& session, Berth berth);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const SetupSession& session_;
    SideId side_;
};

}  // namespace lonestar
