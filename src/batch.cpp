#include <tictactoe/batch.hpp>

#include <array>
#include <cstddef>
#include <cstring>

#include "packed.hpp"

namespace tictactoe::batch {
namespace {

using Plane = std::array<std::uint8_t, 9>;

constexpr auto planesOfSets = detail::tabulate([](unsigned bits) {
    Plane plane{};
    for (std::size_t cell = 0; cell < plane.size(); ++cell) plane[cell] = bits >> cell & 1U;
    return plane;
});

// Takes the step for each slot, and returns the first negative result.
template <typename Step>
Status forEachSlot(std::size_t count, Step step) noexcept {
    std::int32_t firstRefusal = 0;
    for (std::size_t slot = 0; slot < count; ++slot) {
        const std::int32_t result = step(slot);
        if (result < 0 && firstRefusal == 0) firstRefusal = result;
    }
    return static_cast<Status>(firstRefusal);
}

// Writes a plane for each of the sets in the array that setsOf gives for a position.
template <typename SetsOf>
Status writePlanes(std::span<const std::int32_t> positions, std::span<std::uint8_t> bytes,
                   SetsOf setsOf) noexcept {
    using Sets = decltype(setsOf(Position{}));
    if (bytes.size() != positions.size() * Sets{}.size() * sizeof(Plane)) {
        return Status::LengthMismatch;
    }
    std::uint8_t* out = bytes.data();
    return forEachSlot(positions.size(), [&](std::size_t slot) {
        const auto position = Position::fromPacked(positions[slot]);
        for (const CellSet set : position ? setsOf(*position) : Sets{}) {
            std::memcpy(out, planesOfSets[set.bits()].data(), sizeof(Plane));
            out += sizeof(Plane);
        }
        return packed::code(position.status());
    });
}

}  // namespace

Status play(std::span<std::int32_t> positions, std::span<const std::int32_t> cells,
            std::span<std::int32_t> statuses) noexcept {
    if (cells.size() != positions.size() || statuses.size() != positions.size()) {
        return Status::LengthMismatch;
    }
    return forEachSlot(positions.size(), [&](std::size_t slot) {
        const std::int32_t next = packed::play(positions[slot], cells[slot]);
        if (next >= 0) positions[slot] = next;
        return statuses[slot] = next >= 0 ? 0 : next;
    });
}

Status outcomes(std::span<const std::int32_t> positions, std::span<std::int32_t> results) noexcept {
    if (results.size() != positions.size()) return Status::LengthMismatch;
    return forEachSlot(positions.size(), [&](std::size_t slot) {
        return results[slot] = packed::outcome(positions[slot]);
    });
}

Status chooseMoves(std::span<const std::int32_t> positions, Level level,
                   std::span<const std::uint32_t> seeds, std::span<std::int32_t> cells) noexcept {
    if (seeds.size() != positions.size() || cells.size() != positions.size()) {
        return Status::LengthMismatch;
    }
    return forEachSlot(positions.size(), [&](std::size_t slot) {
        return cells[slot] = packed::chooseMove(positions[slot], level, seeds[slot]);
    });
}

Status planes(std::span<const std::int32_t> positions, std::span<std::uint8_t> bytes) noexcept {
    return writePlanes(positions, bytes, [](Position position) {
        const Player mover = position.toMove();
        return std::array{position.board().cells(mover), position.board().cells(opponent(mover))};
    });
}

Status legalMasks(std::span<const std::int32_t> positions, std::span<std::uint8_t> bytes) noexcept {
    return writePlanes(positions, bytes,
                       [](Position position) { return std::array{position.legalMoves()}; });
}

}  // namespace tictactoe::batch
