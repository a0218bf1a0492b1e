#include "exact_search.hpp"

#include "bounds.hpp"
#include "inlining.hpp"

namespace tictactoe::mnk {

ExactSearch::ExactSearch(const Game& game, Budget& budget, Random* random)
    : board_{game, doublingWeights}, key_{game}, budget_{budget}, random_{random} {}

// Two searches ask "is it a win?" and then "is it at least a draw?".
std::optional<Proof> ExactSearch::run() {
    auto value = search(0, 0);
    if (value && *value < 1) value = search(-1, 0);
    if (!value) return std::nullopt;
    return Proof{valueOf(*value), rootMove_};
}

std::optional<Index> ExactSearch::mostPromisingDraw() {
    rootAim_ = board_.isMisere() ? toWinMisere : toWin;
    return search(-1, 0) ? std::optional{rootMove_} : std::nullopt;
}

// Beta is always alpha + 1. It gives beta if the value is at least that, and otherwise alpha.
std::optional<int> ExactSearch::search(int alpha, unsigned ply) {
    if (!budget_.spend()) return std::nullopt;
    Node& node = nodes_[ply];
    if (const auto value = settleOrList(node, alpha, ply == 0)) return value;

    const int beta = alpha + 1;
    for (const Index move : node.moves) {
        play(move);
        const auto reply = search(-beta, ply + 1);
        undo(move);
        if (!reply) return std::nullopt;
        if (-*reply >= beta) {
            if (ply == 0) rootMove_ = move;
            return remember(node, alpha, beta, ply == 0);
        }
    }
    return remember(node, alpha, alpha, ply == 0);
}

// Gives the search's result if that needs no move to be tried, or else puts the moves in order.
TTT_NOINLINE std::optional<int> ExactSearch::settleOrList(Node& node, int alpha, bool isRoot) {
    const int beta = alpha + 1;
    const bool seeksWin = alpha >= 0;
    if (!isRoot) {  // These shortcuts give no move, and the root needs one.
        node.key = key_.value();
        node.bounds = table_.probe(node.key);
        if (node.bounds.lower >= beta) return beta;
        if (node.bounds.upper <= alpha) return alpha;

        // A mover who cannot win has at most a draw, and one who cannot lose has at least a draw.
        if (cannotWin(board_, seeksWin ? board_.mover() : other(board_.mover()), budget_))
            return remember(node, alpha, 0, isRoot);
    }

    const Outlook outlook = outlookOf(board_, node.moves);
    if (!outlook.value && node.moves.empty()) listUsefulMoves(board_, node.moves);
    assert(!node.moves.empty());  // On a full board, neither side can win.
    const Aim aim = seeksWin ? neutral : toDraw;
    sortByWeight(board_, node.moves, isRoot ? rootAim_.value_or(aim) : aim,
                 isRoot ? random_ : nullptr);
    if (isRoot) rootMove_ = node.moves[0];
    if (!outlook.value) return std::nullopt;
    return remember(node, alpha, std::clamp(signOf(*outlook.value), alpha, beta), isRoot);
}

TTT_NOINLINE int ExactSearch::remember(Node& node, int alpha, int value, bool isRoot) {
    (value > alpha ? node.bounds.lower : node.bounds.upper) = static_cast<std::int16_t>(value);
    if (!isRoot) table_.store(node.key, node.bounds);
    return value;
}

TTT_NOINLINE void ExactSearch::play(Index move) noexcept {
    key_.toggle(board_.mover(), move);
    board_.play(move);
}

TTT_NOINLINE void ExactSearch::undo(Index move) noexcept {
    board_.undo(move);
    key_.toggle(board_.mover(), move);
}

}  // namespace tictactoe::mnk
