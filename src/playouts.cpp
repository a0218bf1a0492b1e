#include <tictactoe/playouts.hpp>

#include "playout_kernel.hpp"

namespace tictactoe {

Tally playouts(Position start, std::uint64_t games, std::uint32_t seed) noexcept {
#ifdef TTT_HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2")) return kernel::playoutsWithAvx2(start, games, seed);
#endif
    return kernel::playouts<kernel::PortableWord>(start, games, seed);
}

}  // namespace tictactoe
