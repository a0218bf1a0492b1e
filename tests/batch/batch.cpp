#include <tictactoe/batch.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

namespace {

using Integers = std::vector<std::int32_t>;
using Bytes = std::vector<std::uint8_t>;

// Every position, with refused ones among them.
Integers mixedPositions() {
    Integers positions;
    for (const model::State& state : model::reachable()) {
        positions.push_back(state.packed());
        if (positions.size() % 100 == 7) positions.insert(positions.end(), {3, -1, 513, 1 << 19});
    }
    return positions;
}

}  // namespace

TEST_CASE("a batch plays every cell in every position as the single call does") {
    const Integers before = mixedPositions();
    for (int index = -1; index <= 9; ++index) {
        Integers positions = before;
        Integers statuses(before.size(), 99);
        const Status first = batch::play(positions, Integers(before.size(), index), statuses);

        Status expectedFirst = Status::Ok;
        for (std::size_t slot = 0; slot < before.size(); ++slot) {
            auto next = Position::fromPacked(before[slot]);
            if (next) next = index < 0 || index > 8 ? Status::BadCell : next->play(cellAt(index));
            REQUIRE(Status{statuses[slot]} == next.status());
            REQUIRE(positions[slot] == (next ? next->packed() : before[slot]));
            if (expectedFirst == Status::Ok) expectedFirst = next.status();
        }
        CHECK(first == expectedFirst);
    }
}

TEST_CASE("a batch gives the outcomes and choices of the single calls") {
    const Integers positions = mixedPositions();
    const Level level{GENERATE(0, 1, 2, 3, 4)};
    std::vector<std::uint32_t> seeds(positions.size());
    for (std::uint32_t slot = 0; slot < seeds.size(); ++slot) seeds[slot] = slot;
    Integers outcomes(positions.size());
    Integers cells(positions.size());
    CHECK(batch::outcomes(positions, outcomes) == Status::MarkCounts);
    CHECK(batch::chooseMoves(positions, level, seeds, cells) != Status::Ok);

    for (std::size_t slot = 0; slot < positions.size(); ++slot) {
        const auto position = Position::fromPacked(positions[slot]);
        const auto cell = position ? chooseMove(*position, level, seeds[slot]) : position.status();
        REQUIRE(outcomes[slot] == (position ? static_cast<int>(position->outcome())
                                            : static_cast<int>(position.status())));
        REQUIRE(cells[slot] == (cell ? cell->index() : static_cast<int>(cell.status())));
    }
}

TEST_CASE("the table of facts agrees with the rules on every integer") {
    Integers integers(1 << 20);
    std::iota(integers.begin(), integers.end(), -1000);
    Integers outcomes(integers.size());
    CHECK(batch::outcomes(integers, outcomes) == Status::BadPosition);
    CHECK(
        std::equal(integers.begin(), integers.end(), outcomes.begin(), [](int packed, int outcome) {
            const auto position = Position::fromPacked(packed);
            return position ? Outcome{outcome} == position->outcome()
                            : Status{outcome} == position.status();
        }));
}

TEST_CASE("a batch gives each move's value, and each position's images") {
    Integers positions{3};
    Integers expected(9, TTT_MARK_COUNTS);
    for (const model::State& state : model::reachable()) {
        positions.push_back(state.packed());
        for (int cell = 0; cell < 9; ++cell) {
            const int refusal = state.outcome() != 0 ? TTT_GAME_OVER : TTT_OCCUPIED;
            const bool legal = state.outcome() == 0 && state.at(cell) == 0;
            expected.push_back(legal ? model::minimax(state, cell).score + 1 : refusal);
        }
    }
    Integers actual(expected.size());
    CHECK(batch::moveValues(positions, actual) == Status::MarkCounts);
    CHECK((actual == expected));
    CHECK(batch::moveValues(Integers{0, 1 | 1 << 18}, std::span{actual}.first(18)) == Status::Ok);

    actual.resize(positions.size());
    for (const Symmetry symmetry : symmetries) {
        CHECK(batch::transform(positions, symmetry, actual) == Status::MarkCounts);
        CHECK(std::equal(
            positions.begin() + 1, positions.end(), actual.begin() + 1, [&](int packed, int image) {
                return must(Position::fromPacked(packed)).transformed(symmetry).packed() == image;
            }));
    }
}

TEST_CASE("observations show the mover's cells first, and zeros for a refused position") {
    Integers positions{3};
    Bytes planes(18);
    Bytes masks(9);
    for (const model::State& state : model::reachable()) {
        positions.push_back(state.packed());
        for (const int player : {state.toMove, 3 - state.toMove}) {
            for (const int holder : state.board) planes.push_back(holder == player ? 1 : 0);
        }
        for (const int holder : state.board) {
            masks.push_back(holder == 0 && state.outcome() == 0 ? 1 : 0);
        }
    }
    Bytes actual(planes.size(), 9);
    CHECK(batch::planes(positions, actual) == Status::MarkCounts);
    CHECK((actual == planes));
    actual.assign(masks.size(), 9);
    CHECK(batch::legalMasks(positions, actual) == Status::MarkCounts);
    CHECK((actual == masks));
}

TEST_CASE("a batch of any length and alignment touches only its own slots") {
    for (std::size_t offset = 0; offset < 16; ++offset) {
        for (std::size_t length = 0; length < 40; ++length) {
            Integers positions(64);
            Integers statuses(64, 99);
            Bytes masks(1024, 99);
            Bytes planes(1024, 99);
            const auto part = std::span{positions}.subspan(offset, length);
            REQUIRE(batch::legalMasks(part, std::span{masks}.subspan(offset, 9 * length)) ==
                    Status::Ok);
            REQUIRE(batch::planes(part, std::span{planes}.subspan(offset, 18 * length)) ==
                    Status::Ok);
            REQUIRE(batch::play(part, Integers(length, 0),
                                std::span{statuses}.subspan(offset, length)) == Status::Ok);

            const auto filled = [&](auto values, std::size_t count, auto value) {
                std::fill_n(values.begin() + static_cast<std::ptrdiff_t>(offset), count, value);
                return values;
            };
            REQUIRE(positions == filled(Integers(64), length, 1 | 1 << 18));
            REQUIRE(statuses == filled(Integers(64, 99), length, 0));
            REQUIRE(planes == filled(Bytes(1024, 99), 18 * length, std::uint8_t{0}));
            REQUIRE(masks == filled(Bytes(1024, 99), 9 * length, std::uint8_t{1}));
        }
    }
}

TEST_CASE("arrays that do not fit each other are refused untouched") {
    Integers positions(2);
    Integers two(2, 4);
    Integers three(3, 4);
    Bytes bytes(19, 4);
    const std::vector<std::uint32_t> seeds(2);
    for (const Status status :
         {batch::play(positions, three, two), batch::play(positions, two, three),
          batch::outcomes(positions, three), batch::chooseMoves(positions, Level::Easy, {}, two),
          batch::chooseMoves(positions, Level::Easy, seeds, three), batch::planes(positions, bytes),
          batch::legalMasks(positions, bytes), batch::moveValues(positions, three),
          batch::transform(positions, Symmetry::Identity, three)}) {
        CHECK(status == Status::LengthMismatch);
    }
    CHECK((positions == Integers(2) && two == Integers(2, 4) && three == Integers(3, 4)));
    CHECK(bytes == Bytes(19, 4));
}
