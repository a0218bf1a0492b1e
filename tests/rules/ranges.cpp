// What the standard's algorithms may count on in each range that the library gives.
#include <algorithm>
#include <ranges>
#include <type_traits>
#include <utility>

#include <tictactoe/tictactoe.hpp>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

namespace {

namespace ranges = std::ranges;

using NamedGamesMoves = decltype(std::declval<const Game&>().moves());
using TemporaryGamesMoves = decltype(Game{}.moves());

template <typename Range>
constexpr bool isForward =
    ranges::forward_range<Range>&& ranges::sized_range<Range>&& ranges::common_range<Range>;

// Libraries that are older than C++20 ask for these.
template <typename Range>
constexpr bool hasMemberTypes =
    std::is_same_v<typename Range::value_type, ranges::range_value_t<Range>>&& std::is_same_v<
        typename Range::reference, ranges::range_reference_t<Range>>&&
        std::is_same_v<typename Range::const_reference, ranges::range_reference_t<const Range>>&&
            std::is_same_v<typename Range::iterator, ranges::iterator_t<Range>>&& std::is_same_v<
                typename Range::const_iterator, ranges::iterator_t<const Range>>&&
                std::is_same_v<typename Range::difference_type, ranges::range_difference_t<Range>>&&
                    std::is_same_v<typename Range::size_type, ranges::range_size_t<Range>>;

static_assert(isForward<CellSet> && isForward<const CellSet> && hasMemberTypes<CellSet>);
static_assert(ranges::borrowed_range<CellSet>);

static_assert(isForward<TemporaryGamesMoves> && hasMemberTypes<TemporaryGamesMoves>);
static_assert(ranges::random_access_range<TemporaryGamesMoves>);
static_assert(!ranges::borrowed_range<TemporaryGamesMoves>);

static_assert(ranges::contiguous_range<NamedGamesMoves> && ranges::borrowed_range<NamedGamesMoves>);
static_assert(ranges::contiguous_range<decltype(mnk::Game{}.moves())>);
static_assert(ranges::contiguous_range<decltype(mnk::Game{}.legalMoves())>);
static_assert(ranges::contiguous_range<decltype(mnk::Game{}.winningCells())>);
static_assert(ranges::contiguous_range<decltype(mistakes(Game{}))>);
static_assert(ranges::contiguous_range<decltype(allPositions())>);
static_assert(ranges::contiguous_range<decltype(symmetries)>);
static_assert(ranges::contiguous_range<decltype(winningLines)>);

}  // namespace

TEST_CASE("an algorithm finds the last cell of every set, even of a temporary one") {
    for (unsigned bits = 1; bits < 512; ++bits) {
        const CellSet set = CellSet::fromBits(bits);
        REQUIRE(ranges::max_element(CellSet::fromBits(bits))->index() == indicesOf(set).back());
        REQUIRE((*std::max_element(set.begin(), set.end())).index() == indicesOf(set).back());
    }
}
