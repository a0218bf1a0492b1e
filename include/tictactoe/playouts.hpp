/// @file
/// Random games in bulk.
#pragma once

#include <cstdint>

#include <tictactoe/position.hpp>

namespace tictactoe {

/// How a number of games ended.
struct Tally {
    std::uint64_t playerOneWins = 0;  ///< Games that player 1 won.
    std::uint64_t playerTwoWins = 0;  ///< Games that player 2 won.
    std::uint64_t draws = 0;          ///< Games that nobody won.

    /// Whether the counts are the same.
    constexpr bool operator==(const Tally&) const noexcept = default;
};

/// Plays this many games to the end, each move chosen uniformly. It does not allocate, and the
/// same arguments give the same tally on every processor.
[[nodiscard]] TTT_API Tally playouts(Position start, std::uint64_t games,
                                     std::uint32_t seed) noexcept;

}  // namespace tictactoe
