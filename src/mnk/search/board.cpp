#include "board.hpp"

#include <numeric>

#include "inlining.hpp"

namespace tictactoe::mnk {

SearchBoard::SearchBoard(const Game& game, const WindowWeights& weights)
    : misere_{game.rules().misere},
      length_{static_cast<unsigned>(game.rules().line)},
      cellCount_{static_cast<unsigned>(game.cellCount())} {
    assert(!game.isOver());
    assert(*std::max_element(weights.begin() + 1, weights.end()) <= maxWindowWeight);
    const auto columns = static_cast<unsigned>(game.rules().columns);
    steps_ = {1, columns, columns + 1, columns - 1};
    std::reverse_copy(weights.data(), weights.data() + length_ + 1, weightByMarks_.begin());
    for (unsigned marks = 0; marks < length_; ++marks) {
        changes_[marks][0].own = weightByMarks_[marks + 1] - weightByMarks_[marks];
        changes_[0][marks].theirs = -weightByMarks_[marks];
        // lacking() lists the windows that lack one mark or two. A mark can block such a window of
        // the other side's. It can also bring in a window of its own side's that lacked three.
        changes_[0][marks].nearlyFull = length_ - marks <= 2;
        changes_[marks][0].nearlyFull = length_ - marks <= 3;
    }

    for (Index cell = 0; cell < cellCount_; ++cell) {
        emptyMasks_[cell] = -1;
        const bool fitsRight = cell % columns + length_ <= columns;
        const bool fitsLeft = cell % columns + 1 >= length_;
        const bool fitsDown = cell + (length_ - 1) * columns < cellCount_;
        if (fitsRight) addWindow(Right, cell);
        if (fitsDown) addWindow(Down, cell);
        if (fitsDown && fitsRight) addWindow(DownRight, cell);
        if (fitsDown && fitsLeft) addWindow(DownLeft, cell);
    }
    // Each move passes the turn, so this leaves side 0 to move after the last of them.
    mover_ = static_cast<Side>(game.moveCount() % 2);
    for (const int cell : game.moves()) play(static_cast<Index>(cell));
    assert(isConsistent());
}

void SearchBoard::addWindow(Direction direction, Index first) noexcept {
    const Window window{direction, first};
    windows_.push(window);
    for (unsigned place = 0; place < length_; ++place) {
        const Index cell = first + place * steps_[direction];
        Group& group = groups_[cell][direction];
        if (group.count++ == 0) group.first = static_cast<std::uint16_t>(first);
        for (auto& weights : weights_)
            weights[cell] = static_cast<std::int16_t>(weights[cell] + weightByMarks_[0]);
    }
    for (const Side side : {0U, 1U}) toggleIfNearlyFull(side, window, 0);
}

void SearchBoard::play(Index cell) noexcept {
    mark<+1, true>(cell);
    [[maybe_unused]] constexpr unsigned checkOneIn = 256;  // Checking all would take too long.
    assert(key_ % checkOneIn != 0 || isConsistent());
}

void SearchBoard::undo(Index cell) noexcept {
    mark<-1, true>(cell);
}

void SearchBoard::playUnweighed(Index cell) noexcept {
    mark<+1, false>(cell);
}

void SearchBoard::undoUnweighed(Index cell) noexcept {
    mark<-1, false>(cell);
}

// Makes a move, or with a sign of -1 takes it back.
template <int Sign, bool Weighed>
TTT_FLATTEN void SearchBoard::mark(Index cell) noexcept {
    assert(isEmpty(cell) == (Sign > 0));
    const Side side = Sign > 0 ? mover_ : other(mover_);
    mover_ = other(mover_);
    emptyMasks_[cell] = Sign > 0 ? 0 : -1;
    key_ ^= zobristKeys[cell][side].high;
    for (const Direction direction : directions) {
        const Group group = groups_[cell][direction];
        // The commonest case is the same call with constants, which lets the compiler unroll it.
        if (group.count == 5 && length_ == 5) {
            markGroup<Sign, Weighed>(side, direction, {group.first, 5}, 5);
        } else if (group.count > 0) {
            markGroup<Sign, Weighed>(side, direction, group, length_);
        }
    }
}

// The windows of a group overlap, so a running sum of their changes updates each cell just once.
// Here the line is four long, and three windows, A, B and C, hold the marked cell:
//
//     A  A  A  A               The first loop adds each window where it starts,
//        B  B  B  B            the second crosses the cells that are left in the first window,
//           C  C  C  C         and the third takes each window off after it ends.
//     +A +B +C    -A -B
template <int Sign, bool Weighed>
void SearchBoard::markGroup(Side side, Direction direction, Group group, unsigned length) noexcept {
    const std::size_t step = steps_[direction];
    std::size_t next = group.first;
    Change sum;
    const auto updateNextCell = [&] {
        if (Weighed) {
            weights_[side][next] = static_cast<std::int16_t>(weights_[side][next] + Sign * sum.own);
            weights_[other(side)][next] =
                static_cast<std::int16_t>(weights_[other(side)][next] + Sign * sum.theirs);
        }
        next += step;
    };

    std::array<const Change*, maxGroup> changes;
    for (unsigned place = 0; place < group.count; ++place) {
        changes[place] = &markWindow<Sign>(side, Window{direction, static_cast<Index>(next)});
        sum.own += changes[place]->own;
        sum.theirs += changes[place]->theirs;
        updateNextCell();
    }
    for (unsigned place = group.count; place < length; ++place) updateNextCell();
    for (unsigned place = 0; place + 1 < group.count; ++place) {
        sum.own -= changes[place]->own;
        sum.theirs -= changes[place]->theirs;
        updateNextCell();
    }
}

template <int Sign>
const SearchBoard::Change& SearchBoard::markWindow(Side side, Window window) noexcept {
    const unsigned own =
        Sign > 0 ? marks_[window.number()][side]++ : --marks_[window.number()][side];
    const unsigned theirs = marks_[window.number()][other(side)];
    const Change& change = changes_[own][theirs];
    if (change.nearlyFull) {
        if (theirs == 0) toggleIfNearlyFull(side, window, own);
        if (theirs == 0) toggleIfNearlyFull(side, window, own + 1);
        if (own == 0) toggleIfNearlyFull(other(side), window, theirs);
    }
    return change;
}

void SearchBoard::toggleIfNearlyFull(Side side, Window window, unsigned marks) noexcept {
    assert(marks < length_);
    if (length_ - marks <= 2) nearlyFull_[side][length_ - marks - 1].toggle(window);
}

int SearchBoard::totalWeight(Side side) const noexcept {
    const std::int16_t* weights = weights_[side].data();
    return std::accumulate(weights, weights + cellCount_, 0) / static_cast<int>(length_);
}

// Whether all that the moves have updated is what a fresh count gives.
bool SearchBoard::isConsistent() const noexcept {
    bool consistent = true;
    for (const Side side : {0U, 1U}) {
        std::array<int, maxCells> weights{};
        std::array<WindowSet, 2> nearlyFull;
        for (const Window window : windows_) {
            const int weight =
                isOpen(window, side) ? weightByMarks_[marks_[window.number()][side]] : 0;
            unsigned empty = 0;
            forEachEmptyCell(window, [&](Index cell) {
                weights[cell] += weight;
                ++empty;
            });
            consistent = consistent && empty == emptyCount(window);
            if (isOpen(window, side) && empty <= 2) nearlyFull[empty - 1].toggle(window);
        }
        for (Index cell = 0; cell < cellCount_; ++cell)
            consistent = consistent && weights[cell] == weight(side, cell);
        consistent = consistent && nearlyFull == nearlyFull_[side];
    }
    return consistent;
}

}  // namespace tictactoe::mnk
