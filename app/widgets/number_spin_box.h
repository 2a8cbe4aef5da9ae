#pragma once

#include <QSpinBox>

// Every number field is one of these. Qt's own drop the mark that the locale does not use, and read 2.5 as 25.
namespace lonestar {

/// Takes a point or a comma as the decimal mark, and any script's digits.
class DecimalSpinBox : public QDoubleSpinBox {
public:
    explicit DecimalSpinBox(QWidget* parent = nullptr);

    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
};

/// A fraction can be typed, so that its digits never run together, but the box does not take it.
class WholeSpinBox : public QSpinBox {
public:
    explicit WholeSpinBox(QWidget* parent = nullptr);

protected:
    QValidator::State validate(QString& text, int& position) const override;
    int valueFromText(const QString& text) const override;
};

}  // namespace lonestar
