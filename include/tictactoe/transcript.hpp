/// @file
/// Refereeing a stream of `P1: A0` lines.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <tictactoe/game.hpp>

namespace tictactoe {

/// Something that a TranscriptReader found.
struct TranscriptEvent {
    /// What can be found.
    enum class Kind : std::int32_t {
        Move = TTT_EVENT_MOVE,         ///< @copybrief TTT_EVENT_MOVE
        Refusal = TTT_EVENT_REFUSAL,   ///< @copybrief TTT_EVENT_REFUSAL
        Warning = TTT_EVENT_WARNING,   ///< @copybrief TTT_EVENT_WARNING
        GameEnd = TTT_EVENT_GAME_END,  ///< @copybrief TTT_EVENT_GAME_END
        TextEnd = TTT_EVENT_TEXT_END,  ///< @copybrief TTT_EVENT_TEXT_END
        Failure = TTT_EVENT_FAILURE,   ///< @copybrief TTT_EVENT_FAILURE
    };

    Kind kind = Kind::Move;        ///< What was found.
    Status reason = Status::Ok;    ///< Why, for a refusal or a failure.
    std::optional<Player> player;  ///< Whom the line of a move or a refusal names, if anyone.
    std::uint64_t line = 0;        ///< The last line read, from 1; or the one that a warning names.
    std::uint64_t gameNumber = 1;  ///< One more than the number of games that ended earlier.
    Game game;                     ///< That game so far.
};

/// @cond
// As in detail/enum_json.hpp, which cannot name a nested type.
template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, TranscriptEvent::Kind& kind, Nothing... /*nothing*/) {
    kind = detail::numbered<TranscriptEvent::Kind>(json, TTT_EVENT_MOVE, TTT_EVENT_FAILURE,
                                                   "there is no such kind of event");
}
/// @endcond

/// Turns a transcript's bytes into events: feed() a chunk, call next() until it gives null, and
/// repeat; at the end, finish() and call next() likewise.
///
/// Where the chunks end never changes the events. Used this way, the reader holds about one chunk
/// and one line, however long the input is.
class TranscriptReader {
public:
    /// A reader at the start of a transcript.
    TTT_API TranscriptReader();
    TTT_API ~TranscriptReader();
    /// Takes over the other reader, which may then only be assigned to or destroyed.
    TTT_API TranscriptReader(TranscriptReader&& other) noexcept;
    /// Takes over the other reader, which may then only be assigned to or destroyed.
    TTT_API TranscriptReader& operator=(TranscriptReader&& other) noexcept;

    /// Copies in the next bytes. Refuses with Status::InputEnded after finish().
    TTT_API Status feed(std::string_view bytes);

    /// Says that no more bytes will come.
    TTT_API void finish();

    /// The next event, or null if the bytes so far hold no more. It is valid until the next call.
    /// A failure is the last event. It is the verdict on the whole input, so discard any games that
    /// came before it.
    [[nodiscard]] TTT_API const TranscriptEvent* next() TTT_POINTS_INTO_THIS;

    /// If next() has just given a refusal, warning or failure, what to tell the user; else empty.
    /// Text from the input is quoted with printable().
    [[nodiscard]] TTT_API std::string message() const;

private:
    struct Stages;
    std::unique_ptr<Stages> stages_;
};

}  // namespace tictactoe
