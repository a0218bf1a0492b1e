// The solver: it gives the threat search and the exact search turns until one has a proof.
#pragma once

#include "exact_search.hpp"

namespace tictactoe::mnk {

// Whether so few cells are left that the exact search has a fair chance to finish.
inline bool isSmall(const Game& game) noexcept {
    constexpr int largestSolvedBoard = 7 * 7;
    return game.cellCount() - game.moveCount() <= largestSolvedBoard;
}

enum class Purpose {
    Solve,  // Any move that keeps the value will do.
    Play,   // After proving a draw, spend up to as many nodes again on the best try for a win.
};

// For an unfinished game. It gives nothing once it has used this many of the budget's nodes.
// A generator, if there is one, varies which move is found.
std::optional<Proof> prove(const Game& game, Purpose purpose, Budget& budget, std::uint64_t nodes,
                           Random* random = nullptr);

}  // namespace tictactoe::mnk
