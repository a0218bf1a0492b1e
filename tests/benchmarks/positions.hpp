#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <tictactoe/position.hpp>
#include <tictactoe/random.hpp>

// The 9,040 unfinished positions, shuffled so that their order gives nothing away.
inline std::vector<tictactoe::Position> unfinishedPositions() {
    std::vector<tictactoe::Position> positions;
    tictactoe::Random random{1};
    for (std::int32_t packed = 0; packed < 1 << 19; ++packed) {
        const auto position = tictactoe::Position::fromPacked(packed);
        if (!position || position->isOver()) continue;
        positions.push_back(*position);
        const auto size = static_cast<std::uint32_t>(positions.size());
        std::swap(positions.back(), positions[random.below(size)]);
    }
    return positions;
}
