// The menu and its games.
#pragma once

#include <optional>

#include <tictactoe/computer.hpp>
#include <tictactoe/random.hpp>

#include "run.hpp"

namespace runner {

// Shows the menu until the user quits. Without a level, each game against the computer asks.
void runMenu(const Options& options, std::optional<tictactoe::Level> level,
             tictactoe::Random random);

}  // namespace runner
