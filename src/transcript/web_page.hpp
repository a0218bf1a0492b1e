// Tells a web page from a transcript. Its tags would spoil the moves beside them, and the other
// moves would then make a different game.
#pragma once

#include <string_view>

namespace tictactoe::transcript {

// Whether this refused line starts with `<` and has a known tag, as a page's first lines do.
bool looksLikeMarkup(std::string_view text);

// The name of a known tag in this line, such as `br`, or nothing.
std::string_view knownTagIn(std::string_view text);

// Whether this refused line has both a known tag and a move. A `#` starts no comment here, since
// it may be part of a colour or of `&#160;`.
bool hasTagAndMove(std::string_view text);

}  // namespace tictactoe::transcript
