// Bigger boards. An item is a game, a node of the solver, or a move.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include <benchmark/benchmark.h>

#include <tictactoe/mnk.hpp>
#include <tictactoe/random.hpp>

using namespace tictactoe;

namespace {

void playOut(benchmark::State& state, Level level) {
    Random random{1};
    std::int64_t moves = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        mnk::Game game = mnk::Game::start({15, 15, 5}).value();
        while (const auto cell = mnk::chooseMove(game, level, random.next())) {
            if (game.play(*cell) == Status::Ok) ++moves;
        }
    }
    state.SetItemsProcessed(level == Level::Random ? state.iterations() : moves);
}

void solveEmpty(benchmark::State& state, mnk::Rules rules) {
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto solution =
            mnk::solve(mnk::Game::start(rules).value(), rules.misere ? 1'000'000 : 3'000'000);
        if (!solution) state.SkipWithError("the board was not solved");
        nodes = solution->nodes;
    }
    state.counters["nodes"] = static_cast<double>(nodes);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(nodes));
}

void solveForcedWins(benchmark::State& state) {
    std::uint64_t most = 0;
    std::int64_t nodes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        std::ifstream file{std::filesystem::path{u8"" FORCED_WINS}};
        for (std::string line; std::getline(file, line);) {
            const auto solution = mnk::solve(mnk::Game::load(line).value(), 100'000);
            if (!solution) state.SkipWithError("a win was not proved");
            most = std::max(most, solution->nodes);
            nodes += static_cast<std::int64_t>(solution->nodes);
        }
    }
    state.counters["most_nodes"] = static_cast<double>(most);
    state.SetItemsProcessed(nodes);
}

void randomGamesInBulk(benchmark::State& state) {
    const mnk::Game game = mnk::Game::start({15, 15, 5}).value();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(mnk::playouts(game, 1000, 1));
    state.SetItemsProcessed(1000 * state.iterations());
}

}  // namespace

BENCHMARK_CAPTURE(playOut, random_15x15, Level::Random);
BENCHMARK_CAPTURE(playOut, top_level_15x15, Level::Perfect)->Unit(benchmark::kMillisecond);
BENCHMARK(randomGamesInBulk);
BENCHMARK(solveForcedWins)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveEmpty, 19x19_four, mnk::Rules{19, 19, 4})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveEmpty, 5x5_four, mnk::Rules{5, 5, 4})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveEmpty, 7x7_five, mnk::Rules{7, 7, 5})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveEmpty, misere_4x4_three, mnk::Rules{4, 4, 3, true})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveEmpty, misere_4x4_four, mnk::Rules{4, 4, 4, true})
    ->Unit(benchmark::kMillisecond);
