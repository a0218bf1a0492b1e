// The small types, limits and scales that all the searches share.
//
// A window is a place where a line could be made. With three in a row, these are the windows
// that start at cell 2 of a board with five columns, one in each direction:
//
//     . . w w w      . . w . .      . . w . .      . . w . .
//     . . . . .      . . w . .      . . . w .      . w . . .
//     . . . . .      . . w . .      . . . . w      w . . . .
//       right          down        down right      down left
#pragma once

#include <bit>

#include <tictactoe/mnk.hpp>

#include "containers.hpp"

namespace tictactoe::mnk {

// The most rows or columns that a board has, and so the longest line.
inline constexpr unsigned maxLength = detail::longestBoardSide;
inline constexpr unsigned maxCells = maxLength * maxLength;

using Index = unsigned;  // A cell, in reading order.
using Moves = FixedVector<Index, maxCells>;
inline constexpr Index noMove = maxCells;

// A power of two above every cell, so that a cell can be packed into a number's low bits.
inline constexpr unsigned cellRange = std::bit_ceil(maxCells);

// Side 0 is the player to move when the search starts, and side 1 the other.
using Side = unsigned;

constexpr Side other(Side side) noexcept {
    return 1 - side;
}

// A search needs a value that it can negate: -1 for a loss, 0 for a draw and 1 for a win.
constexpr int signOf(Value value) noexcept {
    return static_cast<int>(value) - static_cast<int>(Value::Draw);
}

constexpr Value valueOf(int sign) noexcept {
    return Value{sign + static_cast<int>(Value::Draw)};
}

// Fractions are whole numbers on these scales, so that every platform computes the same.
inline constexpr int onePly = 16;     // A depth is in sixteenths of a ply.
inline constexpr int oneMove = 16;    // A width (how many moves to try) is in sixteenths.
inline constexpr int fullShare = 64;  // A share is in sixty-fourths.

constexpr int shareOf(int amount, int share) noexcept {
    return amount * share / fullShare;
}

enum Direction : unsigned { Right, Down, DownRight, DownLeft };
inline constexpr std::array directions{Right, Down, DownRight, DownLeft};

// A direction and a first cell, packed into one number by which arrays are indexed.
class Window {
public:
    static constexpr unsigned numberRange = directions.size() * cellRange;

    Window() noexcept = default;
    constexpr explicit Window(unsigned number) noexcept : number_{number} {}
    constexpr Window(Direction direction, Index first) noexcept
        : number_{direction * cellRange + first} {}

    [[nodiscard]] constexpr unsigned number() const noexcept { return number_; }
    [[nodiscard]] constexpr Direction direction() const noexcept {
        return static_cast<Direction>(number_ / cellRange);
    }
    [[nodiscard]] constexpr Index first() const noexcept { return number_ % cellRange; }

private:
    unsigned number_;
};
using Windows = FixedVector<Window, directions.size() * maxCells>;

// A move and its priority, packed so that one comparison orders two of them. The cell breaks ties,
// so the order is the same on every platform.
class ScoredMove {
public:
    static constexpr int topPriority = (1 << 30) / cellRange;

    ScoredMove() noexcept = default;
    constexpr ScoredMove(Index cell, int priority) noexcept
        : packed_{priority * static_cast<int>(cellRange) + static_cast<int>(cell)} {
        assert(-topPriority <= priority && priority <= topPriority);
    }

    [[nodiscard]] constexpr Index cell() const noexcept {
        return static_cast<unsigned>(packed_) % cellRange;
    }
    constexpr bool operator<(ScoredMove move) const noexcept { return packed_ < move.packed_; }

private:
    int packed_;
};
using ScoredMoves = FixedVector<ScoredMove, maxCells>;

}  // namespace tictactoe::mnk
