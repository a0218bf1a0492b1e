/// @file
/// Who holds which cell, and what makes a line.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <tictactoe/cell_set.hpp>
#include <tictactoe/player.hpp>

namespace tictactoe {

/// The eight lines: the rows, the columns, then the diagonals.
inline constexpr std::array<CellSet, 8> winningLines{
    // In octal each digit is a row, the top one last.
    CellSet::fromBits(0007), CellSet::fromBits(0070), CellSet::fromBits(0700),
    CellSet::fromBits(0111), CellSet::fromBits(0222), CellSet::fromBits(0444),
    CellSet::fromBits(0421), CellSet::fromBits(0124),
};

namespace detail {

// Win detection.
constexpr bool includesLine(CellSet cells) noexcept {
    // std::any_of would use up more of the steps that compilers allow for the table below.
    for (const CellSet line : winningLines) {  // NOLINT(readability-use-anyofallof)
        if ((cells & line) == line) return true;
    }
    return false;
}

inline constexpr auto setsWithLine =
    tabulate([](unsigned bits) { return includesLine(CellSet::fromBits(bits)); });

// The same answer, looked up.
constexpr bool hasLine(CellSet cells) noexcept {
    return setsWithLine[cells.bits()];
}

class Sides;

}  // namespace detail

/// Who holds which cell. Any filling is allowed, even one that no game reaches; see Position.
class Board {
public:
    /// Rows from the top, with 0 for an empty cell and 1 or 2 for its holder.
    using Rows = std::array<std::array<int, 3>, 3>;

    /// The empty board.
    constexpr Board() noexcept = default;

    /// The board with these rows, or Status::BadPlayer if a number is not 0, 1 or 2.
    static constexpr Result<Board> fromRows(const Rows& rows) noexcept {
        Board board;
        for (const Cell cell : CellSet::all()) {
            const int entry = entryOf(rows, cell);
            if (entry == 0) continue;
            const auto player = playerFromNumber(entry);
            if (!player) return player.status();
            board = *board.with(*player, cell);
        }
        return board;
    }

    /// The board as integers.
    [[nodiscard]] constexpr Rows rows() const noexcept {
        Rows rows{};
        for (const Cell cell : CellSet::all()) {
            if (const auto player = holder(cell)) entryOf(rows, cell) = number(*player);
        }
        return rows;
    }

    /// The cells that this player holds.
    [[nodiscard]] constexpr CellSet cells(Player player) const noexcept {
        return detail::isPlayerTwo(player) ? two_ : one_;
    }
    /// The cells that nobody holds.
    [[nodiscard]] constexpr CellSet emptyCells() const noexcept { return ~(one_ | two_); }

    /// Who holds this cell, if anyone.
    [[nodiscard]] constexpr std::optional<Player> holder(Cell cell) const noexcept {
        if (one_.contains(cell)) return Player::One;
        if (two_.contains(cell)) return Player::Two;
        return std::nullopt;
    }

    /// Whether no cell is empty.
    [[nodiscard]] constexpr bool isFull() const noexcept { return emptyCells().empty(); }
    /// Whether this player has three in a row.
    [[nodiscard]] constexpr bool hasLine(Player player) const noexcept {
        return detail::hasLine(cells(player));
    }

    /// The cells of every line that a player holds.
    [[nodiscard]] constexpr CellSet winningCells() const noexcept {
        CellSet winning;
        for (const CellSet line : winningLines) {
            if (detail::hasLine(one_ & line) || detail::hasLine(two_ & line)) {
                winning = winning | line;
            }
        }
        return winning;
    }

    /// This board with one more mark; or else Status::BadPlayer, or Status::Occupied.
    constexpr Result<Board> with(Player player, Cell cell) const noexcept {
        if (!detail::isValid(player)) return Status::BadPlayer;
        if (!emptyCells().contains(cell)) return Status::Occupied;
        Board next = *this;
        (detail::isPlayerTwo(player) ? next.two_ : next.one_).insert(cell);
        return next;
    }

    /// Whether each cell has the same holder.
    constexpr bool operator==(const Board&) const noexcept = default;

private:
    friend class Position;
    friend class detail::Sides;
    constexpr Board(CellSet one, CellSet two) noexcept : one_{one}, two_{two} {
        assert((one & two).empty());
    }

    template <typename MaybeConstRows>
    static constexpr auto entryOf(MaybeConstRows& rows, Cell cell) noexcept
        -> decltype(rows[0][0]) {
        return rows[static_cast<std::size_t>(cell.row())][static_cast<std::size_t>(cell.column())];
    }

    CellSet one_;
    CellSet two_;
};

}  // namespace tictactoe
