/// @file
/// The two players.
#pragma once

#include <cstdint>

#include <tictactoe/status.hpp>

namespace tictactoe {

/// A player. Either may move first.
enum class Player : std::uint8_t {
    One = 1,  ///< Player 1, written X.
    Two = 2,  ///< Player 2, written O.
};

/// The other player.
[[nodiscard]] constexpr Player opponent(Player player) noexcept {
    return player == Player::One ? Player::Two : Player::One;
}

/// 1 or 2.
[[nodiscard]] constexpr int number(Player player) noexcept {
    return static_cast<int>(player);
}

/// The player with this number, or Status::BadPlayer.
constexpr Result<Player> playerFromNumber(int number) noexcept {
    if (number != 1 && number != 2) return Status::BadPlayer;
    return static_cast<Player>(number);
}

}  // namespace tictactoe
