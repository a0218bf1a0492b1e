/// @file
/// Many packed positions at once, for simulation and learning.
#pragma once

#include <cstdint>
#include <span>

#include <tictactoe/computer.hpp>

/// Functions that work on the caller's arrays, which must not overlap. None allocates or shares
/// state, so threads may each take a part of a batch.
///
/// Each element gets what the single call would give, whatever happens to the others. A function
/// returns Status::Ok or its first refusal; with Status::LengthMismatch it has written nothing.
namespace tictactoe::batch {

/// Plays `cells[i]` in `positions[i]`, in place. `statuses[i]` becomes 0, or the refusal, and
/// then the position stays as it was.
[[nodiscard]] TTT_API Status play(std::span<std::int32_t> positions,
                                  std::span<const std::int32_t> cells,
                                  std::span<std::int32_t> statuses) noexcept;

/// Writes each position's Outcome, or its refusal.
[[nodiscard]] TTT_API Status outcomes(std::span<const std::int32_t> positions,
                                      std::span<std::int32_t> results) noexcept;

/// Writes the cell that chooseMove() gives for each position and its seed, or the refusal.
[[nodiscard]] TTT_API Status chooseMoves(std::span<const std::int32_t> positions, Level level,
                                         std::span<const std::uint32_t> seeds,
                                         std::span<std::int32_t> cells) noexcept;

/// Writes 9 numbers a position: each cell's Value for the mover, or what evaluate() refuses it
/// with. Only a refused position counts as the call's refusal.
[[nodiscard]] TTT_API Status moveValues(std::span<const std::int32_t> positions,
                                        std::span<std::int32_t> values) noexcept;

/// Writes each position turned or flipped, or its refusal.
[[nodiscard]] TTT_API Status transform(std::span<const std::int32_t> positions, Symmetry symmetry,
                                       std::span<std::int32_t> images) noexcept;

/// Writes 18 bytes a position, in the shape (n, 2, 3, 3): 1 for each of the mover's cells, then
/// for each of the opponent's. A refused position gets zeros.
[[nodiscard]] TTT_API Status planes(std::span<const std::int32_t> positions,
                                    std::span<std::uint8_t> bytes) noexcept;

/// Writes 9 bytes a position: 1 for each legal move. A refused position gets zeros.
[[nodiscard]] TTT_API Status legalMasks(std::span<const std::int32_t> positions,
                                        std::span<std::uint8_t> bytes) noexcept;

}  // namespace tictactoe::batch
