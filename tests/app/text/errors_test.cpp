#include "app/words/errors.h"

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QTranslator>

#include "core/model/keyword.h"

namespace lonestar::test {
namespace {

class German : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* code, const char* english, const char* /*comment*/, int /*count*/) const override {
        if (QString(code) == "unknown-word") return "„%2“ ist keine %1.";
        return QString(english) == "class" ? QString("Klasse") : QString();
    }
};

TEST(Errors, AreWordedThroughQtsTranslation) {
    const InputError error("a.toml", 3, unknownKeyword("class", "class", {}));
    EXPECT_EQ(worded(error), "a.toml:3: Unknown class \"class\". There are none to choose from.");
    German german;
    QCoreApplication::installTranslator(&german);
    EXPECT_EQ(worded(error), "a.toml:3: „class“ ist keine Klasse. There are none to choose from.");
    EXPECT_EQ(worded(refusal("class")), "class");
}

}  // namespace
}  // namespace lonestar::test
