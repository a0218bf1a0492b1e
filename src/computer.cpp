#include <tictactoe/computer.hpp>

#include <tictactoe/random.hpp>

#include "solution.hpp"

namespace tictactoe {
namespace {

// The legal moves that would give this player a line, whoever is to move.
CellSet winningMoves(Position position, Player player) noexcept {
    CellSet moves;
    for (const Cell cell : position.legalMoves()) {
        if (position.board().with(player, cell)->hasLine(player)) moves.insert(cell);
    }
    return moves;
}

CellSet firstNotEmpty(CellSet preferred, CellSet otherwise) noexcept {
    return preferred.empty() ? otherwise : preferred;
}

Result<CellSet> movesAt(Level level, Position position) noexcept {
    const CellSet any = position.legalMoves();
    const Player mover = position.toMove();
    switch (level) {
    case Level::Random: return any;
    case Level::Easy: return firstNotEmpty(winningMoves(position, mover), any);
    case Level::Medium:
        return firstNotEmpty(winningMoves(position, mover),
                             firstNotEmpty(winningMoves(position, opponent(mover)), any));
    case Level::Perfect: return CellSet::fromBits(solution::lookUp(position).trickiest);
    }
    return Status::BadLevel;
}

}  // namespace

Result<CellSet> candidateMoves(Position position, Level level) noexcept {
    const auto moves = movesAt(level, position);
    if (moves && moves->empty()) return Status::GameOver;
    return moves;
}

Result<Cell> chooseMove(Position position, Level level, std::uint32_t seed) noexcept {
    const auto moves = candidateMoves(position, level);
    if (!moves) return moves.status();
    // With the position mixed in, one seed does not always pick, say, the first candidate.
    Random random{std::uint64_t{seed} << 32 | static_cast<std::uint32_t>(position.packed())};
    return moves->nth(static_cast<int>(random.below(static_cast<std::uint32_t>(moves->size()))));
}

}  // namespace tictactoe
