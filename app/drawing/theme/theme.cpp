#include "app/drawing/theme/theme.h"

#include <QDir>
#include <QFontDatabase>
#include <array>

#include "app/files/preferences.h"

namespace lonestar::theme {
namespace {

enum class Shade { Light, Dark };

Colours coloursIn(Shade shade) {
    const auto by = [shade](QRgb light, QRgb dark) { return QColor(shade == Shade::Dark ? dark : light); };
    return {.window = by(0xF3EBDB, 0x1B1612),
            .panel = by(0xFFFCF5, 0x28211B),
            .field = by(0xFFFFFF, 0x15110E),
            .wash = by(0xE4D8C1, 0x43382C),
            .line = by(0xD8CBB3, 0x504335),
            .ink = by(0x2A2018, 0xF0E6D3),
            .muted = by(0x6B5D4D, 0xB5A58E),
            .accent = by(0x9A2E1A, 0xF08B70),
            .action = by(0x9A2E1A, 0xA83A22),
            .onAction = by(0xFFFCF5, 0xFFFCF5),
            .brass = by(0xB8862F, 0xD2A24C),
            .good = by(0x3A6B35, 0xA9D19E),
            .focus = by(0x1F6FB5, 0x7DB8F0),
            .bar = by(0x2A2018, 0x0E0B09),
            .onBar = by(0xFFFCF5, 0xF0E6D3),
            .onBarMuted = by(0xD8CBB3, 0xB5A58E),
            .onBarGood = by(0xA9D19E, 0xA9D19E),
            .onBarBad = by(0xFFA48F, 0xFFA48F),
            .dark = shade == Shade::Dark};
}

}  // namespace

QColor Colours::side(int index) const {
    static constexpr std::array<QRgb, 8> onLight{0x1F4E79, 0x9A2E1A, 0x3A6B35, 0x96690F,
                                                 0x6A3D7C, 0x17706E, 0xA83E6C, 0x55504A};
    static constexpr std::array<QRgb, 8> onDark{0x6FA8DC, 0xE8795C, 0x8CC084, 0xE0B552,
                                                0xBB93CE, 0x5CC2BD, 0xE88BB3, 0xB0A89E};
    return (dark ? onDark : onLight)[static_cast<unsigned>(index) % onLight.size()];
}

const Colours& colours() {
    static const Colours light = coloursIn(Shade::Light);
    static const Colours dark = coloursIn(Shade::Dark);
    return Preferences::instance().dark() ? dark : light;
}

const Colours& paperColours() {
    static const Colours set = [] {
        Colours paper = coloursIn(Shade::Light);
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

QFont fontOfSize(Font role, int pixels) {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList())
            QFontDatabase::addApplicationFont(file.filePath());
        return true;
    }();
    const bool slab = role <= Font::Subheading;
    QFont result(slab ? QStringList{"Roboto Slab", "DejaVu Sans"} : QStringList{"DejaVu Sans"});
    result.setStyleHint(slab ? QFont::Serif : QFont::SansSerif);
    result.setPixelSize(pixels);
    result.setBold(role != Font::Body && role != Font::Small);
    if (role == Font::Caption) {
        result.setCapitalization(QFont::AllUppercase);
        result.setLetterSpacing(QFont::PercentageSpacing, 106);
    }
    return result;
}

QFont font(Font role) {
    static constexpr std::array sizes{46, 32, 22, 17, 15, 22, 14, 14, 12, 11};
    return fontOfSize(role, scaled(sizes.at(static_cast<size_t>(role))));
}

int scaled(int pixels) { return (pixels * Preferences::instance().textPercent() + 50) / 100; }

}  // namespace lonestar::theme
