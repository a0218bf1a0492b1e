/// @file
/// The computer player.
#pragma once

#include <cstdint>

#include <tictactoe/position.hpp>

namespace tictactoe {

/// How well the computer plays.
enum class Level : std::int32_t {
    Random = TTT_LEVEL_RANDOM,    ///< @copybrief TTT_LEVEL_RANDOM
    Easy = TTT_LEVEL_EASY,        ///< @copybrief TTT_LEVEL_EASY
    Medium = TTT_LEVEL_MEDIUM,    ///< @copybrief TTT_LEVEL_MEDIUM
    Perfect = TTT_LEVEL_PERFECT,  ///< @copybrief TTT_LEVEL_PERFECT
};

/// The moves that a level chooses among. Refuses with Status::BadLevel or Status::GameOver.
TTT_API Result<CellSet> candidateMoves(Position position, Level level) noexcept;

/// One of candidateMoves(), each as likely. The same arguments give the same move on every
/// platform, so draw a new seed from Random for each call.
TTT_API Result<Cell> chooseMove(Position position, Level level, std::uint32_t seed) noexcept;

}  // namespace tictactoe
