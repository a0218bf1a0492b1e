/// @file
/// Quoting text that came from outside.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <tictactoe/export.h>

namespace tictactoe {

/// Any bytes as valid UTF-8 that is safe to show. Control characters, invisible formatting and
/// broken UTF-8 become `\x1B` and the like; past `maxWidth` characters, the rest becomes `...`.
[[nodiscard]] TTT_API std::string printable(std::string_view text, std::size_t maxWidth = 40);

}  // namespace tictactoe
