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

class Analyst {
public:
    explicit Analyst(bool json) : json_{json} {}

    void answer(Position position) {
        std::cout << (json_ ? analyze::asJson(position) : analyze::asDrawing(position)) << '\n';
        if (!json_ && !position.isOver() && !std::exchange(legendShown_, true)) {
            std::cout << analyze::legend << '\n';
        }
    }

    void answer(const std::string& text) {
        try {
            answer(analyze::readPosition(text));
        } catch (const std::invalid_argument& refusal) {
            refusedAny_ = true;
            if (json_) {
                std::cout << analyze::errorAsJson(text, refusal.what()) << '\n';
            } else {
                std::cerr << "ttt-analyze: '" << printable(text) << "': " << refusal.what() << '\n';
            }
        }
    }

    [[nodiscard]] int exitStatus() const { return refusedAny_ ? 1 : 0; }

private:
    bool json_;
    bool legendShown_ = false;
    bool refusedAny_ = false;
};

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

    Analyst analyst{json};
    if (all) {
        for (const Position position : allPositions()) analyst.answer(position);
    } else if (texts.empty()) {
        while (const auto text = readLine(maxResultsLineSize)) {
            if (!text->empty()) analyst.answer(*text);
            flushOutput();  // The caller may be waiting for this answer before it asks again.
        }
    }
    for (const std::string& text : rejoined(texts)) analyst.answer(text);
    return analyst.exitStatus();
}

}  // namespace

int main(int argc, char** argv) {
    return runProgram("ttt-analyze", "Shows the result of each move under best play.", argc, argv,
                      run);
}
