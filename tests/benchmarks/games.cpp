// Random games, where an item is a game, and best moves, where it is a position.
#include <array>
#include <cstdint>

#include <benchmark/benchmark.h>

#include <tictactoe/tictactoe.hpp>

#include "char_engine.hpp"
#include "positions.hpp"

using namespace tictactoe;

namespace {

CharEngine playCharArray(Random& random) {
    CharEngine engine;
    while (!engine.isOver()) {
        std::array<std::size_t, 9> moves{};
        std::uint32_t count = 0;
        for (std::size_t cell = 0; cell < 9; ++cell) {
            if (engine.isFree(cell)) moves[count++] = cell;
        }
        engine.play(moves[random.below(count)]);
    }
    return engine;
}

Outcome playPosition(Random& random) {
    Position position;
    while (!position.isOver()) {
        const CellSet moves = position.legalMoves();
        const auto choice = random.below(static_cast<std::uint32_t>(moves.size()));
        position = *position.play(*moves.nth(static_cast<int>(choice)));
    }
    return position.outcome();
}

Outcome playChooseMove(Random& random) {
    Position position;
    while (!position.isOver()) {
        position = *position.play(*chooseMove(position, Level::Random, random.next()));
    }
    return position.outcome();
}

template <typename Play>
void randomGame(benchmark::State& state, Play play) {
    Random random{1};
    for ([[maybe_unused]] const auto iteration : state) {
        auto end = play(random);
        benchmark::DoNotOptimize(end);
    }
    state.SetItemsProcessed(state.iterations());
}

void randomGamesBatched(benchmark::State& state) {
    constexpr std::int64_t games = 1'000'000;
    Random random{1};
    for ([[maybe_unused]] const auto iteration : state) {
        Tally tally = playouts(Position{}, games, random.next());
        benchmark::DoNotOptimize(tally);
    }
    state.SetItemsProcessed(state.iterations() * games);
}

template <typename Query>
void bestMove(benchmark::State& state, Query query) {
    const auto positions = unfinishedPositions();
    std::uint32_t seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Position position : positions) {
            int cell = query(position, ++seed).index();
            benchmark::DoNotOptimize(cell);
        }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(positions));
}

constexpr auto firstBest = [](Position position, std::uint32_t /*seed*/) {
    return *bestMoves(position).begin();
};

constexpr auto perfectLevel = [](Position position, std::uint32_t seed) {
    return *chooseMove(position, Level::Perfect, seed);
};

}  // namespace

BENCHMARK_CAPTURE(randomGame, char_array, playCharArray);
BENCHMARK_CAPTURE(randomGame, position, playPosition);
BENCHMARK_CAPTURE(randomGame, choose_move, playChooseMove);
BENCHMARK(randomGamesBatched);
BENCHMARK_CAPTURE(bestMove, best_moves, firstBest);
BENCHMARK_CAPTURE(bestMove, choose_move, perfectLevel);
