#pragma once

#include <QWidget>
#include <vector>

#include "app/screens/balance/balance_words.h"

namespace lonestar {

/// Shares side by side in one bar, each named inside its part where that fits.
class OutcomeStrip : public QWidget {
public:
    OutcomeStrip();

    void setShares(std::vector<Share> shares);
    /// Fades what it shows, while newer figures are on their way.
    void setStale(bool stale);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Share> shares_;
    bool stale_ = false;
};

/// A row for each share: its name, a bar with its 95 % interval, and the numbers.
class ShareChart : public QWidget {
public:
    explicit ShareChart(const QString& name);

    void setShares(std::vector<Share> shares);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Share> shares_;
};

/// How many games end in each round.
class LengthChart : public QWidget {
public:
    explicit LengthChart(const QString& name);

    void setResult(const SimulationResult& result);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::int64_t> counts_;  ///< From firstRound_. The last may hold all the later rounds too.
    int firstRound_ = 1;
    int median_ = 0;
    bool tail_ = false;
};

}  // namespace lonestar
