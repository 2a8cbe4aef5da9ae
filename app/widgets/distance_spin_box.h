#pragma once

#include <optional>

#include "app/widgets/number_spin_box.h"

namespace lonestar {

/// A distance, typed as in the terminal (7.5, 7 1/2, 19 cm), by default in the player's unit.
/// Use the inch functions, not value() and setRange().
class DistanceSpinBox : public DecimalSpinBox {
    Q_OBJECT
public:
    explicit DistanceSpinBox(QWidget* parent = nullptr);

    double inches() const { return inches_; }
    /// Does not emit inchesChanged().
    void setInches(double inches);
    void setInchRange(double least, double most);

    bool isBeingTyped() const;

    QString textFromValue(double value) const override;
    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    void fixup(QString& text) const override;

Q_SIGNALS:
    /// The player changed the distance.
    void inchesChanged(double inches);

private:
    void showInches();
    QString withoutSuffix(QString text) const;
    /// In the player's unit.
    std::optional<double> read(const QString& text) const;

    double inches_ = 0;
    double least_ = 0;
    double most_ = 999;
};

}  // namespace lonestar
