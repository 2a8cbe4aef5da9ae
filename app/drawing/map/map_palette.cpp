#include "app/drawing/map/map_palette.h"

#include "app/drawing/theme/side_colour.h"
#include "app/drawing/theme/theme.h"

namespace lonestar {

QColor MapPalette::side(int index, const std::string& chosen) const {
    if (look == MapLook::Ink) return index % 2 == 0 ? Qt::black : Qt::white;
    const theme::Colours& set = look == MapLook::Dark ? theme::colours() : theme::paperColours();
    return theme::sideColour(chosen, index, set);
}

MapPalette mapPalette(MapLook look) {
    const auto by = [look](QRgb light, QRgb dark, QRgb ink) {
        return QColor(look == MapLook::Light ? light : look == MapLook::Dark ? dark : ink);
    };
    return {.look = look,
            .ground = by(0xEBDAB2, 0x463B2C, 0xFFFFFF),
            .grass = by(0xB5A26C, 0x75674A, 0xA0A0A0),
            .road = by(0xD9BE8E, 0x5A4A35, 0xF0F0F0),
            .hill = by(0xD8B77F, 0x665034, 0xF0F0F0),
            .rough = by(0xD5C39E, 0x3B3327, 0xFFFFFF),
            .undergrowth = by(0xC3C58C, 0x38412B, 0xF0F0F0),
            .leaves = by(0x7C9A58, 0x4F6B3F, 0xFFFFFF),
            .stone = by(0xB3A794, 0x7C7366, 0xE0E0E0),
            .water = by(0x9CC3CC, 0x35565F, 0xE0E0E0),
            .floor = by(0xD6AE7C, 0x634830, 0xFFFFFF),
            .timber = by(0x8A5E36, 0xAE8455, 0x505050),
            .wall = by(0x46311F, 0xD3BC98, 0x000000),
            .horse = by(0x9A6238, 0xA87346, 0xD0D0D0),
            .ink = by(0x2A2018, 0xF0E6D3, 0x000000),
            .paper = by(0xFFFCF5, 0x1B1612, 0xFFFFFF),
            .accent = by(0x9A2E1A, 0xF08B70, 0x000000),
            .reach = by(0x1F6FB5, 0x7DB8F0, 0x000000)};
}

MapPalette screenPalette() { return mapPalette(theme::colours().dark ? MapLook::Dark : MapLook::Light); }

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

}  // namespace lonestar
