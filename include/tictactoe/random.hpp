/// @file
/// The library's source of chance.
#pragma once

#include <cstdint>

namespace tictactoe {

/// A small generator (SplitMix64). Unlike the standard distributions, it gives the same numbers
/// on every platform. It is not for secrets.
class Random {
public:
    /// Every seed is a good one.
    constexpr explicit Random(std::uint64_t seed) noexcept : state_{seed} {}

    /// The seed of a generator that would carry on from here.
    [[nodiscard]] constexpr std::uint64_t state() const noexcept { return state_; }

    /// The next 32 random bits, which make a good seed for chooseMove().
    constexpr std::uint32_t next() noexcept {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return static_cast<std::uint32_t>((mixed ^ mixed >> 31) >> 32);
    }

    /// A number from 0 to `bound` - 1, each exactly as likely. It is 0 if `bound` is.
    constexpr std::uint32_t below(std::uint32_t bound) noexcept {
        // Lemire's method: scale the draw, and reject the few draws that would favour a result.
        while (true) {
            const std::uint64_t scaled = std::uint64_t{next()} * bound;
            const auto fraction = static_cast<std::uint32_t>(scaled);
            if (fraction >= bound || fraction >= (0 - bound) % bound) {
                return static_cast<std::uint32_t>(scaled >> 32);
            }
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace tictactoe
