// The words for a refused line.
#pragma once

#include <string>
#include <string_view>

#include "referee.hpp"

namespace tictactoe::transcript {

// Such as `P2: A1 refused: that cell is already taken`, for the line just refused.
std::string explainRefusal(const Referee& referee, std::string_view lineText);

}  // namespace tictactoe::transcript
