#include "heuristic_search.hpp"

#include <cstdlib>
#include <memory>

#include "evaluation.hpp"
#include "inlining.hpp"
#include "outlook.hpp"
#include "tuning.hpp"

namespace tictactoe::mnk {
namespace {

using Danger = Outlook::Danger;

constexpr unsigned deepestPly = 80;  // This bounds the stack.

// ln(n) times logScale. Each step adds 2 / (2n - 1), which is close to ln(n) - ln(n - 1).
constexpr int logScale = 16;
constexpr auto logarithms = [] {
    constexpr unsigned precision = 1024;
    std::array<int, maxCells + 1> table{};
    for (unsigned n = 2, sum = 0; n < table.size(); ++n) {
        sum += 2 * logScale * precision / (2 * n - 1);
        table[n] = static_cast<int>(sum / precision);
    }
    return table;
}();

// Late move reduction: the later a move comes, the less deeply it is searched at first.
int reductionFor(unsigned rank, int depth) noexcept {
    const auto plies = static_cast<unsigned>(std::max(depth, 0) / onePly);
    const int product = onePly * logarithms[rank + 1] * logarithms[plies + 1];
    return shareOf(product, tuned::reductionShare) / (logScale * logScale);
}

// In the normal game, a cell that is far lighter than the heaviest is not worth ranking.
TTT_NOINLINE void listCandidates(const SearchBoard& board, Moves& moves) noexcept {
    if (board.isMisere()) return listUsefulMoves(board, moves);
    std::array<std::int16_t, maxCells> sums;
    std::int16_t heaviest = 0;
    for (Index cell = 0; cell < board.cellCount(); ++cell) {
        sums[cell] = static_cast<std::int16_t>(board.weight(0, cell) + board.weight(1, cell));
        heaviest = std::max(heaviest, sums[cell]);
    }
    const int least = shareOf(heaviest, tuned::candidateShare);
    for (Index cell = 0; cell < board.cellCount(); ++cell) moves.pushIf(sums[cell] > least, cell);
}

struct Choice {
    int score;
    Index move;
};

// What the transposition table keeps: bounds on the score at some depth, and a move to try first.
//
// A win's score counts plies from the root. Chess programs must adjust it, since they can meet a
// position again at another ply. Here each move adds a mark and the table serves only one root, so
// a position is always at the same ply.
struct Entry {
    std::int16_t lower = -winScore;
    std::int16_t upper = winScore;
    std::int16_t depth = 0;
    std::uint16_t move = noMove;

    Entry() noexcept = default;

    // A score at or below alpha is only an upper bound, and says nothing of which move is best. One
    // at or above beta is only a lower bound. A win or a loss holds at any depth.
    Entry(Choice best, int searchedDepth, int alpha, int beta, Index earlierMove) noexcept
        : lower(static_cast<std::int16_t>(best.score > alpha ? best.score : -winScore)),
          upper(static_cast<std::int16_t>(best.score < beta ? best.score : winScore)),
          depth(static_cast<std::int16_t>(std::abs(best.score) > decisive ? INT16_MAX
                                                                          : searchedDepth)),
          move(static_cast<std::uint16_t>(best.score > alpha ? best.move : earlierMove)) {}
};

class HeuristicSearch {
public:
    HeuristicSearch(const Game& game, Budget& budget)
        : board_{game, tunedWeights(game.rules().line)}, budget_{budget} {
        killers_.fill(noMove);
    }

    // Iterative deepening: each round searches one ply deeper than the last.
    Index run(int mostPlies, Random& random) {
        Moves moves;
        const Outlook outlook = outlookOf(board_, moves);
        if (moves.empty()) listUsefulMoves(board_, moves);
        sortByWeight(board_, moves, neutral, &random);
        moves.truncate(tuned::movesAtRoot);
        if (outlook.value || moves.size() == 1) return moves[0];

        int alpha = -winScore;
        for (int plies = 0; plies < mostPlies && alpha <= decisive; ++plies) {
            // The best move so far goes first, so a round that is cut short can only improve on it.
            alpha = -winScore;
            const int depth = plies * onePly;
            for (Index* move = moves.begin(); move != moves.end(); ++move) {
                const int score = move == moves.begin()
                                      ? scoreFirstMove(*move, depth, alpha, winScore, 0)
                                      : scoreLaterMove(*move, depth, 0, alpha, winScore, 0);
                if (budget_.ranOut()) return moves[0];
                if (score > alpha) std::rotate(moves.begin(), move, move + 1);
                alpha = std::max(alpha, score);
            }
        }
        return moves[0];
    }

private:
    // The score for the side to move. It means nothing once the budget has run out. `depth` is how
    // far there is to go, in sixteenths of a ply, and `ply` is how many whole moves were made.
    int search(int depth, int alpha, int beta, unsigned ply) {
        if (!budget_.spend()) return 0;

        // 1. Stop if the result is plain, or if the depth is used up and nothing is urgent.
        const Outlook outlook = outlookOf(board_, listed_);
        if (outlook.value) return signOf(*outlook.value) * (winScore - static_cast<int>(ply));
        const Danger danger = outlook.danger;
        const bool urgent =
            danger == Danger::Line || (danger == Danger::Fork && depth > -tuned::defenceHorizon);
        if (depth <= 0 && !urgent) return scoreAtHorizon(beta, ply);
        if (ply == deepestPly) return evaluate(board_);

        // 2. Ask the transposition table.
        const Key key{board_.key()};
        const Entry known = table_.probe(key);
        if (known.depth >= depth && known.lower >= beta) return known.lower;
        if (known.depth >= depth && known.upper <= alpha) return known.upper;

        // 3. Try the most promising moves.
        if (danger == Danger::None) listCandidates(board_, listed_);
        if (listed_.empty()) return 0;
        const Choice best = tryMoves(rankMoves(known.move, ply), danger, depth, alpha, beta, ply);

        // 4. Remember the result, and any move that caused a cut-off.
        if (best.score >= beta && danger == Danger::None) killers_[ply] = best.move;
        if (best.score >= beta && danger != Danger::Line) {
            int& bonus = history_[board_.mover()][best.move];
            const int share = std::clamp(depth / onePly + 1, 1, tuned::mostHistoryShare);
            bonus += shareOf(tuned::mostHistoryBonus - bonus, share);
        }
        table_.store(key, Entry{best, depth, alpha, beta, known.move});
        return best.score;
    }

    // Gives each listed move its priority.
    ScoredMoves& rankMoves(Index tableMove, unsigned ply) {
        const Side mover = board_.mover();
        ScoredMoves& ranked = ranked_[ply];
        ranked.clear();
        for (const Index move : listed_) {
            const int weight = board_.weight(mover, move) +
                               shareOf(board_.weight(other(mover), move), tuned::orderShare);
            const int bonus =
                history_[mover][move] + (move == killers_[ply] ? tuned::killerBonus : 0);
            const int priority = (board_.isMisere() ? -weight : weight) + bonus;
            ranked.push({move, move == tableMove ? ScoredMove::topPriority : priority});
        }
        return ranked;
    }

    Choice tryMoves(ScoredMoves& moves, Danger danger, int depth, int alpha, int beta,
                    unsigned ply) {
        const bool defending = danger == Danger::Fork;
        const int width = tuned::baseWidth + tuned::widthPerPly * std::max(depth, 0) / onePly;
        const int cost = defending ? tuned::defenceCost : onePly;
        const int depthAfter =
            danger == Danger::Line ? depth : depth - cost;  // A block costs none.

        Choice best{-winScore, noMove};
        for (unsigned rank = 0; rank < moves.size() && best.score < beta && !budget_.ranOut();
             ++rank) {
            const bool losing = best.score < -decisive;
            const int mostMoves = width / oneMove + (losing ? tuned::extraMovesWhileLosing : 0);
            if (!defending && static_cast<int>(rank) >= mostMoves) break;
            // A cut-off usually comes early, so picking each next move is quicker than sorting.
            std::swap(moves[rank], *std::max_element(moves.begin() + rank, moves.end()));
            const Index move = moves[rank].cell();

            const int extra = defending ? tuned::defenceReduction : 0;
            const int reduction = losing ? 0 : reductionFor(rank, depth) + extra;
            const int score = rank == 0 ? scoreFirstMove(move, depthAfter, alpha, beta, ply)
                                        : scoreLaterMove(move, depthAfter, reduction,
                                                         std::max(alpha, best.score), beta, ply);
            if (score > best.score) best = {score, move};
        }
        return best;
    }

    int scoreFirstMove(Index move, int depth, int alpha, int beta, unsigned ply) {
        board_.play(move);
        const int score = -search(depth, -beta, -alpha, ply + 1);
        board_.undo(move);
        return score;
    }

    // A later move is expected not to beat alpha, so a reduced search asks only that. If the move
    // does beat it, a full search follows, unless that search was unreduced and reached beta.
    int scoreLaterMove(Index move, int depth, int reduction, int alpha, int beta, unsigned ply) {
        board_.play(move);
        int score = -search(depth - reduction, -alpha - 1, -alpha, ply + 1);
        const bool isSureCutOff = reduction == 0 && score >= beta;
        if (score > alpha && !isSureCutOff) score = -search(depth, -beta, -alpha, ply + 1);
        board_.undo(move);
        return score;
    }

    int scoreAtHorizon(int beta, unsigned ply) {
        const int estimate = evaluate(board_);
        const bool wins = estimate < beta && !board_.isMisere() &&
                          winsByFours(board_, budget_, tuned::foursAtHorizon);
        return wins ? winScore - static_cast<int>(ply) - 2 * tuned::foursAtHorizon : estimate;
    }

    SearchBoard board_;
    Budget& budget_;
    TranspositionTable<Entry, 1 << 19> table_;  // Up to 12 MB.
    Moves listed_;                              // The current position's moves, before ranking.
    PerPly<ScoredMoves> ranked_;
    // By ply: the last move that caused a cut-off when there was no danger.
    std::array<Index, deepestPly> killers_{};
    std::array<std::array<int, maxCells>, 2> history_{};  // By side and cell: past cut-offs.
};

}  // namespace

Index searchHeuristically(const Game& game, Budget& budget, Random& random) {
    const int mostPlies = game.cellCount() - game.moveCount();
    return std::make_unique<HeuristicSearch>(game, budget)->run(mostPlies, random);
}

}  // namespace tictactoe::mnk
