/// @file
/// The two players.
#pragma once

#include <cstdint>

#include <tictactoe/status.hpp>

namespace tictactoe {

/// A player. Either may move first.
///
/// `Player{}` is neither of them, and every call that returns a Status or a Result refuses it with
/// Status::BadPlayer. The rules that cannot refuse assert in Debug builds, and otherwise take it
/// for player 1. number() gives its 0 as it is.
enum class Player : std::uint8_t {
    One = 1,  ///< Player 1, written X.
    Two = 2,  ///< Player 2, written O.
};

namespace detail {

constexpr bool isValid(Player player) noexcept {
    return player == Player::One || player == Player::Two;
}

// The one test of which player is meant, so that an invalid value means the same everywhere.
constexpr bool isPlayerTwo(Player player) noexcept {
    assert(isValid(player));
    return player == Player::Two;
}

}  // namespace detail

/// The other player.
[[nodiscard]] constexpr Player opponent(Player player) noexcept {
    return detail::isPlayerTwo(player) ? Player::One : Player::Two;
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
