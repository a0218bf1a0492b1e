#include <tictactoe/status.hpp>

#include <set>
#include <string>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

TEST_CASE("each status has its own name and message") {
    std::set<std::string> texts;
    for (int code = TTT_OK; code >= TTT_OUT_OF_MEMORY - 1; --code) {
        CHECK(texts.insert(name(Status{code})).second);
        CHECK(texts.insert(message(Status{code})).second);
    }
    CHECK(name(Status{1}) == std::string{"unknown"});
    CHECK(name(Status::OutOfTurn) == std::string{"out_of_turn"});
}

TEST_CASE("a result is a value or a status") {
    constexpr Result<int> value = 7;
    constexpr Result<int> refusal = Status::Occupied;
    STATIC_REQUIRE((value && *value == 7 && value.status() == Status::Ok));
    STATIC_REQUIRE((!refusal && *refusal == 0 && refusal.status() == Status::Occupied));
}
