// The levels by name.
#pragma once

#include <optional>
#include <string>

#include <tictactoe/computer.hpp>

#include "prompt.hpp"

namespace examples {

inline const std::string levelNames = "random, easy, medium or perfect";

inline std::optional<tictactoe::Level> parseLevel(const std::string& text) {
    const std::string name = upperCase(text);
    if (name == "RANDOM") return tictactoe::Level::Random;
    if (name == "EASY") return tictactoe::Level::Easy;
    if (name == "MEDIUM") return tictactoe::Level::Medium;
    if (name == "PERFECT") return tictactoe::Level::Perfect;
    return std::nullopt;
}

}  // namespace examples
