#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/state.h"
#include "core/table/event.h"
#include "core/table/move.h"
#include "core/table/question.h"

namespace lonestar {

BOOST_DEFINE_ENUM_CLASS(EntryRole,
                        Answer,      // to the question named in the entry
                        Correction,  // made at a question in mid-step
                        Interlude,   // a correction between two steps, which makes a step of its own
                        Rewind)      // "interrupt that move": the step is dropped for a replay of an earlier one

/// An answer or a correction. A click makes one, and one more for each answer that it assumes.
struct Entry {
    int click = 0;
    EntryRole role = EntryRole::Answer;
    /// The question's kind. For a correction: "figure", "sketch", "terrain", "added", "order", "dice", "map", "setup",
    /// "marker", "end" or "table".
    std::string kind;
    FigureId figure = nobody;
    std::string subject;
    Answer answer;
    std::optional<State> corrected;

    bool fits(const Question& question) const {
        return role == EntryRole::Answer && kind == question.kind && figure == question.figure &&
               subject == question.subject && !faultIn(question, answer);
    }
    bool operator==(const Entry&) const = default;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (click, role, kind, figure, subject, answer, corrected))

/// Something that an order rests on: an answer, with its question and the game as it then stood.
struct Judgement {
    Question question;
    Entry entry;
    State state;
    int ordinal = 0;            ///< Among the answers of its click.
    std::optional<Travel> run;  ///< For the way to cover: the move that followed.
};

/// Another answer for one of Game::judgements().
struct Amend {
    int judgement = none;
    Answer answer;
    FigureId covered = nobody;  ///< A figure whose cover was not as its sheet had it.
    Cover cover = Cover::Open;
};

/// One figure's turn, one upkeep or one interlude.
struct Step {
    /// The step whose `after` it starts from, or `none`. That is the one before it, except in a replay.
    int parent = none;
    int openedBy = 0;
    std::optional<int> closedBy;  ///< The click that finished it. The fields below `kept` are set with it.
    std::vector<Entry> entries;
    bool replay = false;      ///< It replays a turn so that the player can interrupt it.
    std::vector<Entry> kept;  ///< Earlier answers, used again wherever they still fit.

    FigureId actor = nobody;
    bool interruptible = false;
    State after;
    std::vector<Event> events;
};
// Events are stored beside the described fields.
BOOST_DESCRIBE_STRUCT(Step, (), (parent, openedBy, closedBy, entries, replay, kept, actor, interruptible, after))

}  // namespace lonestar
