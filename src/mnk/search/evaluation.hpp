// What the heuristic search makes of a position at its horizon, where it stops looking ahead.
#pragma once

#include "board.hpp"
#include "mnk/budget.hpp"

namespace tictactoe::mnk {

// Scores are for the side to move.
inline constexpr int winScore = 30'000;            // Less the number of plies to the win.
inline constexpr int decisive = winScore - 1'000;  // Every win scores above this.

// A guess at the score, from the weights alone.
int evaluate(const SearchBoard& board) noexcept;

// Whether the side to move wins by a sequence of at most so many fours, each in a window with the
// one before. Neither side may have a finisher, and the game must not be misère. False proves
// nothing.
bool winsByFours(SearchBoard& board, Budget& budget, int mostFours, Index last = noMove);

}  // namespace tictactoe::mnk
