// Walks of the whole game tree. An item is a node.
#include <array>
#include <bit>
#include <cstdint>

#include <benchmark/benchmark.h>

#include <tictactoe/tictactoe.h>
#include <tictactoe/position.hpp>

#include "char_engine.hpp"

using namespace tictactoe;

namespace {

constexpr std::int64_t treeSize = 549'946;

// The floor: two bit sets, a table of wins, and no checks.
struct Unchecked {
    unsigned mover = 0;
    unsigned waiter = 0;
};

constexpr auto wins = [] {
    std::array<bool, 512> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        for (const CellSet line : winningLines) table[bits] |= (bits & line.bits()) == line.bits();
    }
    return table;
}();

std::int64_t countUnchecked(unsigned mover, unsigned waiter) {
    std::int64_t nodes = 1;
    if (wins[waiter]) return nodes;
    for (unsigned empty = ~(mover | waiter) & 0x1FFU; empty != 0; empty &= empty - 1) {
        nodes += countUnchecked(waiter, mover | (empty & -empty));
    }
    return nodes;
}

std::int64_t countNodes(Unchecked root) {
    return countUnchecked(root.mover, root.waiter);
}

std::int64_t countNodes(const CharEngine& engine) {
    std::int64_t nodes = 1;
    if (engine.isOver()) return nodes;
    for (std::size_t cell = 0; cell < 9; ++cell) {
        if (CharEngine next = engine; next.play(cell)) nodes += countNodes(next);
    }
    return nodes;
}

std::int64_t countNodes(Position position) {
    std::int64_t nodes = 1;
    for (const Cell cell : position.legalMoves()) {
        if (const auto next = position.play(cell)) nodes += countNodes(*next);
    }
    return nodes;
}

std::int64_t countNodes(std::int32_t position) {
    std::int64_t nodes = 1;
    auto moves = static_cast<unsigned>(ttt_position_legal_moves(position));
    for (; moves != 0; moves &= moves - 1) {
        const std::int32_t next = ttt_position_play(position, std::countr_zero(moves));
        if (next >= 0) nodes += countNodes(next);
    }
    return nodes;
}

template <typename Root>
void walk(benchmark::State& state, Root root) {
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(root);
        if (countNodes(root) != treeSize) state.SkipWithError("the walk missed nodes");
    }
    state.SetItemsProcessed(state.iterations() * treeSize);
}

}  // namespace

BENCHMARK_CAPTURE(walk, unchecked, Unchecked{});
BENCHMARK_CAPTURE(walk, char_array, CharEngine{});
BENCHMARK_CAPTURE(walk, position, Position{});
BENCHMARK_CAPTURE(walk, c_api, std::int32_t{0});
