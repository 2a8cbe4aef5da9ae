#pragma once

#include <QSpinBox>
#include <optional>

// Every number field is one of these. Qt's own drop the mark that the locale does not use, and read 2.5 as 25.
namespace lonestar {

/// Reads what the terminal reads: 7.5, 7,5, 7 1/2 or 19 cm. It drops no key, since the digits on either side of one
/// would run together. Text that it cannot read gives way to the value before it, with a word of why.
class DecimalSpinBox : public QDoubleSpinBox {
    Q_OBJECT
public:
    explicit DecimalSpinBox(QWidget* parent = nullptr);

    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    void fixup(QString& text) const override;

    bool isBeingTyped() const;
    /// Why the text cannot be taken; empty if it can.
    QString objection() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// For a number that is typed with a unit.
    virtual double valueOfInches(double inches) const { return inches; }
    QString typedPart(QString text) const;
    std::optional<double> read(const QString& text) const;

    std::optional<double> beforeTyping_;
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
