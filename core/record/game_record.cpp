#include "core/record/game_record.h"

#include <algorithm>

#include "core/table/events.h"

namespace lonestar {
namespace {

void addHarm(GameRecord& record, const HarmDone& harm, int round) {
    record.figures.at(harm.figure).boxesTaken += harm.boxes;
    // It was the horse that was hit.
    if (harm.source == HarmSource::Fall) return;
    if (harm.by != nobody && harm.by != harm.figure) record.figures.at(harm.by).boxesDealt += harm.boxes;
    if (record.firstBloodRound > 0) return;
    record.firstBloodRound = round;
    record.firstBloodBy = harm.by;
}

}  // namespace

void GameRecord::add(std::span<const Event> events, const State& after) {
    const int round = std::max(after.round, 1);
    while (std::ssize(figures) < after.count()) figures.push_back({static_cast<FigureId>(figures.size())});
    for (const Event& event : events) {
        if (const auto shot = event.as<ShotFired>(); shot && shot->figure != nobody) {
            ++figures.at(shot->figure).shots;
            figures[shot->figure].hits += shot->hit ? 1 : 0;
            if (firstShotRound == 0) firstShotRound = round;
        }
        if (const auto harm = event.as<HarmDone>()) addHarm(*this, *harm, round);
        if (const auto out = event.as<WentOut>()) figures.at(out->figure).outBy = out->by;
    }
    for (FigureRecord& record : figures) record.felled = record.prisoners = 0;
    // The state has the last word, since a correction can strike a figure down or revive it.
    for (const FigureId id : after.ids()) {
        FigureRecord& record = figures[id];
        record.status = after[id].status;
        record.ran = after[id].runaway();
        if (!after[id].subdued() && record.status != Status::Fled) {
            record.outInRound = 0;
            record.outBy = nobody;
        } else if (record.outInRound == 0) {
            record.outInRound = round;
        }
        if (!after[id].subdued() || record.outBy == nobody || record.outBy == id) continue;
        FigureRecord& victor = figures.at(record.outBy);
        ++(after[id].fallen() ? victor.felled : victor.prisoners);
    }
}

}  // namespace lonestar
