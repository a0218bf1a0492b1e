#include "evaluation.hpp"

#include "tuning.hpp"

namespace tictactoe::mnk {
namespace {

// Squaring the cells' weights favours those where windows cross.
std::int64_t sumOfSquares(const SearchBoard& board, Side side) noexcept {
    std::uint32_t sum = 0;
    for (Index cell = 0; cell < board.cellCount(); ++cell) {
        const auto excess = std::max<std::int16_t>(
            static_cast<std::int16_t>(board.weight(side, cell) - tuned::weightFloor), 0);
        sum += static_cast<std::uint32_t>(excess * excess);
    }
    return sum;
}

}  // namespace

int evaluate(const SearchBoard& board) noexcept {
    const Side mover = board.mover();
    if (board.isMisere()) {
        constexpr int weightPerPoint = 8;
        const int lead = board.totalWeight(other(mover)) - board.totalWeight(mover);
        return std::clamp(lead / weightPerPoint, -decisive, decisive);
    }
    const std::int64_t own = sumOfSquares(board, mover);
    const std::int64_t theirs = sumOfSquares(board, other(mover));
    const std::int64_t lead = fullShare * own - tuned::evaluationShare * theirs;
    const std::int64_t total = fullShare * (own + theirs + tuned::evaluationDamping);
    return static_cast<int>(tuned::evaluationRange * lead / total) + tuned::tempo;
}

bool winsByFours(SearchBoard& board, Budget& budget, int mostFours, Index last) {
    constexpr unsigned mostTried = 32;
    const Side mover = board.mover();
    FixedVector<std::array<Index, 2>, mostTried> foursAndBlocks;
    board.lacking(mover, 2).forEach([&](Window window) {
        if (foursAndBlocks.size() == mostTried || (last != noMove && !board.holds(window, last)))
            return;
        const auto [first, second] = board.twoGaps(window);
        foursAndBlocks.push({first, second});
        foursAndBlocks.push({second, first});
    });
    for (const auto [four, block] : foursAndBlocks) {
        if (!budget.spend()) return false;
        board.playUnweighed(four);
        bool wins = false;
        if (board.lacking(other(mover), 1).empty()) {
            board.playUnweighed(block);
            wins = !board.lacking(mover, 1).empty() ||
                   (mostFours > 1 && winsByFours(board, budget, mostFours - 1, four));
            board.undoUnweighed(block);
        }
        board.undoUnweighed(four);
        if (wins) return true;
    }
    return false;
}

}  // namespace tictactoe::mnk
