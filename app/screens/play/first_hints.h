#pragma once

#include "app/widgets/banner.h"

namespace lonestar {

class PlayerView;

/// Teaches the program in the first game: each hint appears once, when it first applies, until the next click.
class FirstHints : public Banner {
    Q_OBJECT
public:
    void follow(const PlayerView& game);
    /// Lets every hint appear again.
    static void reset();

private:
    int click_ = -1;
};

}  // namespace lonestar
