#include <tictactoe/status.hpp>

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

TEST_CASE("each status has its own name and message") {
    std::set<std::string> texts;
    for (int code = TTT_OK; code >= detail::lastStatus - 1; --code) {
        CHECK(texts.insert(name(Status{code})).second);
        CHECK(texts.insert(message(Status{code})).second);
    }
    CHECK(name(Status{detail::lastStatus - 1}) == std::string{"unknown"});
    CHECK(name(Status{1}) == std::string{"unknown"});
    CHECK(name(Status::OutOfTurn) == std::string{"out_of_turn"});
}

TEST_CASE("a result is a value or a status") {
    constexpr Result<int> value = 7;
    constexpr Result<int> refusal = Status::Occupied;
    STATIC_REQUIRE((value && *value == 7 && value.status() == Status::Ok));
    STATIC_REQUIRE((!refusal && refusal.status() == Status::Occupied));
    STATIC_REQUIRE((value.has_value() && !refusal.has_value()));
    STATIC_REQUIRE((value.value_or(1) == 7 && refusal.value_or(1) == 1));
    CHECK(Game::load("nonsense").value_or({}) == Game{});
    CHECK(mnk::Game{}.cellName(9).value_or("none") == "none");
}

TEST_CASE("value() gives the value, or throws with the reason") {
    STATIC_REQUIRE(Result<int>{7}.value() == 7);
    const auto refused = parsePosition("XXX/OOO/...");
    CHECK_THROWS_AS(refused.value(), std::invalid_argument);
    auto editable = refused;
    CHECK_THROWS_AS(editable.value(), std::invalid_argument);
    CHECK_THROWS_WITH(parsePosition("XXX/OOO/...").value(), message(Status::TwoWinners));
}

TEST_CASE("a named result is edited in place, whatever its size") {
    Result<CellSet> set = CellSet{};
    (*set).insert(cellAt(4));
    set->insert(cellAt(5));
    set.value().insert(cellAt(6));
    CHECK(indicesOf(*set) == model::Cells{4, 5, 6});
    Result<Game> game = Game{};
    CHECK((*game).play(cellAt(4)) == Status::Ok);
    CHECK(game->play(cellAt(5)) == Status::Ok);
    CHECK(game.value().play(cellAt(6)) == Status::Ok);
    CHECK(indicesOf(game->moves()) == model::Cells{4, 5, 6});
}

// AddressSanitizer sees a dead temporary here even where its bytes happen to survive.
TEST_CASE("the moves of a loaded game outlive the expression that gave them") {
    const std::string text = ".../.../... O 4 0 8";
    const auto loaded = Game::load(text);
    model::Cells seen;
    for (const Cell cell : loaded->moves()) seen.push_back(cell.index());
    for (const Cell cell : (*Game::load(text)).moves()) seen.push_back(cell.index());
    for (const Cell cell : Game::load(text).value().moves()) seen.push_back(cell.index());
    CHECK(seen == model::Cells{4, 0, 8, 4, 0, 8, 4, 0, 8});

    const std::span<const Cell> view = (*loaded).moves();
    const Game& extended = *Game::load(text);
    auto kept = Game{}.moves();
    CHECK(kept.empty());
    kept = Game::load(text).value().moves();
    CHECK((indicesOf(view) == indicesOf(kept) && indicesOf(extended.moves()) == indicesOf(kept)));
    CHECK((kept.size() == 3 && kept.front() == view[0] && kept[1] == view[1]));
    CHECK(kept.back() == view[2]);
    CHECK(indicesOf(Game::load(".../.../... X 0 3 1 4 5 6 8 7 2").value().moves()) ==
          model::Cells{0, 3, 1, 4, 5, 6, 8, 7, 2});
}

namespace {

template <typename T>
constexpr bool hasArrow = requires {
    std::declval<T>().operator->();
};

template <typename T>
constexpr bool lendsSpan = requires {
    std::span<const Cell>(std::declval<T>().moves());
};

template <typename T>
constexpr bool deducesSpan = requires {
    std::span(std::declval<T>().moves());
};

template <typename Callback>
constexpr bool reportsTo = requires(Callback callback) {
    mnk::solve({}, 1, callback);
};

// What would outlive a temporary Game does not compile. The same lines do for a named one.
static_assert(!hasArrow<Result<Game>> && !hasArrow<const Result<Game>> && hasArrow<Result<Game>&>);
static_assert(!lendsSpan<Game> && !lendsSpan<const Game> && lendsSpan<const Game&>);
static_assert(!deducesSpan<Game> && deducesSpan<Game&> && !deducesSpan<mnk::Game&>);
static_assert(!lendsSpan<decltype((TranscriptEvent{}.game))>);
static_assert(hasArrow<Result<mnk::Game>> && !Position{}.play(Cell{})->winner());

// Nor does a callback whose answer would be ignored.
static_assert(!reportsTo<bool (*)(std::uint64_t)> && reportsTo<void (*)(std::uint64_t)>);

}  // namespace
