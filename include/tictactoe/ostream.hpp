/// @file
/// Printing with `<<`. tictactoe.hpp leaves this out, so that you can write your own.
///
/// An enum prints as its name, and a cell, a position or a game as its saved text.
#pragma once

#include <array>
#include <cstddef>
#include <ostream>

#include <tictactoe/mnk.hpp>
#include <tictactoe/notation.hpp>
#include <tictactoe/transcript.hpp>

namespace tictactoe {

namespace detail {

// `names` starts at the enumerator `first`. A number that has no name is written as it is.
template <typename Enum, std::size_t Count>
std::ostream& writeName(std::ostream& out, Enum value, const std::array<const char*, Count>& names,
                        Enum first = {}) {
    const auto index = static_cast<std::size_t>(value) - static_cast<std::size_t>(first);
    return index < Count ? out << names[index] : out << static_cast<int>(value);
}

}  // namespace detail

/// Writes name(Status), such as `game_over`.
inline std::ostream& operator<<(std::ostream& out, Status status) {
    return out << name(status);
}

/// Writes `player1` or `player2`.
inline std::ostream& operator<<(std::ostream& out, Player player) {
    return detail::writeName(out, player, std::array{"player1", "player2"}, Player::One);
}

/// Writes `unfinished`, `player1`, `player2` or `draw`.
inline std::ostream& operator<<(std::ostream& out, Outcome outcome) {
    return detail::writeName(out, outcome, detail::outcomeNames);
}

/// Writes `loss`, `draw` or `win`.
inline std::ostream& operator<<(std::ostream& out, Value value) {
    return detail::writeName(out, value, detail::valueNames);
}

/// Writes `random`, `easy`, `medium` or `perfect`.
inline std::ostream& operator<<(std::ostream& out, Level level) {
    return detail::writeName(out, level, std::array{"random", "easy", "medium", "perfect"});
}

/// Writes `index`, `digit_letter` or `letter_digit`.
inline std::ostream& operator<<(std::ostream& out, Notation notation) {
    return detail::writeName(out, notation, std::array{"index", "digit_letter", "letter_digit"});
}

/// Writes a name such as `rotate_90` or `flip_left_right`.
inline std::ostream& operator<<(std::ostream& out, Symmetry symmetry) {
    constexpr std::array names{"identity",   "rotate_90",       "rotate_180",
                               "rotate_270", "flip_left_right", "flip_top_bottom",
                               "transpose",  "anti_transpose"};
    return detail::writeName(out, symmetry, names);
}

/// Writes a name such as `refusal` or `game_end`.
inline std::ostream& operator<<(std::ostream& out, TranscriptEvent::Kind kind) {
    constexpr std::array names{"move", "refusal", "warning", "game_end", "text_end", "failure"};
    return detail::writeName(out, kind, names, TranscriptEvent::Kind::Move);
}

/// Writes the cell's index, as a saved game has it.
inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << toString(cell, Notation::Index);
}

/// Writes toString(Position).
inline std::ostream& operator<<(std::ostream& out, Position position) {
    return out << toString(position);
}

/// Writes Game::save().
inline std::ostream& operator<<(std::ostream& out, const Game& game) {
    return out << game.save();
}

namespace mnk {

/// Writes mnk::Game::save().
inline std::ostream& operator<<(std::ostream& out, const Game& game) {
    return out << game.save();
}

}  // namespace mnk

}  // namespace tictactoe
