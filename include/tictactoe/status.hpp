/// @file
/// How the library reports errors: Status, and Result for a call that also has a value.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <tictactoe/constants.h>
#include <tictactoe/export.h>
#include <tictactoe/detail/compiler.hpp>
#include <tictactoe/detail/enum_json.hpp>

namespace tictactoe {

/// Success, or the reason for a refusal. A refused operation changes nothing.
enum class Status : std::int32_t {
    Ok = TTT_OK,                              ///< @copybrief TTT_OK
    BadCell = TTT_BAD_CELL,                   ///< @copybrief TTT_BAD_CELL
    BadPlayer = TTT_BAD_PLAYER,               ///< @copybrief TTT_BAD_PLAYER
    Occupied = TTT_OCCUPIED,                  ///< @copybrief TTT_OCCUPIED
    GameOver = TTT_GAME_OVER,                 ///< @copybrief TTT_GAME_OVER
    OutOfTurn = TTT_OUT_OF_TURN,              ///< @copybrief TTT_OUT_OF_TURN
    NothingToUndo = TTT_NOTHING_TO_UNDO,      ///< @copybrief TTT_NOTHING_TO_UNDO
    LocationLength = TTT_LOCATION_LENGTH,     ///< @copybrief TTT_LOCATION_LENGTH
    LocationRow = TTT_LOCATION_ROW,           ///< @copybrief TTT_LOCATION_ROW
    LocationColumn = TTT_LOCATION_COLUMN,     ///< @copybrief TTT_LOCATION_COLUMN
    BadPosition = TTT_BAD_POSITION,           ///< @copybrief TTT_BAD_POSITION
    MarkCounts = TTT_MARK_COUNTS,             ///< @copybrief TTT_MARK_COUNTS
    TwoWinners = TTT_TWO_WINNERS,             ///< @copybrief TTT_TWO_WINNERS
    PlayAfterWin = TTT_PLAY_AFTER_WIN,        ///< @copybrief TTT_PLAY_AFTER_WIN
    WrongSide = TTT_WRONG_SIDE,               ///< @copybrief TTT_WRONG_SIDE
    BadPositionText = TTT_BAD_POSITION_TEXT,  ///< @copybrief TTT_BAD_POSITION_TEXT
    TextTooLong = TTT_TEXT_TOO_LONG,          ///< @copybrief TTT_TEXT_TOO_LONG
    BadLevel = TTT_BAD_LEVEL,                 ///< @copybrief TTT_BAD_LEVEL
    LineTooLong = TTT_LINE_TOO_LONG,          ///< @copybrief TTT_LINE_TOO_LONG
    Malformed = TTT_MALFORMED,                ///< @copybrief TTT_MALFORMED
    NotATranscript = TTT_NOT_A_TRANSCRIPT,    ///< @copybrief TTT_NOT_A_TRANSCRIPT
    NoGame = TTT_NO_GAME,                     ///< @copybrief TTT_NO_GAME
    InputEnded = TTT_INPUT_ENDED,             ///< @copybrief TTT_INPUT_ENDED
    LengthMismatch = TTT_LENGTH_MISMATCH,     ///< @copybrief TTT_LENGTH_MISMATCH
    OutOfRange = TTT_OUT_OF_RANGE,            ///< @copybrief TTT_OUT_OF_RANGE
    NullPointer = TTT_NULL_POINTER,           ///< @copybrief TTT_NULL_POINTER
    OutOfMemory = TTT_OUT_OF_MEMORY,          ///< @copybrief TTT_OUT_OF_MEMORY
    BadWeights = TTT_BAD_WEIGHTS,             ///< @copybrief TTT_BAD_WEIGHTS
    BadRules = TTT_BAD_RULES,                 ///< @copybrief TTT_BAD_RULES
    BadGameText = TTT_BAD_GAME_TEXT,          ///< @copybrief TTT_BAD_GAME_TEXT
    Unsolved = TTT_UNSOLVED,                  ///< @copybrief TTT_UNSOLVED
};

/// Static text for people, such as `the game is already over`. Its wording may improve.
[[nodiscard]] TTT_API const char* message(Status status) noexcept;

/// Static text for programs, such as `game_over`. It never changes.
[[nodiscard]] TTT_API const char* name(Status status) noexcept;

class Game;

/// A T, or the Status that says why there is none. Test it, or let value() do so.
template <typename T>
class [[nodiscard]] Result {
public:
    using value_type = T;  ///< What a success holds.

    /// A success.
    constexpr Result(T value) noexcept : value_{std::move(value)} {}
    /// A refusal, so the status must not be Status::Ok. Debug builds assert that.
    constexpr Result(Status status) noexcept : status_{status} { assert(status != Status::Ok); }

    /// Whether there is a value.
    [[nodiscard]] constexpr bool has_value() const noexcept { return status_ == Status::Ok; }
    /// The same, for an `if`.
    constexpr explicit operator bool() const noexcept { return has_value(); }
    /// Status::Ok, or the reason for the refusal.
    [[nodiscard]] constexpr Status status() const noexcept { return status_; }

    /// The value.
    /// @throws std::invalid_argument with the refusal's message(), if there is no value.
    [[nodiscard]] constexpr const T& value() const& TTT_POINTS_INTO_THIS {
        if (!*this) detail::refuse(message(status_));
        return value_;
    }
    /// The same, for a Result that is not const.
    [[nodiscard]] constexpr T& value() & TTT_POINTS_INTO_THIS {
        if (!*this) detail::refuse(message(status_));
        return value_;
    }
    /// The same as a copy, which outlives a temporary Result.
    [[nodiscard]] constexpr T value() const&& { return value(); }

    /// A copy of the value, or the fallback if there is none.
    [[nodiscard]] constexpr T value_or(T fallback) const { return *this ? value_ : fallback; }

    /// The value, which must be there, as with std::optional. Debug builds assert that.
    [[nodiscard]] constexpr const T& operator*() const& noexcept TTT_POINTS_INTO_THIS {
        assert(status_ == Status::Ok);
        return value_;
    }
    /// The same, for a Result that is not const.
    [[nodiscard]] constexpr T& operator*() & noexcept TTT_POINTS_INTO_THIS {
        assert(status_ == Status::Ok);
        return value_;
    }
    /// The same as a copy, which outlives a temporary Result.
    [[nodiscard]] constexpr T operator*() const&& noexcept(
        std::is_nothrow_copy_constructible_v<T>) {
        return **this;
    }

    /// The value's members, on the same terms as operator*().
    [[nodiscard]] constexpr const T* operator->() const& noexcept TTT_POINTS_INTO_THIS {
        return &**this;
    }
    /// The same, for a Result that is not const.
    [[nodiscard]] constexpr T* operator->() & noexcept TTT_POINTS_INTO_THIS { return &**this; }
    /// Through `->`, a temporary Game would lend moves that outlive it. The advice stands on the
    /// line that compilers quote.
    const T* operator->() const&&  // On a temporary Result<Game>, write `.value().` for `->`.
        requires(std::is_same_v<T, Game>) = delete;

private:
    T value_{};
    Status status_ = Status::Ok;
};

}  // namespace tictactoe
