#pragma once

#include <QAbstractButton>

#include "app/screens/setup/setup_session.h"

namespace lonestar {

/// The chosen figure's photo. A picture can be picked, pasted or dropped here, and is kept small inside the scenario.
class PhotoButton : public QAbstractButton {
    Q_OBJECT
public:
    explicit PhotoButton(SetupSession& session);

    void loadFile(const QString& path);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showMenu();
    void setImage(const QImage& image);
    std::string photo() const;

    SetupSession& session_;
};

}  // namespace lonestar
