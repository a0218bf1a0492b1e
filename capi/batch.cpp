#include <tictactoe/batch.hpp>

#include "boundary.hpp"

using namespace tictactoe;
using namespace tictactoe::capi;

namespace {

template <typename... Buffers>
constexpr bool anyMissing(size_t count, const Buffers*... buffers) noexcept {
    return (isMissing(buffers, count) || ...);
}

}  // namespace

int32_t ttt_batch_play(int32_t* positions, const int32_t* cells, int32_t* statuses, size_t count) {
    if (anyMissing(count, positions, cells, statuses)) return TTT_NULL_POINTER;
    return code(batch::play({positions, count}, {cells, count}, {statuses, count}));
}

int32_t ttt_batch_outcomes(const int32_t* positions, int32_t* outcomes, size_t count) {
    if (anyMissing(count, positions, outcomes)) return TTT_NULL_POINTER;
    return code(batch::outcomes({positions, count}, {outcomes, count}));
}

int32_t ttt_batch_choose_moves(const int32_t* positions, int32_t level, const uint32_t* seeds,
                               int32_t* cells, size_t count) {
    if (anyMissing(count, positions, seeds, cells)) return TTT_NULL_POINTER;
    return code(
        batch::chooseMoves({positions, count}, Level{level}, {seeds, count}, {cells, count}));
}

int32_t ttt_batch_planes(const int32_t* positions, uint8_t* planes, size_t count) {
    if (anyMissing(count, positions, planes)) return TTT_NULL_POINTER;
    return code(batch::planes({positions, count}, {planes, 18 * count}));
}

int32_t ttt_batch_legal_masks(const int32_t* positions, uint8_t* masks, size_t count) {
    if (anyMissing(count, positions, masks)) return TTT_NULL_POINTER;
    return code(batch::legalMasks({positions, count}, {masks, 9 * count}));
}
