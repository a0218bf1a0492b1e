#include "bounds.hpp"

#include <limits>

namespace tictactoe::mnk {
namespace {

constexpr int lineWeight = doublingWeights[0];

// If each open window holds a pair of empty cells, and no two pairs overlap, the blocker answers a
// mark in a pair with its partner. This looks for such pairs greedily.
class Pairing {
public:
    Pairing(const SearchBoard& board, Side side) noexcept : board_{board} {
        for (const Window window : board.windows()) {
            choices_[window.number()] = board.isOpen(window, side) ? 0 : covered;
            if (choices_[window.number()] == covered) continue;
            open_.push(window);
            board.forEachEmptyCell(window, [&](Index cell) {
                ++choices_[window.number()];
                ++demand_[cell];
            });
        }
    }

    [[nodiscard]] unsigned windowCount() const noexcept { return open_.size(); }

    // The window with the fewest choices goes first.
    bool succeeds() noexcept {
        while (!open_.empty()) {
            // With std::min_element here, solving 7x7 takes over 10% longer.
            Window tightest = open_[0];
            std::uint8_t fewest = covered;
            for (const Window window : open_) {
                if (choices_[window.number()] >= fewest) continue;
                fewest = choices_[window.number()];
                tightest = window;
            }
            if (fewest < 2) return false;
            pairUp(tightest);
            open_.eraseIf([&](Window window) { return choices_[window.number()] == covered; });
        }
        return true;
    }

private:
    static constexpr std::uint8_t covered = UINT8_MAX;
    // Covering a window is worth as much as this many choices that other windows lose.
    static constexpr int worthOfCovering = 6;

    // Takes the pair that covers the most windows, and costs the others the fewest choices.
    void pairUp(Window tightest) noexcept {
        FixedVector<Index, maxLength> cells;
        board_.forEachEmptyCell(tightest, [&](Index cell) {
            if (!paired_[cell]) cells.push(cell);
        });
        const auto forEachCovered = [&](Index first, Index second, auto visit) {
            board_.forEachWindowWith(first, second, tightest.direction(), [&](Window window) {
                if (choices_[window.number()] != covered) visit(window);
            });
        };

        std::array<Index, 2> best{};
        int leastCost = std::numeric_limits<int>::max();
        for (unsigned second = 1; second < cells.size(); ++second) {
            for (unsigned first = 0; first < second; ++first) {
                int cost = demand_[cells[first]] + demand_[cells[second]];
                forEachCovered(cells[first], cells[second],
                               [&](Window /*window*/) { cost -= worthOfCovering; });
                if (cost < leastCost) best = {cells[first], cells[second]};
                leastCost = std::min(leastCost, cost);
            }
        }

        forEachCovered(best[0], best[1], [&](Window window) {
            choices_[window.number()] = covered;
            board_.forEachEmptyCell(window, [&](Index cell) { --demand_[cell]; });
        });
        for (const Index cell : best) {
            paired_[cell] = true;
            for (const Direction direction : directions) {
                board_.forEachWindowWith(cell, cell, direction, [&](Window window) {
                    if (choices_[window.number()] != covered) --choices_[window.number()];
                });
            }
        }
    }

    const SearchBoard& board_;
    Windows open_;  // The windows that still need a pair.
    // For each window, how many of its empty cells are unpaired, or else `covered`.
    std::array<std::uint8_t, Window::numberRange> choices_;
    std::array<std::uint8_t, maxCells> demand_{};  // How many windows in open_ hold a cell.
    std::array<bool, maxCells> paired_{};
};

}  // namespace

bool cannotWin(const SearchBoard& board, Side side, Budget& budget) {
    // In misère a win is the other side's line. The rest is unsound there, since a mark can hurt.
    if (board.isMisere()) return board.totalWeight(other(side)) == 0;

    // Erdős and Selfridge: a blocker who moves next, and always takes the heaviest cell, never lets
    // the total weight rise. So if that is below a complete line's, no line is ever completed.
    const int total = board.totalWeight(side);
    if (board.mover() != side) return total < lineWeight;
    std::int16_t nextGain = 0;
    for (Index cell = 0; cell < board.cellCount(); ++cell)
        nextGain = std::max(nextGain, board.weight(side, cell));
    if (total + nextGain < lineWeight) return true;

    // The search for pairs is slow, so it is kept for when it has a chance.
    if (total >= 4 * lineWeight) return false;
    // Its work grows with the square of the number of windows, and is charged to the budget.
    constexpr unsigned stepsPerNode = 1024;
    Pairing pairing{board, side};
    const unsigned steps = pairing.windowCount() * pairing.windowCount();
    return budget.spend(steps / stepsPerNode) && pairing.succeeds();
}

}  // namespace tictactoe::mnk
