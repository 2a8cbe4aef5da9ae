#include "app/drawing/theme/theme.h"

#include <array>

#include "app/files/preferences.h"

namespace lonestar::theme {
namespace {

const Colours& lightColours() {
    static const Colours set{.window = 0xF3EBDB,
                             .panel = 0xFFFCF5,
                             .field = 0xFFFFFF,
                             .wash = 0xE4D8C1,
                             .line = 0xD8CBB3,
                             .ink = 0x2A2018,
                             .muted = 0x6B5D4D,
                             .accent = 0x9A2E1A,
                             .action = 0x9A2E1A,
                             .onAction = 0xFFFCF5,
                             .brass = 0xB8862F,
                             .good = 0x3A6B35,
                             .focus = 0x1F6FB5,
                             .bar = 0x2A2018,
                             .onBar = 0xFFFCF5,
                             .onBarMuted = 0xD8CBB3,
                             .onBarGood = 0xA9D19E,
                             .onBarBad = 0xFFA48F};
    return set;
}

const Colours& darkColours() {
    static const Colours set{.window = 0x1B1612,
                             .panel = 0x28211B,
                             .field = 0x15110E,
                             .wash = 0x43382C,
                             .line = 0x504335,
                             .ink = 0xF0E6D3,
                             .muted = 0xB5A58E,
                             .accent = 0xF08B70,
                             .action = 0xA83A22,
                             .onAction = 0xFFFCF5,
                             .brass = 0xD2A24C,
                             .good = 0xA9D19E,
                             .focus = 0x7DB8F0,
                             .bar = 0x0E0B09,
                             .onBar = 0xF0E6D3,
                             .onBarMuted = 0xB5A58E,
                             .onBarGood = 0xA9D19E,
                             .onBarBad = 0xFFA48F,
                             .dark = true};
    return set;
}

}  // namespace

QColor Colours::side(int index) const {
    static constexpr std::array<QRgb, 8> onLight{0x1F4E79, 0x9A2E1A, 0x3A6B35, 0x96690F,
                                                 0x6A3D7C, 0x17706E, 0xA83E6C, 0x55504A};
    static constexpr std::array<QRgb, 8> onDark{0x6FA8DC, 0xE8795C, 0x8CC084, 0xE0B552,
                                                0xBB93CE, 0x5CC2BD, 0xE88BB3, 0xB0A89E};
    return (dark ? onDark : onLight)[static_cast<unsigned>(index) % onLight.size()];
}

const Colours& colours() { return Preferences::instance().dark() ? darkColours() : lightColours(); }

const Colours& paperColours() {
    static const Colours set = [] {
        Colours paper = lightColours();
        paper.window = paper.panel = Qt::white;
        paper.wash = 0xE9E6E0;
        paper.line = 0xA8A39A;
        paper.ink = Qt::black;
        paper.muted = 0x4A453F;
        return paper;
    }();
    return set;
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QFont unscaledFont(Font role) {
    static constexpr std::array sizes{46, 32, 22, 17, 15, 22, 14, 14, 12, 11};
    const bool slab = role <= Font::Subheading;
    QFont result(slab ? QStringList{"Roboto Slab", "Rockwell", "DejaVu Serif", "Georgia"}
                      : QStringList{"DejaVu Sans", "Verdana"});
    result.setStyleHint(slab ? QFont::Serif : QFont::SansSerif);
    result.setPixelSize(sizes.at(static_cast<size_t>(role)));
    result.setBold(role != Font::Body && role != Font::Small);
    if (role == Font::Caption) {
        result.setCapitalization(QFont::AllUppercase);
        result.setLetterSpacing(QFont::PercentageSpacing, 106);
    }
    return result;
}

QFont font(Font role) {
    QFont result = unscaledFont(role);
    result.setPixelSize(scaled(result.pixelSize()));
    return result;
}

int scaled(int pixels) { return (pixels * Preferences::instance().textPercent() + 50) / 100; }

}  // namespace lonestar::theme
