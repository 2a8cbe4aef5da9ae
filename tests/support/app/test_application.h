#pragma once

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <memory>

namespace lonestar::test {

/// The application as the program sets it up, with no display and a home folder of its own, awkwardly named.
class TestApplication {
public:
    TestApplication(int& argc, char** argv);

private:
    QTemporaryDir home_{QDir::temp().filePath("Zoë Пётр 家 XXXXXX")};
    std::unique_ptr<QApplication> application_;
};

}  // namespace lonestar::test
