// Zobrist keys, and the transposition table that they index. A position's key is the exclusive or
// of a random number for each mark.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include <tictactoe/random.hpp>

#include "types.hpp"

namespace tictactoe::mnk {

// A proof rests on two positions never sharing a key, so a key has 96 bits.
struct Key {
    std::uint64_t high = 0;
    std::uint32_t low = 0;

    constexpr Key operator^(Key key) const noexcept { return {high ^ key.high, low ^ key.low}; }
};

// By cell and side.
inline constexpr auto zobristKeys = [] {
    std::array<std::array<Key, 2>, maxCells> keys{};
    Random random{1};
    for (auto& pair : keys) {
        for (Key& key : pair) {
            const std::uint64_t upper = random.next();
            key = {upper << 32 | random.next(), random.next()};
        }
    }
    return keys;
}();

// One key for all of a position's rotations and reflections: the least of theirs.
class CanonicalKey {
public:
    explicit CanonicalKey(const Game& game) noexcept {
        const auto [rows, columns, line, misere] = game.rules();
        for (int cell = 0; cell < game.cellCount(); ++cell) {
            // Each of the three bits of a symmetry's number asks for one reflection.
            for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
                int row = (symmetry & 1U) != 0 ? rows - 1 - cell / columns : cell / columns;
                int column = (symmetry & 2U) != 0 ? columns - 1 - cell % columns : cell % columns;
                if ((symmetry & 4U) != 0 && rows == columns) std::swap(row, column);
                images_[static_cast<Index>(cell)][symmetry] =
                    static_cast<std::uint16_t>(row * columns + column);
            }
            if (const auto holder = game.holder(cell))
                toggle(holder == game.toMove() ? 0 : 1, static_cast<Index>(cell));
        }
    }

    // Adds a mark, or removes it.
    void toggle(Side side, Index cell) noexcept {
        for (unsigned symmetry = 0; symmetry < 8; ++symmetry)
            keys_[symmetry] = keys_[symmetry] ^ zobristKeys[images_[cell][symmetry]][side];
    }

    [[nodiscard]] Key value() const noexcept {
        return *std::min_element(keys_.begin(), keys_.end(),
                                 [](Key a, Key b) { return a.high < b.high; });
    }

private:
    std::array<std::array<std::uint16_t, 8>, maxCells> images_{};
    std::array<Key, 8> keys_{};
};

// Remembers a T for each key, until another key takes its slot. It starts small and grows fourfold
// as it is used, so that a short search does not pay for a large table.
template <typename T, unsigned MaxSize>
class TranspositionTable {
public:
    // What was stored, or else `otherwise`.
    [[nodiscard]] T probe(Key key, T otherwise = {}) const noexcept {
        const Slot& slot = slots_[key.high & (slots_.size() - 1)];
        return slot.high == key.high && slot.low == ~key.low ? slot.value : otherwise;
    }

    void store(Key key, T value) {
        if (slots_.size() < MaxSize && 2 * ++stores_ > slots_.size()) {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
                if (slot.high != 0) slots_[slot.high & (slots_.size() - 1)] = slot;
            }
        }
        slots_[key.high & (slots_.size() - 1)] = {key.high, ~key.low, value};
    }

private:
    struct Slot {
        std::uint64_t high = 0;
        std::uint32_t low = 0;  // Inverted, so that an unused slot does not match the empty board.
        T value{};
    };

    static constexpr unsigned firstSize = 128;

    std::vector<Slot> slots_ = std::vector<Slot>(firstSize);
    unsigned stores_ = 0;
};

}  // namespace tictactoe::mnk
