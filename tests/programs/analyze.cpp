#include <map>
#include <sstream>

#include <nlohmann/json.hpp>

#include "sandbox.hpp"

TEST_CASE("the analysis draws each free cell's result, and explains itself once") {
    const Run run = Sandbox{}.run("ttt-analyze 'X../.O./..X O' ---/-x-/--- XXX/OO./...");
    CHECK(run.status == 0);
    CHECK(hasInOrder(run.out, {"O to move: a draw with best play. Best: 1, 3, 5 or 7.",
                               "       X       | *1: draw      |  2: loss in 4\n", "Each free cell",
                               ".../.X./... O\n", "X has won."}));
    CHECK(countOf(run.out, "Each free cell") == 1);
}

TEST_CASE("the analysis as JSON has a line for each input, good or bad") {
    const Run run = Sandbox{}.run("ttt-analyze --json", "XX./OOX/O.O\r\n\n\x1B\xFF\nXX./.../...");
    CHECK(run.status == 1);
    CHECK(hasInOrder(
        run.out,
        {R"({"position":"XX./OOX/O.O X","result":"unfinished","value":"win","plies":1,"best":[2],)"
         R"("moves":[{"cell":2,"value":"win","plies":1},{"cell":7,"value":"loss","plies":2}],)"
         R"("winning_cells":[],"canonical":")",
         "}\n", R"({"input":"\\x1B\\xFF","error":"a position is)", "}\n",
         R"({"input":"XX./.../...","error":"the players' mark counts)"}));
    CHECK(countOf(run.out, "\n") == 3);
}

TEST_CASE("a bad position is named on standard error, and the rest go on") {
    const Run run = Sandbox{}.run("ttt-analyze ---/XXX/OOO .........");
    CHECK(run.status == 1);
    CHECK(run.err == "ttt-analyze: '---/XXX/OOO': both players have three in a row\n");
    CHECK(hasInOrder(run.out, {"X to move: a draw"}));
}

TEST_CASE("--all gives every position, as minimax does") {
    std::istringstream lines{Sandbox{}.run("ttt-analyze --all --json").out};
    std::map<std::string, nlohmann::json> answers;
    for (std::string line; std::getline(lines, line);) {
        const auto answer = nlohmann::json::parse(line);
        answers[answer["position"]] = answer;
    }
    REQUIRE(answers.size() == 10'956);
    for (const model::State& state : model::reachable()) {
        const nlohmann::json& answer = answers.at(state.text());
        REQUIRE(answer["best"].get<model::Cells>() == model::bestMoves(state));
        REQUIRE(answer["plies"].get<int>() == model::minimax(state).plies);
        REQUIRE(answer["winning_cells"].get<model::Cells>() == state.winningCells());
    }
}
