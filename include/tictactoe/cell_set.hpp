/// @file
/// A set of cells, held as nine bits.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>

#include <tictactoe/cell.hpp>

namespace tictactoe {

namespace detail {

// There are only 512 sets of cells, so the compiler can answer a question for them all.
template <typename Function>
constexpr auto tabulate(Function answer) noexcept {
    std::array<decltype(answer(0U)), 512> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) table[bits] = answer(bits);
    return table;
}

// A default x86-64 build has no popcount instruction, and would call a function instead.
inline constexpr auto setSizes =
    tabulate([](unsigned bits) { return static_cast<std::uint8_t>(std::popcount(bits)); });

// Each set's cells in order, four bits each, the first lowest.
inline constexpr auto setMembers = tabulate([](unsigned bits) {
    std::uint64_t members = 0;
    for (unsigned shift = 0; bits != 0; bits &= bits - 1, shift += 4) {
        members |= static_cast<std::uint64_t>(std::countr_zero(bits)) << shift;
    }
    return members;
});

// What an iterator's `->` points to.
inline constexpr std::array everyCell{Cell::of<0>(), Cell::of<1>(), Cell::of<2>(),
                                      Cell::of<3>(), Cell::of<4>(), Cell::of<5>(),
                                      Cell::of<6>(), Cell::of<7>(), Cell::of<8>()};

}  // namespace detail

/// A set of cells. It is a forward range, which gives them in reading order.
class CellSet {
public:
    /// Steps through a set's cells. It holds a copy of them, so it may outlive the set.
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;  ///< It can make several passes.
        using value_type = Cell;                              ///< What it gives.
        using difference_type = std::ptrdiff_t;               ///< For standard algorithms.
        using pointer = const Cell*;                          ///< What operator->() returns.
        using reference = Cell;                               ///< What operator*() returns.

        /// The end of every set.
        constexpr Iterator() noexcept = default;

        /// The current cell.
        constexpr Cell operator*() const noexcept { return Cell{std::countr_zero(rest_)}; }
        /// The current cell's members.
        constexpr const Cell* operator->() const noexcept {
            return &detail::everyCell[static_cast<std::size_t>((**this).index())];
        }
        /// Moves to the next cell.
        constexpr Iterator& operator++() noexcept {
            rest_ &= rest_ - 1;
            return *this;
        }
        /// Moves to the next cell, and returns where it was.
        constexpr Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        /// Whether the same cells remain.
        constexpr bool operator==(const Iterator&) const noexcept = default;

    private:
        friend class CellSet;
        constexpr explicit Iterator(unsigned rest) noexcept : rest_{rest} {}
        unsigned rest_ = 0;
    };

    using value_type = Cell;                 ///< What it holds.
    using reference = Cell;                  ///< Cells are given by value.
    using const_reference = Cell;            ///< The same.
    using iterator = Iterator;               ///< What begin() and end() return.
    using const_iterator = Iterator;         ///< The same, since no iterator can change the set.
    using difference_type = std::ptrdiff_t;  ///< The distance between two iterators.
    using size_type = int;                   ///< What size() returns.

    /// The empty set.
    constexpr CellSet() noexcept = default;

    /// The set of these cells.
    constexpr CellSet(std::initializer_list<Cell> cells) noexcept {
        for (const Cell cell : cells) insert(cell);
    }

    /// The set with cell n wherever bit n is set. Bits above the ninth are ignored.
    [[nodiscard]] static constexpr CellSet fromBits(unsigned bits) noexcept {
        CellSet set;
        set.bits_ = bits & 0x1FFU;
        return set;
    }

    /// All nine cells.
    [[nodiscard]] static constexpr CellSet all() noexcept { return fromBits(~0U); }

    /// Bit n is set for cell n.
    [[nodiscard]] constexpr unsigned bits() const noexcept { return bits_; }
    /// Whether it has no cells.
    [[nodiscard]] constexpr bool empty() const noexcept { return bits_ == 0; }
    /// How many cells it has.
    [[nodiscard]] constexpr int size() const noexcept { return detail::setSizes[bits_]; }
    /// Whether it has this cell.
    [[nodiscard]] constexpr bool contains(Cell cell) const noexcept {
        return (bits_ >> cell.index() & 1U) != 0;
    }

    /// Its cell number n in reading order, counting from 0, or Status::OutOfRange.
    constexpr Result<Cell> nth(int n) const noexcept {
        if (n < 0 || n >= size()) return Status::OutOfRange;
        return Cell{static_cast<int>(detail::setMembers[bits_] >> 4 * n & 0xFU)};
    }

    /// Adds a cell.
    constexpr void insert(Cell cell) noexcept { bits_ |= 1U << cell.index(); }

    /// The first cell.
    [[nodiscard]] constexpr Iterator begin() const noexcept { return Iterator{bits_}; }
    /// Past the last cell.
    [[nodiscard]] static constexpr Iterator end() noexcept { return {}; }

    /// The cells in either set.
    constexpr CellSet operator|(CellSet other) const noexcept {
        return fromBits(bits_ | other.bits_);
    }
    /// The cells in both sets.
    constexpr CellSet operator&(CellSet other) const noexcept {
        return fromBits(bits_ & other.bits_);
    }
    /// The cells that are not in this set.
    constexpr CellSet operator~() const noexcept { return fromBits(~bits_); }
    /// Whether the sets have the same cells.
    constexpr bool operator==(const CellSet&) const noexcept = default;

private:
    unsigned bits_ = 0;
};

}  // namespace tictactoe

/// @cond
// Lets an algorithm return an iterator of a temporary set. The variable comes with <span>.
template <>
inline constexpr bool std::ranges::enable_borrowed_range<tictactoe::CellSet> = true;
/// @endcond
