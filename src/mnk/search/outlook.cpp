#include "outlook.hpp"

#include <functional>

#include "inlining.hpp"

namespace tictactoe::mnk {
namespace {

struct Four {
    Index cell;
    Index finisher;
    Index secondFinisher;
    unsigned finisherCount;  // Past three it is not exact, and makes no difference.

    [[nodiscard]] bool isFork() const noexcept { return finisherCount > 1; }

    // A move spoils a fork by taking its cell, or by leaving it only one finisher.
    [[nodiscard]] bool isSpoiledBy(Index move) const noexcept {
        return move == cell || (finisherCount == 2 && (move == finisher || move == secondFinisher));
    }
};
using Fours = FixedVector<Four, maxCells>;

void addFours(const SearchBoard& board, Side side, Fours& fours) noexcept {
    const auto add = [&](Index cell, Index finisher) {
        Four* four = std::find_if(fours.begin(), fours.end(),
                                  [&](const Four& known) { return known.cell == cell; });
        if (four == fours.end()) return fours.push({cell, finisher, finisher, 1});
        if (finisher == four->finisher || finisher == four->secondFinisher) return;
        if (++four->finisherCount == 2) four->secondFinisher = finisher;
    };
    board.lacking(side, 2).forEach([&](Window window) {
        const auto [first, second] = board.twoGaps(window);
        add(first, second);
        add(second, first);
    });
}

Outlook misereOutlook(const SearchBoard& board, Moves& moves) noexcept {
    const WindowSet& nearLines = board.lacking(board.mover(), 1);
    if (nearLines.empty()) return {};
    std::array<bool, maxCells> isFatal{};
    nearLines.forEach([&](Window window) {
        board.forEachEmptyCell(window, [&](Index cell) { isFatal[cell] = true; });
    });
    listUsefulMoves(board, moves);
    moves.eraseIf([&](Index cell) { return isFatal[cell]; });
    if (!moves.empty()) return {std::nullopt, Outlook::Danger::OwnLine};
    addFinishers(board, board.mover(), moves);
    return {Value::Loss};
}

}  // namespace

void addFinishers(const SearchBoard& board, Side side, Moves& moves) noexcept {
    board.lacking(side, 1).forEach([&](Window window) {
        board.forEachEmptyCell(window, [&](Index cell) {
            if (!moves.contains(cell)) moves.push(cell);
        });
    });
}

TTT_NOINLINE Outlook outlookOf(const SearchBoard& board, Moves& moves) noexcept {
    const Side mover = board.mover();
    moves.clear();
    if (board.isMisere()) return misereOutlook(board, moves);

    // 1. The mover makes a line, or must block one.
    addFinishers(board, mover, moves);
    if (!moves.empty()) return {Value::Win};
    addFinishers(board, other(mover), moves);
    if (moves.size() > 1) return {Value::Loss};
    if (!moves.empty()) return {std::nullopt, Outlook::Danger::Line};

    // 2. The mover forks.
    Fours fours;
    addFours(board, mover, fours);
    for (const Four& four : fours) {
        if (four.isFork()) moves.push(four.cell);
    }
    if (!moves.empty()) return {Value::Win};

    // 3. The other side could fork. The mover must spoil that, or put it off with a four.
    Fours forks;
    addFours(board, other(mover), forks);
    forks.eraseIf([](const Four& four) { return !four.isFork(); });
    if (forks.empty()) return {};
    for (const Index move : {forks[0].cell, forks[0].finisher, forks[0].secondFinisher}) {
        if (std::all_of(forks.begin(), forks.end(),
                        [&](const Four& fork) { return fork.isSpoiledBy(move); }))
            moves.push(move);
    }
    const unsigned defences = moves.size();
    for (const Four& four : fours) {
        if (!moves.contains(four.cell)) moves.push(four.cell);
    }
    if (!moves.empty()) return {std::nullopt, Outlook::Danger::Fork, defences};
    moves.push(forks[0].cell);
    return {Value::Loss};
}

// Cells in no open window are all alike, so one stands for them all. In the normal game even that
// one is no better than another move, since a further mark never hurts its owner.
void listUsefulMoves(const SearchBoard& board, Moves& moves) noexcept {
    moves.clear();
    std::optional<Index> dead;
    for (Index cell = 0; cell < board.cellCount(); ++cell) {
        if (board.weight(0, cell) + board.weight(1, cell) > 0) {
            moves.push(cell);
        } else if (board.isEmpty(cell)) {
            dead = cell;
        }
    }
    if (dead && (board.isMisere() || moves.empty())) moves.push(*dead);
}

void sortByWeight(const SearchBoard& board, Moves& moves, Aim aim, Random* random) noexcept {
    const Side mover = board.mover();
    ScoredMoves scored;
    for (const Index move : moves) {
        int weight =
            aim.own * board.weight(mover, move) + aim.theirs * board.weight(other(mover), move);
        if (random != nullptr)
            weight += shareOf(weight, static_cast<int>(random->below(fullShare / 2)));
        // In misère the lightest cell is best: it spares the windows that trap the other side.
        scored.push({move, board.isMisere() ? -weight : weight});
    }
    std::sort(scored.begin(), scored.end(), [](ScoredMove a, ScoredMove b) { return b < a; });
    std::transform(scored.begin(), scored.end(), moves.begin(), std::mem_fn(&ScoredMove::cell));
}

}  // namespace tictactoe::mnk
