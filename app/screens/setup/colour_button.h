#pragma once

#include <QAbstractButton>
#include <functional>
#include <string>

namespace lonestar {

/// A round swatch with a menu of colours. An empty text is no colour of its own.
class ColourButton : public QAbstractButton {
    Q_OBJECT
public:
    ColourButton(const QString& name, const QString& noColour, std::function<void(const std::string&)> picked);

    void setColour(const QColor& colour);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void choose();

    QString noColour_;
    std::function<void(const std::string&)> picked_;
    QColor colour_;
};

}  // namespace lonestar
