#include <tictactoe/solver.hpp>

#include "table.hpp"

namespace tictactoe {

Evaluation evaluate(Position position) noexcept {
    return solution::lookUp(position).evaluation();
}

Result<Evaluation> evaluate(Position position, Cell move) noexcept {
    const auto next = position.play(move);
    if (!next) return next.status();
    return solution::stepBack(evaluate(*next));
}

CellSet bestMoves(Position position) noexcept {
    return CellSet::fromBits(solution::lookUp(position).best);
}

std::vector<Mistake> mistakes(const Game& game) {
    std::vector<Mistake> found;
    Position position = game.start();
    int move = 0;
    for (const Cell cell : game.moves()) {
        ++move;
        const Value before = evaluate(position).value;
        const Value after = evaluate(position, cell)->value;
        if (after < before) {
            found.push_back({move, position.toMove(), cell, before, after, bestMoves(position)});
        }
        position = *position.play(cell);
    }
    return found;
}

}  // namespace tictactoe
