/// @file
/// Where a position's bits lie, in memory and when packed. Private, and free of rules.
#pragma once

#include <cstdint>

#include <tictactoe/board.hpp>

/// @cond

namespace tictactoe::detail {

// A board and the player to move, in one word. The mover's cells are the low half and the waiting
// player's the high half, so a move sets a bit and swaps the halves. Programs have this layout
// compiled in, so it never changes.
class Sides {
public:
    constexpr Sides() noexcept = default;
    constexpr Sides(Board board, Player toMove) noexcept
        : halves_{swappedIfPlayerTwo(toMove, board.cells(Player::One).bits() |
                                                 (board.cells(Player::Two).bits() | playerTwoTag)
                                                     << 16)} {}

    [[nodiscard]] constexpr Board board() const noexcept {
        const std::uint32_t halves = swappedIfPlayerTwo(toMove(), halves_);
        return {CellSet::fromBits(halves), CellSet::fromBits(halves >> 16)};
    }
    [[nodiscard]] constexpr Player toMove() const noexcept {
        return (halves_ & playerTwoTag) == 0 ? Player::One : Player::Two;
    }
    [[nodiscard]] constexpr CellSet mover() const noexcept { return CellSet::fromBits(halves_); }
    [[nodiscard]] constexpr CellSet waiter() const noexcept {
        return CellSet::fromBits(halves_ >> 16);
    }

    // With the other player to move.
    [[nodiscard]] constexpr Sides swapped() const noexcept { return Sides{rotated(halves_, 16)}; }
    // With one more of the mover's marks.
    [[nodiscard]] constexpr Sides marked(Cell cell) const noexcept {
        return Sides{halves_ | 1U << cell.index()};
    }

    // The packed form, as Position::packed() describes it.
    [[nodiscard]] constexpr std::int32_t packed() const noexcept {
        return static_cast<std::int32_t>(board().cells(Player::One).bits() |
                                         board().cells(Player::Two).bits() << fieldWidth |
                                         (toMove() == Player::One ? 0 : turnBit));
    }
    // Whether it is in range, and holds no cell twice.
    static constexpr bool isWellFormed(std::uint32_t bits) noexcept {
        return bits < packedLimit && CellSet::fromBits(bits & bits >> fieldWidth).empty();
    }
    static constexpr Result<Sides> unpack(std::int32_t packed) noexcept {
        const auto bits = static_cast<std::uint32_t>(packed);
        if (!isWellFormed(bits)) return Status::BadPosition;
        return Sides{{CellSet::fromBits(bits), CellSet::fromBits(bits >> fieldWidth)},
                     bits < turnBit ? Player::One : Player::Two};
    }

    constexpr bool operator==(const Sides&) const noexcept = default;

    static constexpr unsigned fieldWidth = 9;
    static constexpr std::uint32_t turnBit = 1U << 2 * fieldWidth;
    static constexpr std::uint32_t packedLimit = 2 * turnBit;

private:
    static constexpr std::uint32_t playerTwoTag = 1U << fieldWidth;  // Marks player 2's half.

    // std::rotl counts in int or in unsigned, depending on the library, and warns of the other.
    static constexpr std::uint32_t rotated(std::uint32_t bits, unsigned by) noexcept {
        return bits << by | bits >> (0 - by) % 32;
    }

    // Between the mover's half low and player 1's, in either direction. With `?:` in place of the
    // product, g++ branches, and chooseMove() is 10% slower.
    static constexpr std::uint32_t swappedIfPlayerTwo(Player player,
                                                      std::uint32_t halves) noexcept {
        return rotated(halves, static_cast<unsigned>(isPlayerTwo(player)) * 16);
    }

    constexpr explicit Sides(std::uint32_t halves) noexcept : halves_{halves} {}

    std::uint32_t halves_ = playerTwoTag << 16;
};

}  // namespace tictactoe::detail

/// @endcond
