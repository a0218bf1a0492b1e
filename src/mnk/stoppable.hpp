// Long calls in a form that the C API can stop without an exception.
#pragma once

#include <tictactoe/mnk.hpp>

#include "budget.hpp"

namespace tictactoe::mnk {

Result<Solution> solveWithin(const Game& game, Budget budget);

// If the budget is stopped, the tally has the games that were finished.
Tally playoutsWithin(const Game& game, std::uint64_t games, std::uint32_t seed, Budget budget);

}  // namespace tictactoe::mnk
