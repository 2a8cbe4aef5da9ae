#include "app/drawing/map/map_palette.h"

#include "app/drawing/theme/side_colour.h"
#include "app/drawing/theme/theme.h"

namespace lonestar {

QColor MapPalette::side(int index, const std::string& chosen) const {
    if (look == MapLook::Ink) return index % 2 == 0 ? Qt::black : Qt::white;
    const theme::Colours& set = look == MapLook::Dark ? theme::colours() : theme::paperColours();
    return theme::sideColour(chosen, index, set);
}

const MapPalette& mapPalette(MapLook look) {
    static const MapPalette light{.look = MapLook::Light,
                                  .ground = 0xEBDAB2,
                                  .grass = 0xB5A26C,
                                  .road = 0xD9BE8E,
                                  .hill = 0xD8B77F,
                                  .rough = 0xD5C39E,
                                  .undergrowth = 0xC3C58C,
                                  .leaves = 0x7C9A58,
                                  .stone = 0xB3A794,
                                  .water = 0x9CC3CC,
                                  .floor = 0xD6AE7C,
                                  .timber = 0x8A5E36,
                                  .wall = 0x46311F,
                                  .horse = 0x9A6238,
                                  .ink = 0x2A2018,
                                  .paper = 0xFFFCF5,
                                  .accent = 0x9A2E1A,
                                  .reach = 0x1F6FB5};
    static const MapPalette dark{.look = MapLook::Dark,
                                 .ground = 0x463B2C,
                                 .grass = 0x75674A,
                                 .road = 0x5A4A35,
                                 .hill = 0x665034,
                                 .rough = 0x3B3327,
                                 .undergrowth = 0x38412B,
                                 .leaves = 0x4F6B3F,
                                 .stone = 0x7C7366,
                                 .water = 0x35565F,
                                 .floor = 0x634830,
                                 .timber = 0xAE8455,
                                 .wall = 0xD3BC98,
                                 .horse = 0xA87346,
                                 .ink = 0xF0E6D3,
                                 .paper = 0x1B1612,
                                 .accent = 0xF08B70,
                                 .reach = 0x7DB8F0};
    static const MapPalette ink{.look = MapLook::Ink,
                                .ground = Qt::white,
                                .grass = 0xA0A0A0,
                                .road = 0xF0F0F0,
                                .hill = 0xF0F0F0,
                                .rough = Qt::white,
                                .undergrowth = 0xF0F0F0,
                                .leaves = Qt::white,
                                .stone = 0xE0E0E0,
                                .water = 0xE0E0E0,
                                .floor = Qt::white,
                                .timber = 0x505050,
                                .wall = Qt::black,
                                .horse = 0xD0D0D0,
                                .ink = Qt::black,
                                .paper = Qt::white,
                                .accent = Qt::black,
                                .reach = Qt::black};
    return look == MapLook::Light ? light : look == MapLook::Dark ? dark : ink;
}

const MapPalette& screenPalette() { return mapPalette(theme::colours().dark ? MapLook::Dark : MapLook::Light); }

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

}  // namespace lonestar
