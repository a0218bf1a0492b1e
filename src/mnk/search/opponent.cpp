// The computer player's levels.
#include <limits>
#include <memory>

#include "heuristic_search.hpp"
#include "solver.hpp"
#include "tuning.hpp"

namespace tictactoe::mnk {
namespace {

// A node takes longer on the largest boards, so there the top level has fewer.
std::uint64_t topLevelNodes(const Game& game) noexcept {
    return game.cellCount() <= 15 * 15 ? 100'000 : 60'000;
}

// The solver's part of a search's nodes. It gets few on an open board, where it seldom succeeds.
std::uint64_t solverNodes(const Game& game, std::uint64_t nodes) noexcept {
    constexpr std::uint64_t partsOnAnOpenBoard = 128;
    constexpr std::uint64_t most = 100'000;
    return std::min(nodes / (isSmall(game) ? 2 : partsOnAnOpenBoard), most);
}

Random randomFor(const Game& game, std::uint32_t seed) noexcept {
    return Random{std::uint64_t{seed} << 32 | static_cast<std::uint32_t>(game.moveCount())};
}

Index anyEmptyCell(const Game& game, Random& random) noexcept {
    while (true) {
        const Index cell = random.below(static_cast<std::uint32_t>(game.cellCount()));
        if (!game.holder(static_cast<int>(cell))) return cell;
    }
}

// The moves that a level is sure to notice. Where there are none, it may play anywhere.
Moves urgentMoves(const SearchBoard& board, Level level, bool isThreeByThree) noexcept {
    Moves moves;
    addFinishers(board, 0, moves);
    if (board.isMisere()) {
        Moves safe;
        for (Index cell = 0; cell < board.cellCount(); ++cell) {
            if (board.isEmpty(cell) && !moves.contains(cell)) safe.push(cell);
        }
        return safe;
    }
    if (!moves.empty() || level != Level::Medium) return moves;
    if (isThreeByThree) {
        addFinishers(board, 1, moves);
    } else if (const Outlook outlook = outlookOf(board, moves); outlook.defences > 0) {
        moves.truncate(outlook.defences);  // It does not think of putting a fork off with a four.
    }
    return moves;
}

// The heaviest move after each weight is scaled at random. Easy often overlooks the other side.
Index casualMove(const SearchBoard& board, const Moves& moves, Level level,
                 Random& random) noexcept {
    constexpr int fullAttention = 16;
    const bool isEasy = level == Level::Easy;
    int attention = 14;  // What the other side's weights count for.
    if (isEasy) attention = random.below(2) == 0 ? fullAttention : 1;
    const unsigned mostExtraShare = isEasy ? 2 * fullShare : 20;

    std::pair<int, Index> best{std::numeric_limits<int>::min(), 0};
    for (const Index move : moves) {
        const int weight =
            fullAttention * board.weight(0, move) + attention * board.weight(1, move);
        const int share = fullShare + static_cast<int>(random.below(mostExtraShare));
        best = std::max(best, {(board.isMisere() ? -weight : weight) * share, move});
    }
    return best.second;
}

}  // namespace

Result<int> searchMove(const Game& game, std::uint64_t nodes, std::uint32_t seed,
                       const std::function<bool()>& shouldStop) {
    if (game.isOver()) return Status::GameOver;
    Random random = randomFor(game, seed);
    Budget budget{nodes, [&](std::uint64_t /*used*/) { return shouldStop && shouldStop(); }};

    // The solver goes first. A lost game is left to the heuristic search, which looks for the
    // longest defence.
    const auto proof = prove(game, Purpose::Play, budget, solverNodes(game, nodes), &random);
    if (proof && proof->value != Value::Loss) return static_cast<int>(proof->move);
    budget.allow(nodes);
    return static_cast<int>(searchHeuristically(game, budget, random));
}

Result<int> chooseMove(const Game& game, Level level, std::uint32_t seed) {
    if (level < Level::Random || level > Level::Perfect) return Status::BadLevel;
    if (game.isOver()) return Status::GameOver;
    if (level == Level::Perfect) return searchMove(game, topLevelNodes(game), seed);
    Random random = randomFor(game, seed);
    if (level == Level::Random && !game.rules().misere)
        return static_cast<int>(anyEmptyCell(game, random));

    // On 3x3 the levels are those of tictactoe::chooseMove(), which pick uniformly.
    const bool isThreeByThree = game.rules().rows == 3 && game.rules().columns == 3;
    const auto board = std::make_unique<SearchBoard>(game, tunedWeights(game.rules().line));
    Moves moves = urgentMoves(*board, level, isThreeByThree);
    if (isThreeByThree || level == Level::Random) {
        return static_cast<int>(moves.empty() ? anyEmptyCell(game, random)
                                              : moves[random.below(moves.size())]);
    }
    if (moves.empty()) listUsefulMoves(*board, moves);
    return static_cast<int>(casualMove(*board, moves, level, random));
}

}  // namespace tictactoe::mnk
