// Proofs, without a search, that a side cannot win.
#pragma once

#include "board.hpp"
#include "mnk/budget.hpp"

namespace tictactoe::mnk {

// Each mark doubles a window's weight, and a complete line would weigh 1,024. Rounding the lightest
// windows up only makes the bound more cautious.
inline constexpr WindowWeights doublingWeights{1024, 512, 256, 128, 64, 32, 16, 8, 4, 2,
                                               1,    1,   1,   1,   1,  1,  1,  1, 1, 1};

// False proves nothing. The board must have the weights above. A costly attempt counts as several
// nodes.
bool cannotWin(const SearchBoard& board, Side side, Budget& budget);

}  // namespace tictactoe::mnk
