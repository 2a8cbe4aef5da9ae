#pragma once

#include <memory>

class QApplication;

namespace lonestar::cli {

/// While one lives, a command can use fonts, pictures and painters without a display.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();

private:
    int argumentCount_ = 1;
    std::unique_ptr<QApplication> application_;
};

}  // namespace lonestar::cli
