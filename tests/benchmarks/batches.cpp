// Batch steps through the C API, with a legal move in every slot. An item is a position.
#include <cstdint>
#include <vector>

#include <benchmark/benchmark.h>

#include <tictactoe/tictactoe.h>
#include <tictactoe/computer.hpp>

#include "positions.hpp"

using namespace tictactoe;

namespace {

void batchStep(benchmark::State& state, bool observe) {
    std::vector<std::int32_t> starts;
    std::vector<std::int32_t> cells;
    for (const Position position : unfinishedPositions()) {
        starts.push_back(position.packed());
        cells.push_back(chooseMove(position, Level::Random, 1)->index());
    }
    const std::size_t count = starts.size();
    std::vector<std::int32_t> positions(count);
    std::vector<std::int32_t> results(count);
    std::vector<std::uint8_t> planes(18 * count);
    std::vector<std::uint8_t> masks(9 * count);

    for ([[maybe_unused]] const auto iteration : state) {
        positions = starts;  // The copy is timed too.
        std::int32_t status = ttt_batch_play(positions.data(), cells.data(), results.data(), count);
        if (observe) {
            status |= ttt_batch_outcomes(positions.data(), results.data(), count);
            status |= ttt_batch_planes(positions.data(), planes.data(), count);
            status |= ttt_batch_legal_masks(positions.data(), masks.data(), count);
        }
        if (status != TTT_OK) state.SkipWithError("a slot was refused");
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(starts));
}

}  // namespace

BENCHMARK_CAPTURE(batchStep, play, false);
BENCHMARK_CAPTURE(batchStep, play_outcomes_observations, true);
