// The words for a refused line, a doubt, and a file that cannot be used.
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

// The text is that of the last refused line.
std::string explainDoubt(Doubt::Cause cause, std::string_view text);

// The number is that of the line whose tag shows the file to be a web page.
std::string explainWebPage(std::uint64_t number);

// With the first refused line, or with the number 0 if there was none.
std::string explainNoGame(std::uint64_t number, std::string_view text);

}  // namespace tictactoe::transcript
