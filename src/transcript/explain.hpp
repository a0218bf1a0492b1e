// The words for a refused line, a doubt, and a file without a game.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "doubts.hpp"
#include "grammar.hpp"
#include "referee.hpp"

namespace tictactoe::transcript {

// Such as `P2: A1 refused: that cell is already taken`, for the line just refused. Its text is
// read only if the grammar found the fault.
std::string explainRefusal(const Referee& referee, const Line& line, std::string_view text);

std::string explainDoubt(Doubt::Cause cause);

inline constexpr const char* webPage =
    "this looks like a web page; open it, and save the moves as plain text";

// With the first refused line, or with the number 0 if there was none.
std::string explainNoGame(std::uint64_t number, std::string_view text);

}  // namespace tictactoe::transcript
