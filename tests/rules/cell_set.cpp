#include <tictactoe/cell_set.hpp>

#include <climits>
#include <iterator>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

TEST_CASE("a cell cannot be out of range") {
    for (const int bad : {INT_MIN, -1, 9, 256, INT_MAX}) {
        CHECK(Cell::fromIndex(bad).status() == Status::BadCell);
        CHECK(Cell::at(bad, 0).status() == Status::BadCell);
        CHECK(Cell::at(0, bad).status() == Status::BadCell);
    }
    CHECK(!Cell::at(0, 3));
    CHECK(!Cell::at(3, 0));
    for (int index = 0; index < 9; ++index) {
        const Cell cell = must(Cell::at(index / 3, index % 3));
        CHECK(model::Cells{cell.index(), cell.row(), cell.column()} ==
              model::Cells{index, index / 3, index % 3});
    }
}

TEST_CASE("every set gives its cells in order") {
    for (unsigned bits = 0; bits < 512; ++bits) {
        const CellSet set = CellSet::fromBits(bits);
        model::Cells members;
        for (int index = 0; index < 9; ++index) {
            const bool member = (bits >> index) % 2 == 1;
            REQUIRE(set.contains(cellAt(index)) == member);
            if (!member) continue;
            REQUIRE(must(set.nth(static_cast<int>(members.size()))).index() == index);
            members.push_back(index);
        }
        REQUIRE(indicesOf(set) == members);
        REQUIRE(set.size() == std::ssize(members));
        REQUIRE(set.nth(set.size()).status() == Status::OutOfRange);
        REQUIRE(set.nth(-1).status() == Status::OutOfRange);
        REQUIRE((~set).bits() == 511 - bits);
    }
}

TEST_CASE("sets combine") {
    constexpr CellSet top{Cell::of<0>(), Cell::of<1>(), Cell::of<2>()};
    constexpr CellSet left{Cell::of<0>(), Cell::of<3>(), Cell::of<6>()};
    CHECK(indicesOf(top & left) == model::Cells{0});
    CHECK(indicesOf(top | left) == model::Cells{0, 1, 2, 3, 6});
}
