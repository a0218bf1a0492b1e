#include <algorithm>
#include <cctype>
#include <iomanip>
#include <regex>
#include <sstream>
#include <string>

#include <tictactoe/ostream.hpp>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

namespace {

std::string streamed(const auto&... values) {
    std::ostringstream out;
    (out << ... << values);
    return out.str();
}

// Compares each enumerator with the name of its C constant, and gives how many there are.
template <typename Enum>
int checkNamesOf(const std::string& group) {
    const std::regex constant{"#define TTT_" + group + R"(_(\w+) (\d+).*)"};
    std::istringstream header{readFile(projectFolder / "include/tictactoe/constants.h")};
    int count = 0;
    std::smatch match;
    for (std::string line; std::getline(header, line);) {
        if (!std::regex_match(line, match, constant)) continue;
        std::string name = match[1];
        std::transform(name.begin(), name.end(), name.begin(),
                       [](char letter) { return static_cast<char>(std::tolower(letter)); });
        CHECK(streamed(static_cast<Enum>(std::stoi(match[2]))) == name);
        ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("enums print by name, or by number if they have none") {
    CHECK(checkNamesOf<Value>("VALUE") == 3);
    CHECK(checkNamesOf<Level>("LEVEL") == 4);
    CHECK(checkNamesOf<Notation>("NOTATION") == 3);
    CHECK(checkNamesOf<Symmetry>("SYMMETRY") == 8);
    CHECK(checkNamesOf<TranscriptEvent::Kind>("EVENT") == 6);
    CHECK(streamed(Status::Ok, ' ', Status::GameOver) == "ok game_over");
    CHECK(streamed(Player::One, ' ', Player::Two) == "player1 player2");
    CHECK(streamed(Outcome::Unfinished, ' ', Outcome::PlayerOneWon, ' ', Outcome::PlayerTwoWon, ' ',
                   Outcome::Draw) == "unfinished player1 player2 draw");
    CHECK(streamed(Player{0}, ' ', Level{4}, ' ', Value{-1}) == "0 4 -1");
}

TEST_CASE("cells, positions and games print as their saved text") {
    const Game game = Game::load(".../.../... O 4 0").value();
    CHECK(streamed(game) == ".../.../... O 4 0");
    CHECK(streamed(game.position()) == "X../.O./... O");
    CHECK(streamed(std::setw(3), game.moves()[0]) == "  4");
    CHECK(streamed(mnk::Game::load("15x15 5 normal X H7").value()) == "15x15 5 normal X H7");
}
