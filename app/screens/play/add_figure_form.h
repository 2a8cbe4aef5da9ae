#pragma once

#include "app/widgets/panel.h"

class QComboBox;
class QLineEdit;

namespace lonestar {

class Document;

/// Brings a new figure into a game in play. It starts out like the selected figure.
class AddFigureForm : public Panel {
    Q_OBJECT
public:
    explicit AddFigureForm(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add();

    Document& document_;
    QLineEdit* name_;
    QComboBox* side_;
    QComboBox* class_;
    QList<QComboBox*> weapons_;
};

}  // namespace lonestar
