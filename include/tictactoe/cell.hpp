/// @file
/// One of the nine cells.
#pragma once

#include <compare>
#include <cstdint>

#include <tictactoe/status.hpp>

namespace tictactoe {

/// A cell, numbered in reading order. It cannot be out of range.
///
///     0 1 2
///     3 4 5
///     6 7 8
class Cell {
public:
    /// The top left cell.
    constexpr Cell() noexcept = default;

    /// A cell known when compiling: `Cell::of<4>()` is the centre. One out of range is an error.
    template <int Index>
    [[nodiscard]] static constexpr Cell of() noexcept {
        static_assert(fromIndex(Index).status() == Status::Ok, "a cell is 0 to 8");
        return *fromIndex(Index);
    }

    /// The cell with this index, or Status::BadCell.
    static constexpr Result<Cell> fromIndex(int index) noexcept {
        if (index < 0 || index > 8) return Status::BadCell;
        return Cell{index};
    }

    /// The cell in this row and column, each 0 to 2, or Status::BadCell.
    static constexpr Result<Cell> at(int row, int column) noexcept {
        if (row < 0 || row > 2 || column < 0 || column > 2) return Status::BadCell;
        return Cell{3 * row + column};
    }

    /// 0 to 8.
    [[nodiscard]] constexpr int index() const noexcept { return index_; }
    /// 0 to 2, from the top.
    [[nodiscard]] constexpr int row() const noexcept { return index_ / 3; }
    /// 0 to 2, from the left.
    [[nodiscard]] constexpr int column() const noexcept { return index_ % 3; }

    /// Cells compare by index.
    constexpr auto operator<=>(const Cell&) const noexcept = default;  // NOLINT(*-use-nullptr)

private:
    friend class CellSet;

    constexpr explicit Cell(int index) noexcept : index_{static_cast<std::uint8_t>(index)} {
        assert(index >= 0 && index <= 8);
    }

    std::uint8_t index_ = 0;
};

}  // namespace tictactoe
