// A search's own board. Each move, and its undoing, updates it in place.
//
// A window is open to a side while the other side has no mark in it. An open window has a weight,
// which depends on how many marks it lacks, and a cell's weight for a side is the sum over the
// windows through it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "zobrist.hpp"

namespace tictactoe::mnk {

// The most windows that hold one cell in one direction. On 19x19 with a line of ten, all ten
// windows of a row hold its middle cell.
inline constexpr unsigned maxGroup = (maxLength + 1) / 2;

// An open window's weight, indexed by how many marks it lacks. A cell's sum of these must fit 16
// bits, which limits each weight. The one at index 0 is exempt, since no search completes a line.
using WindowWeights = std::array<std::int16_t, maxLength + 1>;
inline constexpr int maxWindowWeight = INT16_MAX / (directions.size() * maxGroup);

// A bit set, with one more bit for each word that is not empty.
class WindowSet {
public:
    void toggle(Window window) noexcept {
        const unsigned word = window.number() / wordSize;
        words_[word] ^= std::uint64_t{1} << window.number() % wordSize;
        used_ = (used_ & ~(1U << word)) | (words_[word] != 0 ? 1U << word : 0);
    }
    void forEach(auto visit) const {
        for (std::uint32_t used = used_; used != 0; used &= used - 1) {
            const auto word = static_cast<unsigned>(std::countr_zero(used));
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(Window{wordSize * word + static_cast<unsigned>(std::countr_zero(bits))});
            }
        }
    }
    [[nodiscard]] bool empty() const noexcept { return used_ == 0; }
    bool operator==(const WindowSet&) const = default;

private:
    static constexpr unsigned wordSize = 64;

    std::array<std::uint64_t, Window::numberRange / wordSize> words_{};
    std::uint32_t used_ = 0;
};

class SearchBoard {
public:
    // The game must be unfinished.
    SearchBoard(const Game& game, const WindowWeights& weights);

    // These are for the side to move. No search ever completes a line.
    void play(Index cell) noexcept;
    void undo(Index cell) noexcept;
    // The same, but quicker, since they leave the weights stale until every such move is undone.
    void playUnweighed(Index cell) noexcept;
    void undoUnweighed(Index cell) noexcept;

    [[nodiscard]] bool isMisere() const noexcept { return misere_; }
    [[nodiscard]] Side mover() const noexcept { return mover_; }
    [[nodiscard]] std::uint64_t key() const noexcept { return key_; }
    [[nodiscard]] unsigned cellCount() const noexcept { return cellCount_; }
    [[nodiscard]] bool isEmpty(Index cell) const noexcept { return emptyMasks_[cell] != 0; }

    // A taken cell weighs nothing.
    [[nodiscard]] std::int16_t weight(Side side, Index cell) const noexcept {
        return static_cast<std::int16_t>(weights_[side][cell] & emptyMasks_[cell]);
    }
    // The weight of all of a side's windows.
    [[nodiscard]] int totalWeight(Side side) const noexcept;

    // A side's open windows that lack exactly one mark, or two.
    [[nodiscard]] const WindowSet& lacking(Side side, unsigned marks) const noexcept {
        return nearlyFull_[side][marks - 1];
    }
    [[nodiscard]] const Windows& windows() const noexcept { return windows_; }
    [[nodiscard]] bool isOpen(Window window, Side side) const noexcept {
        return marks_[window.number()][other(side)] == 0;
    }

    [[nodiscard]] unsigned emptyCount(Window window) const noexcept {
        return length_ - marks_[window.number()][0] - marks_[window.number()][1];
    }

    void forEachEmptyCell(Window window, auto visit) const {
        for (unsigned place = 0; place < length_; ++place) {
            const Index cell = window.first() + place * steps_[window.direction()];
            if (isEmpty(cell)) visit(cell);
        }
    }
    // The empty cells of a window that has two.
    [[nodiscard]] std::array<Index, 2> twoGaps(Window window) const noexcept {
        std::array<Index, 2> gaps{};
        forEachEmptyCell(window, [&](Index cell) { gaps = {gaps[1], cell}; });
        return gaps;
    }
    // Visits the windows in a direction that hold both cells. `first` must not come after `last`.
    void forEachWindowWith(Index first, Index last, Direction direction, auto visit) const {
        const Group group = groups_[last][direction];
        for (unsigned place = 0, start = group.first; place < group.count && start <= first;
             ++place, start += steps_[direction]) {
            visit(Window{direction, start});
        }
    }
    [[nodiscard]] bool holds(Window window, Index cell) const noexcept {
        const unsigned step = steps_[window.direction()];
        const unsigned distance = cell - window.first();
        return distance < length_ * step && distance % step == 0;
    }

private:
    // The windows through a cell in one direction. Each starts one step after the one before.
    struct Group {
        std::uint16_t first = 0;
        std::uint16_t count = 0;
    };

    // What one more mark in a window does to the weights of its owner and of the other side.
    struct Change {
        int own = 0;
        int theirs = 0;
        bool nearlyFull = false;  // Whether it changes what lacking() gives.
    };

    void addWindow(Direction direction, Index first) noexcept;
    template <int Sign, bool Weighed>
    void mark(Index cell) noexcept;
    template <int Sign, bool Weighed>
    void markGroup(Side side, Direction direction, Group group, unsigned length) noexcept;
    template <int Sign>
    const Change& markWindow(Side side, Window window) noexcept;
    void toggleIfNearlyFull(Side side, Window window, unsigned marks) noexcept;
    [[nodiscard]] bool isConsistent() const noexcept;

    bool misere_;
    unsigned length_;
    unsigned cellCount_;
    std::array<unsigned, directions.size()> steps_{};  // From one cell of a window to the next.
    WindowWeights weightByMarks_{};
    // By the owner's marks, and then by the other side's.
    std::array<std::array<Change, maxLength + 1>, maxLength + 1> changes_;
    Windows windows_;
    std::array<std::array<Group, directions.size()>, maxCells> groups_{};

    Side mover_ = 0;
    std::uint64_t key_ = 0;
    std::array<std::array<std::uint16_t, 2>, Window::numberRange> marks_{};  // By window and side.
    std::array<std::array<WindowSet, 2>, 2> nearlyFull_;  // By side: lacking one mark, and two.
    std::array<std::array<std::int16_t, maxCells>, 2> weights_{};
    // All ones for an empty cell, so that loops need no branch.
    std::array<std::int16_t, maxCells> emptyMasks_{};
};

}  // namespace tictactoe::mnk
