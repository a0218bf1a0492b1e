// The menu and its games.
#include <iostream>
#include <regex>

#include "common/levels.hpp"
#include "common/match.hpp"
#include "common/prompt.hpp"
#include "common/turn.hpp"
#include "runner.hpp"

namespace runner {

using namespace tictactoe;
using namespace examples;

namespace {

Player rollForFirstMove(bool againstComputer, Random& random) {
    const auto roll = [&](Player player) {
        const std::uint32_t pips = 1 + random.below(6);
        std::cout << nameInMatch(player, againstComputer) << " rolls " << pips << ". ";
        return pips;
    };
    while (true) {
        const std::uint32_t one = roll(Player::One);
        const std::uint32_t two = roll(Player::Two);
        if (one != two) return one > two ? Player::One : Player::Two;
        std::cout << "A tie: roll again.\n";
    }
}

// The computer plays if it has a level.
void play(std::optional<Level> computer, Random& random) {
    const bool againstComputer = computer.has_value();
    Game game{rollForFirstMove(againstComputer, random)};
    std::cout << nameInMatch(game.start().toMove(), againstComputer) << " starts.\n";

    const auto state = [&] { return game.position(); };
    const auto draw = [&] { return showBoard(game.position().board(), notation); };
    const auto moveForComputer = [&] {
        std::cout << draw();
        const Cell cell = chooseMove(game.position(), computer.value(), random.next()).value();
        return game.play(cell) == Status::Ok ? toString(cell, notation) : "";
    };
    playMatch(againstComputer, state, draw, moveForComputer, [&](std::size_t undoCount) {
        const std::string question =
            playerName(game.position().toMove()) + ", your move (such as A0, hint or undo):";
        return takeTurn(game, question, notation, undoCount);
    });
}

// Whether an answer is really from a transcript. UTF-16 comes through as its bytes.
bool holdsMove(std::string answer) {
    std::erase_if(answer,
                  [](char byte) { return byte == '\0' || byte == '\xFE' || byte == '\xFF'; });
    TranscriptReader reader;
    reader.feed(answer);
    reader.finish();
    while (const TranscriptEvent* event = reader.next()) {
        if (event->player) return true;
    }
    return false;
}

Level askLevel() {
    while (true) {
        if (const auto level = parseLevel(
                ask("Level (" + levelNames() + "):", "Choose how well the computer plays.")))
            return *level;
        std::cout << "Please answer " << levelNames() << ".\n";
    }
}

bool isPresent(const std::string& path) {
    std::error_code absent;
    return exists(platform::pathOf(path), absent);
}

// A terminal writes a dropped file's path as its shell would: in quotes, or with backslashes.
std::string unquoted(const std::string& path) {
    if (isPresent(path)) return path;
    const std::string text = path.substr(path.starts_with("& ") ? 2 : 0);  // PowerShell's way.
    if (text.size() > 2 && text.front() == text.back() && text.find_first_of("\"'") == 0) {
        return std::regex_replace(text.substr(1, text.size() - 2), std::regex{R"('(\\')?')"}, "'");
    }
    const std::string unescaped = std::regex_replace(text, std::regex{R"(\\(.))"}, "$1");
    return isPresent(unescaped) ? unescaped : path;
}

void askAndRunFile(const Options& options) {
    const std::string help = "Please give the name of a file or folder, such as game.txt.";
    const auto askPath = [&] { return unquoted(ask("File to run:", help)); };
    std::string path = askPath();
    for (; path.empty() || path == "-" || path.find('\0') != std::string::npos; path = askPath()) {
        std::cout << help << '\n';
    }
    runFiles({path}, options);
}

}  // namespace

void runMenu(const Options& options, std::optional<Level> level, Random random) {
    converse("Goodbye!", [&] {
        std::cout << "Welcome to tic-tac-toe!\n";
        for (bool chosen = false;;) {
            std::cout << "\n1. Two players\n2. Player against computer\n3. Run a file\n4. Quit\n";
            const std::string choice =
                upperCase(ask("Your choice (1-4):", "Type the number of what you want to do."));
            if (!chosen && !platform::isTerminal(stdin) && holdsMove(choice)) {
                throw std::runtime_error{
                    "standard input holds moves; to referee it, give - as the file"};
            }
            chosen = chosen || choice == "1" || choice == "2" || choice == "3";
            if (choice == "1") {
                play(std::nullopt, random);
            } else if (choice == "2") {
                play(level ? *level : askLevel(), random);
            } else if (choice == "3") {
                askAndRunFile(options);
            } else if (choice == "4" || choice == "Q") {
                return;
            } else {
                std::cout << "Please answer 1, 2, 3 or 4.\n";
            }
        }
    });
}

}  // namespace runner
