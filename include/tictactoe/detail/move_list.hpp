/// @file
/// What a temporary Game gives as its moves. Private.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <tictactoe/cell.hpp>

namespace tictactoe::detail {

// A copy of up to nine moves. They are stored last first, so that the range is not contiguous. That
// keeps std::span from taking it, and then outliving it.
class MoveList {
public:
    using value_type = Cell;
    using reference = const Cell&;
    using const_reference = const Cell&;
    using iterator = std::array<Cell, 9>::const_reverse_iterator;
    using const_iterator = iterator;
    using difference_type = std::ptrdiff_t;
    using size_type = std::size_t;

    constexpr explicit MoveList(std::span<const Cell> moves) noexcept : size_{moves.size()} {
        for (std::size_t move = 0; move < size_; ++move) cells_[8 - move] = moves[move];
    }

    [[nodiscard]] constexpr iterator begin() const noexcept { return cells_.rbegin(); }
    [[nodiscard]] constexpr iterator end() const noexcept {
        return begin() + static_cast<int>(size_);
    }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    constexpr Cell operator[](std::size_t move) const noexcept { return cells_[8 - move]; }
    [[nodiscard]] constexpr Cell front() const noexcept { return (*this)[0]; }
    [[nodiscard]] constexpr Cell back() const noexcept { return (*this)[size_ - 1]; }

private:
    std::array<Cell, 9> cells_{};
    std::size_t size_;
};

}  // namespace tictactoe::detail
