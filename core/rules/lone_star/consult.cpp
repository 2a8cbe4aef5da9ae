#include "core/rules/lone_star/consult.h"

#include <algorithm>
#include <utility>

#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {
namespace {

constexpr Die attitudeDie{"attitude", 6};

constexpr Die coverOrShootDie{"cover-or-shoot", 6};

/// ACCs never panic.
Attitude setAttitude(const FigureState& figure) {
    return figure.attitude == Attitude::Panic ? Attitude::Defensive : figure.attitude;
}

}  // namespace

Consultation rollAttitude(Table& table, const AccTable& acc, FigureId figure, int row, double range) {
    FigureState& self = table.state[figure];
    const Band band = acc.band(range);
    const int held = std::exchange(self.temper.heldDie, 0);
    Consultation result{.band = band};
    if (std::exchange(self.attitudeSet, false)) {
        result.attitude = setAttitude(self);
    } else {
        result.die = held > 0 ? held : table.roll(attitudeDie, figure);
        result.attitude = acc.attitude(band, result.die);
    }
    self.attitude = result.attitude;
    result.note = acc.note(row, band, result.attitude);
    result.heldDie = held > 0 && result.die > 0;
    return result;
}

Consultation consult(Table& table, const AccTable& acc, FigureId figure, int row, double range) {
    const Consultation result = rollAttitude(table, acc, figure, row, range);
    if (table.listening()) {
        const Band band = result.band;
        const int index = static_cast<int>(band);
        table.report(Consulted{.figure = figure,
                               .row = acc.classIds[row],
                               .range = range,
                               .band = band,
                               .from = band == Band::Contact ? 0 : acc.bands[index].from,
                               .to = index == 0 ? 0 : acc.bands[index - 1].from,
                               .die = result.die,
                               .heldDie = result.heldDie,
                               .attitude = result.attitude,
                               .note = result.note,
                               .order = acc.notes[result.note]});
    }
    return result;
}

std::vector<Chance> noteChances(const AccTable& acc, const State& state, FigureId figure, int row, double range) {
    const FigureState& self = state[figure];
    const Band band = acc.band(range);
    std::vector<Chance> chances;
    for (int die = 1; die <= attitudeDie.sides; ++die) {
        const int held = self.temper.heldDie;
        const int note =
            acc.note(row, band, self.attitudeSet ? setAttitude(self) : acc.attitude(band, held > 0 ? held : die));
        auto chance = std::ranges::find(chances, note, &Chance::number);
        if (chance == chances.end()) chance = chances.insert(chance, {"note", figure, 0, note});
        chance->value += 1.0 / attitudeDie.sides;
    }
    return chances;
}

bool shootsRatherThanCover(Table& table, const AccTable& acc, FigureId figure) {
    const int die = table.roll(coverOrShootDie, figure);
    const bool shoots = die >= acc.shootRatherThanCover;
    table.report(Twisted{figure, shoots ? Twist::ShootsRatherThanCover : Twist::RunsRatherThanShoot, die});
    return shoots;
}

}  // namespace lonestar::lone_star
