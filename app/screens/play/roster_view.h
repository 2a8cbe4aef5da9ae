#pragma once

#include <QListView>

#include "app/screens/play/roster_model.h"

namespace lonestar {

class Document;
class PrimaryButton;
class RosterDelegate;

/// The initiative list, with a Resolve button on the acting figure. Its current row is the document's selected figure.
class RosterView : public QListView {
    Q_OBJECT
public:
    explicit RosterView(Document& document, QWidget* parent = nullptr);

    void refresh();
    const RosterModel& roster() const { return model_; }

Q_SIGNALS:
    void resolveRequested();
    /// The player dragged a figure to just above this row, which may be one past the last.
    void moveRequested(lonestar::FigureId figure, int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void updateGeometries() override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showSelection();
    void arrangeRows();

    Document& document_;
    RosterModel model_;
    RosterDelegate* delegate_;
    PrimaryButton* resolve_;
    FigureId lastActor_ = nobody;
    bool following_ = false;
};

}  // namespace lonestar
