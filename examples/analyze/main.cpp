// The exact answer for any position, drawn for people or as JSON for programs.
#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <tictactoe/tictactoe.hpp>

#include "answers.hpp"
#include "common/program.hpp"
#include "common/prompt.hpp"

using namespace tictactoe;
using namespace examples;

namespace {

void show(Position position, bool json) {
    static bool legendShown = false;
    std::cout << (json ? analyze::asJson(position) : analyze::asDrawing(position)) << '\n';
    if (!json && !position.isOver() && !std::exchange(legendShown, true))
        std::cout << analyze::legend << '\n';
}

// Returns whether the text was a position.
bool answer(const std::string& text, bool json) try {
    show(analyze::readPosition(text), json);
    return true;
} catch (const std::invalid_argument& refusal) {
    if (json) {
        std::cout << analyze::errorAsJson(text, refusal.what()) << '\n';
    } else {
        std::cerr << "ttt-analyze: '" << printable(text) << "': " << refusal.what() << '\n';
    }
    return false;
}

// A position may start with a dash, as in `-X-/---/---`.
bool isOption(const std::string& argument) {
    return looksLikeOption(argument) && Game::load(argument).status() == Status::BadPositionText;
}

// Without quotes, the shell splits off a position's side and a saved game's moves.
std::vector<std::string> rejoined(const std::vector<std::string>& arguments) {
    std::vector<std::string> texts;
    for (const std::string& argument : arguments) {
        if (!texts.empty() && argument.size() == 1 &&
            argument.find_first_of("XxOo0123456789") == 0) {
            texts.back() += ' ' + argument;
        } else {
            texts.push_back(argument);
        }
    }
    return texts;
}

int run(CommandLine& line) {
    bool all = false;
    bool json = false;
    line.addFlag("--all", all, "Analyse every reachable position");
    line.addFlag("--json", json, "Write a line of JSON for each position");
    const std::vector<std::string> texts =
        line.parse("POSITION",
                   "such as 'X../.O./..X O': the rows, then who moves. A saved game or a line of "
                   "results\nwill do too. Without any, one a line is "
                   "read from standard input.",
                   isOption);
    if (all && !texts.empty()) throw std::runtime_error{"--all takes no position (see --help)"};

    int status = 0;
    if (all) {
        for (const Position position : allPositions()) show(position, json);
    } else if (texts.empty()) {
        while (const auto text = readLine(maxResultsLineSize)) {
            if (!text->empty() && !answer(*text, json)) status = 1;
            flushOutput();  // The caller may be waiting for this answer before it asks again.
        }
    }
    for (const std::string& text : rejoined(texts)) {
        if (!answer(text, json)) status = 1;
    }
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    return runProgram("ttt-analyze", "Shows the result of each move under best play.", argc, argv,
                      run);
}
