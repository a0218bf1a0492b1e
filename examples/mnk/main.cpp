// Plays or solves a board of any size.
#include <algorithm>
#include <functional>
#include <iostream>
#include <string>

#include <tictactoe/tictactoe.hpp>

#include "board.hpp"
#include "common/levels.hpp"
#include "common/match.hpp"
#include "common/platform/platform.hpp"
#include "common/program.hpp"
#include "common/prompt.hpp"
#include "common/turn.hpp"

using namespace tictactoe;
using namespace examples;

namespace {

// Who plays O: a second person, the computer at a level, or a search of so many nodes.
struct Opponent {
    std::optional<Level> level;
    std::optional<std::uint64_t> nodes;

    [[nodiscard]] bool searches() const {
        return nodes && level.value_or(Level::Perfect) == Level::Perfect;
    }

    [[nodiscard]] int chooseMove(const mnk::Game& game, std::uint32_t seed) const {
        return (searches() ? mnk::searchMove(game, nodes.value(), seed)
                           : mnk::chooseMove(game, level.value(), seed))
            .value();
    }

    [[nodiscard]] std::string asOption() const {
        if (searches()) return " --nodes " + std::to_string(nodes.value());
        return level ? " --level " + nameOf(*level, "strong") : "";
    }
};

// Returns whether the answer changed the game.
bool takeTurn(mnk::Game& game, const Opponent& opponent, std::size_t undoCount, Random& random) {
    const std::string form = "a row's letter and a column's number, from A0 to " +
                             game.cellName(game.cellCount() - 1).value();
    const std::string answer =
        upperCase(ask(playerName(game.toMove()) + ", your move (such as A0, hint, undo or save):",
                      "Enter " + form + ", or hint, undo or save."));
    if (answer == "UNDO") return takeBack(game, undoCount);
    if (answer == "SAVE") {
        std::cout << "To go on later, give ttt-mnk this: " << game.save() << opponent.asOption()
                  << '\n';
    } else if (answer == "HINT") {
        std::cout
            << "Try "
            << game.cellName(mnk::chooseMove(game, Level::Perfect, random.next()).value()).value()
            << ".\n";
    } else if (const auto cell = game.parseCell(answer); !cell) {
        std::cout << "invalid move: enter " << form << '\n';
    } else if (const Status status = game.play(*cell); status != Status::Ok) {
        std::cout << "invalid move: " << message(status) << '\n';
    } else {
        return true;
    }
    return false;
}

void play(mnk::Game game, const Opponent& opponent, Random random) {
    std::cout << "Welcome! The board is " << describe(game.rules()) << ".\n";
    const auto state = [&] { return game; };
    const auto draw = [&] { return showBoard(game); };
    const auto moveForComputer = [&] {
        const int cell = opponent.chooseMove(game, random.next());
        return game.play(cell) == Status::Ok ? game.cellName(cell).value() : "";
    };
    playMatch(opponent.level || opponent.nodes, state, draw, moveForComputer,
              [&](std::size_t undoCount) { return takeTurn(game, opponent, undoCount, random); });
    std::cout << "The game was: " << game.save() << '\n';
}

int showSolution(const mnk::Game& game, std::uint64_t budget) {
    const bool watched = platform::isTerminal(stderr);
    std::uint64_t shown = 0;
    const auto solution = mnk::solve(game, budget, [&](std::uint64_t nodes) {
        if (watched && nodes - shown >= 100'000)
            std::cerr << "Searched " + std::to_string(shown = nodes) + " nodes...\r";
    });
    if (watched) std::cerr << std::string(40, ' ') + '\r';

    std::cout << describe(game.rules()) << ": ";
    if (!solution) {
        std::cout << "unsolved after " << budget << " nodes. Allow more with --nodes.\n";
        return 1;
    }
    std::cout << "a " << name(solution->value) << " for " << markOf(game.toMove());
    if (const auto move = solution->move) {
        std::cout << ", who can play " << game.cellName(*move).value() << " (" << solution->nodes
                  << " nodes).\n";
    } else {
        std::cout << ", and the game is over.\n";
    }
    return 0;
}

// Solves each game that is piped in, and gives the worst exit status, or nothing if there is no
// game.
std::optional<int> solvePiped(const std::function<int(const std::string&)>& solve) {
    std::optional<int> worst;
    for (std::uint64_t number = 1; const auto text = readLine(); ++number) {
        if (text->empty()) continue;
        try {
            worst = std::max(worst.value_or(0), solve(*text));
        } catch (const std::exception& refusal) {
            std::cerr << "ttt-mnk: line " << number << ", '" << printable(*text)
                      << "': " << refusal.what() << '\n';
            worst = 2;
        }
        flushOutput();  // The caller may be waiting for this answer before it asks again.
    }
    return worst;
}

int run(CommandLine& line) {
    bool misere = false;
    bool second = false;
    bool solving = false;
    std::uint64_t seed = 0;
    Opponent opponent;
    line.addFlag("--misere", misere, "Making a line loses");
    line.addFlag("--second", second, "Let O start");
    line.addLevel(opponent.level, "the computer then plays O", "strong");
    line.addSeed(seed);
    line.addFlag("--solve", solving, "Prove the result instead of playing");
    line.addNumber(
        "--nodes", [&](std::uint64_t nodes) { opponent.nodes = nodes; },
        "The computer plays O, and searches this many nodes a move. With --solve, give up after "
        "this many (default: 10000000)");
    std::string text;
    for (const std::string& word :
         line.parse("BOARD",
                    "rows, columns and the line's length, as in 5x5 4, or a saved game.\n"
                    "The default is 15x15, and a line as long as the board, up to 5.\n"
                    "Without a board, --solve solves the games that are piped to it, one a line."))
        text += word + ' ';

    const Player first = second ? Player::Two : Player::One;
    if (!solving) {
        const mnk::Game game = readGame(text, misere, first);
        converse("Goodbye!", [&] { play(game, opponent, Random{seed}); });
        return 0;
    }
    const auto solve = [&](const std::string& game) {
        return showSolution(readGame(game, misere, first), opponent.nodes.value_or(10'000'000));
    };
    const auto status =
        text.empty() && !platform::isTerminal(stdin) ? solvePiped(solve) : std::nullopt;
    return status ? *status : solve(text);
}

}  // namespace

int main(int argc, char** argv) {
    return runProgram("ttt-mnk",
                      "Plays or solves boards of any size, for two people or the computer.", argc,
                      argv, run);
}
