// The rules, and their text.
#include <random>

#include <tictactoe/tictactoe.h>
#include <tictactoe/json.hpp>

#include "bridge.hpp"

using namespace tictactoe;

TEST_CASE("a board is taken just when its sides and its line are in range") {
    for (int rows = -1; rows <= 21; ++rows) {
        for (int columns = -1; columns <= 21; ++columns) {
            for (int line = -1; line <= 21; ++line) {
                const bool good = rows >= 1 && rows <= 19 && columns >= 1 && columns <= 19 &&
                                  line >= 1 && (line <= rows || line <= columns);
                REQUIRE(mnk::Game::start({rows, columns, line}).status() ==
                        (good ? Status::Ok : Status::BadRules));
                REQUIRE(ttt_mnk_check(rows, columns, line, 1, 2) ==
                        (good ? TTT_OK : TTT_BAD_RULES));
            }
        }
    }
}

TEST_CASE("random games on every size follow the model, and survive saving and undoing") {
    std::mt19937 random{1};
    const auto upTo = [&](int most) {
        return 1 + static_cast<int>(random() % static_cast<unsigned>(most));
    };
    for (int size = 0; size < 19 * 19; ++size) {
        const int rows = 1 + size / 19;
        const int columns = 1 + size % 19;
        const mnk::Rules rules{rows, columns,
                               upTo(std::min(std::max(rows, columns), size % 50 == 0 ? 19 : 5)),
                               upTo(2) == 1};
        const mnk::Game start = must(mnk::Game::start(rules, must(playerFromNumber(upTo(2)))));
        mnk::Game game = start;
        model::Grid grid = gridOf(game);
        model::Grid before = grid;
        while (!game.isOver()) {
            const int cell = upTo(game.cellCount()) - 1;
            const bool empty = grid.at(cell / columns, cell % columns) == '.';
            REQUIRE(game.play(cell) == (empty ? Status::Ok : Status::Occupied));
            if (empty) before = std::exchange(grid, grid.after(cell));
        }
        CAPTURE(game.save());
        REQUIRE(before.outcome() == 0);
        REQUIRE(game.outcome() == Outcome{grid.outcome()});
        REQUIRE(game.winningCells() == grid.lineCells());
        REQUIRE((game.play(0) == Status::GameOver && game.play(-1) == Status::BadCell &&
                 game.play(rows * columns) == Status::BadCell));
        REQUIRE(loaded(game.save()) == game);
        while (game.undo() == Status::Ok) continue;
        REQUIRE(game == start);
    }
}

TEST_CASE("the faults of other programs") {
    CHECK(!loaded("4x6 2 normal X B5 D0 B1 D2 B3").isOver());
    CHECK(loaded("15x15 5 normal X H0 A0 H1 A2 H2 A4 H4 A6 H5 A8 H3").winningCells() ==
          model::Cells{105, 106, 107, 108, 109, 110});
    CHECK(loaded("6x7 4 normal X C3 A0 D4 A1 E5 A2 F6").outcome() == Outcome::PlayerOneWon);
    CHECK(!loaded("4x4 4 normal X A2 D0 A3 D1 B0 D2 B1").isOver());
    CHECK(!loaded("4x4 3 normal X A2 D1 B3 A0 D0").isOver());
}

TEST_CASE("cells have the transcripts' names, and boards their drawing") {
    const mnk::Game game = loaded("15x15 5 normal X");
    for (int cell = 0; cell < 225; ++cell)
        CHECK(must(game.parseCell(must(game.cellName(cell)))) == cell);
    CHECK((must(game.cellName(112)) == "H7" && must(game.cellName(224)) == "O14"));
    for (const char* name :
         {"", "A", "7", "a0", "A15", "P0", "A-1", "A01", "A+1", "A1 ", "A4294967296",
          "\xFF"
          "0"}) {
        CHECK(game.parseCell(name).status() == Status::BadCell);
    }
    CHECK(game.cellName(225).status() == Status::BadCell);
    CHECK(loaded("3x3 3 normal X A0 B1").draw() ==
          drawBoard(must(parsePosition("X../.O./...")).board(), Notation::LetterDigit));
    CHECK(loaded("1x12 3 normal O A10").draw() ==
          "   0   1   2   3   4   5   6   7   8   9   10  11\n"
          "A    |   |   |   |   |   |   |   |   |   | O |\n");
}

TEST_CASE("bad saved games are refused with their reason") {
    for (const char* text :
         {"", "3x3", "3x3 3 normal", "3x3 3 X", "3x3 3 odd X", "x3 3 normal X", "3x3x3 3 normal X",
          "3x3 -3 normal X", "3x3 3 normal XO", ".../.../... X 4"}) {
        CHECK(mnk::Game::load(text).status() == Status::BadGameText);
    }
    CHECK(mnk::Game::load("4294967299x3 3 normal X").status() == Status::BadRules);
    CHECK(mnk::Game::load("3x3 3 normal X D0").status() == Status::BadCell);
    CHECK(mnk::Game::load("3x3 3 normal X A0 A0").status() == Status::Occupied);
    CHECK(mnk::Game::load("3x3 1 misere X A0 A1").status() == Status::GameOver);
    CHECK(mnk::Game::load("3x3 3 normal X" + std::string(2034, ' ')).status() == Status::Ok);
    CHECK(mnk::Game::load("3x3 3 normal X" + std::string(2035, ' ')).status() ==
          Status::TextTooLong);
}

TEST_CASE("a stored game still loads, whatever its board") {
    const mnk::Game game = loaded(readFile(projectFolder / "tests/compatibility/1.1/mnk-game.txt"));
    CHECK(game.rules() == mnk::Rules{6, 12, 4, true});
    CHECK((game.moves() == model::Cells{0, 71, 26} && game.holder(0) == Player::Two));
}

TEST_CASE("saved text takes lower-case cells, and is a game's JSON") {
    const mnk::Game game = loaded("15x15 5 normal X h7 o14");
    CHECK(nlohmann::json(game) == "15x15 5 normal X H7 O14");
    CHECK(nlohmann::json(game).get<mnk::Game>() == game);
    CHECK(mnk::Game::load("15x15 5 normal X o1400").status() == Status::BadCell);
    CHECK_THROWS_AS(nlohmann::json(3).get<mnk::Game>(), std::invalid_argument);
    CHECK_THROWS_WITH(nlohmann::json("3x3 3 normal X A0 A0").get<mnk::Game>(),
                      message(Status::Occupied));
}

TEST_CASE("on 3x3, a game from a board is taken or refused just as a Position is") {
    int taken = 0;
    for (int number = 0; number < 19'683; ++number) {
        std::array<std::int32_t, 9> holders{};
        Board::Rows rows{};
        for (std::size_t cell = 0, rest = static_cast<std::size_t>(number); cell < 9;
             ++cell, rest /= 3) {
            rows[cell / 3][cell % 3] = holders[cell] = static_cast<int>(rest % 3);
        }
        const Board board = must(Board::fromRows(rows));
        const auto agrees = [](const Result<mnk::Game>& game, Result<Position> position) {
            if (!game || !position) return game.status() == position.status();
            const model::Grid grid = gridOf(*game);
            return must(parsePosition(grid.cells + ' ' + grid.mover)) == *position;
        };
        REQUIRE(agrees(mnk::Game::fromBoard({}, holders), Position::fromBoard(board)));
        for (const Player toMove : {Player::One, Player::Two}) {
            const auto game = mnk::Game::fromBoard({}, holders, toMove);
            REQUIRE(agrees(game, Position::fromBoard(board, toMove)));
            taken += game ? 1 : 0;
        }
    }
    CHECK(taken == 10'956);
}

// Here a player can hold two lines that no single move made.
TEST_CASE("on 2x4 with two, a game from a board is taken just when play reaches it") {
    const mnk::Rules rules{2, 4, 2, GENERATE(false, true)};
    std::set<std::string> reached;
    const auto visit = [&](const auto& self, const model::Grid& grid) -> void {
        if (!reached.insert(grid.cells + grid.mover).second || grid.outcome() != 0) return;
        for (const int cell : grid.emptyCells()) self(self, grid.after(cell));
    };
    for (const char first : {'X', 'O'}) visit(visit, {2, 4, 2, rules.misere, "........", first});

    for (std::size_t number = 0; number < std::size_t{2} * 6561; ++number) {
        std::vector<std::int32_t> holders;
        std::string text;
        for (std::size_t rest = number / 2; text.size() < 8; rest /= 3)
            text += ".XO"[holders.emplace_back(static_cast<int>(rest % 3))];
        const auto game =
            mnk::Game::fromBoard(rules, holders, number % 2 == 0 ? Player::One : Player::Two);
        REQUIRE((game.status() == Status::Ok) == reached.contains(text + "XO"[number % 2]));
        if (game) REQUIRE(gridOf(*game).cells == text);
    }
    CHECK(mnk::Game::fromBoard({1, 7, 2}, std::array{1, 1, 2, 0, 2, 1, 1}, Player::Two).status() ==
          Status::MarkCounts);
    CHECK(mnk::Game::fromBoard({1, 9, 2}, std::array{2, 1, 1, 2, 0, 2, 1, 1, 2}).status() ==
          Status::PlayAfterWin);
    CHECK(mnk::Game::fromBoard({1, 2, 2}, std::array{-1, 0}).status() == Status::BadPlayer);
    CHECK(mnk::Game::fromBoard({1, 2, 3}, std::array{0, 0}).status() == Status::BadRules);
}

TEST_CASE("playouts have the exact chances of random play") {
    const Tally tally = mnk::playouts(mnk::Game{}, 126'000, 1);
    CHECK(tally.playerOneWins + tally.playerTwoWins + tally.draws == 126'000);
    // Five standard deviations are under 900 games.
    CHECK((tally.playerOneWins > 73'700 - 900 && tally.playerOneWins < 73'700 + 900));
    CHECK((tally.draws > 16'000 - 600 && tally.draws < 16'000 + 600));
    CHECK(mnk::playouts(loaded("1x1 1 misere X A0"), UINT64_MAX, 0) == Tally{0, UINT64_MAX, 0});
}

TEST_CASE("only 3x3 needs no line") {
    for (int rows = 1; rows <= 19; ++rows) {
        for (int columns = 1; columns <= 19; ++columns) {
            REQUIRE(mnk::Game::start({.rows = rows, .columns = columns}).status() ==
                    (rows == 3 && columns == 3 ? Status::Ok : Status::BadRules));
        }
    }
    CHECK(mnk::Rules{} == mnk::Rules{3, 3, 3});
}
