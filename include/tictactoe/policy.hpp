/// @file
/// The exact grade of a way of playing.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <tictactoe/computer.hpp>

namespace tictactoe {

/// All #TTT_POSITION_COUNT positions that play can reach, in ascending order of packed().
[[nodiscard]] TTT_API std::vector<Position> allPositions();

/// How likely each end is, for player 1.
struct Chances {
    double win = 0;   ///< Player 1 wins.
    double draw = 0;  ///< Nobody does.
    double loss = 0;  ///< Player 2 wins.
};

/// The chances of a policy that plays as player 1, worked out over the whole game tree.
///
/// `weights` has nine for each of allPositions(), and the policy picks a legal cell in proportion
/// to its weight. Only the legal cells of player 1's turns in a game that `first` starts are read.
/// Without a level, the opponent is the one that makes the policy lose most, and then win least.
///
/// Refuses with Status::LengthMismatch, Status::BadLevel, Status::BadPlayer or Status::BadWeights.
TTT_API Result<Chances> chances(std::span<const double> weights, std::optional<Level> opponent = {},
                                Player first = Player::One);

}  // namespace tictactoe
