// Chooses a good move where nothing can be proved: iterative deepening, with principal variation
// search over the most promising moves.
#pragma once

#include <tictactoe/random.hpp>

#include "board.hpp"
#include "mnk/budget.hpp"

namespace tictactoe::mnk {

// For an unfinished game. It gives a legal move however small the budget is.
Index searchHeuristically(const Game& game, Budget& budget, Random& random);

}  // namespace tictactoe::mnk
