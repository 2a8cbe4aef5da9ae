#pragma once

#include <QWidget>

#include "app/widgets/label.h"

namespace lonestar {

/// A piece of art as decoration, tinted in one of the theme's colours. It shrinks where room is short.
class Picture : public QWidget {
public:
    Picture(QString artName, QSize size, Tone tone = &theme::Colours::ink, QWidget* parent = nullptr);

    QSize sizeHint() const override { return size_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString artName_;
    QSize size_;
    Tone tone_;
};

}  // namespace lonestar
