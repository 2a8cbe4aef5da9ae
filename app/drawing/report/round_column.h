#pragma once

#include <QCoreApplication>
#include <optional>

#include "app/words/passage.h"

namespace lonestar {

/// Edits one round's passages into a newspaper's paragraphs.
class RoundColumn {
    Q_DECLARE_TR_FUNCTIONS(RoundColumn)

public:
    /// `name` is that of the passage's figure.
    void add(const Passage& passage, const QString& name);
    /// Those who only stood or wandered share the first, so that nobody idles after he has fallen.
    QStringList paragraphs() const;

private:
    QStringList paragraphs_;
    QStringList idlers_;
    QStringList wanderers_;
    std::optional<Passage::Kind> running_;  ///< What the last paragraph can take more of.
};

}  // namespace lonestar
