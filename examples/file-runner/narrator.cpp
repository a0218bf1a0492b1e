#include "narrator.hpp"

#include <iostream>
#include <system_error>
#include <utility>

#include "common/display.hpp"
#include "common/prompt.hpp"

namespace runner {

using namespace tictactoe;
using namespace examples;
using std::to_string;

namespace {

// Such as "1 game" or "2 games".
std::string counted(std::uint64_t count, const std::string& noun) {
    return to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

void showMove(const TranscriptEvent& move, std::uint64_t refusedTry) {
    const std::string cell = toString(move.game.moves().back(), notation);
    std::cout << "Game " << move.gameNumber << ", move " << move.game.moves().size() << ": "
              << playerName(move.player.value()) << " plays " << cell << '.';
    if (refusedTry != 0) {
        std::cout << " On line " << move.line << ", " << cell
                  << " stands as a second try, since line " << refusedTry << " was refused.";
    }
    std::cout << '\n' << showBoard(move.game.position().board(), notation);
}

void showResult(const TranscriptEvent& gameEnd) {
    const Position position = gameEnd.game.position();
    std::cout << "Game " << gameEnd.gameNumber << ": ";
    if (const auto winner = position.winner()) {
        std::cout << playerName(*winner) << " wins.\n";
    } else {
        std::cout << (position.isOver() ? "a draw.\n" : "unfinished.\n");
    }
    for (const Mistake& mistake : mistakes(gameEnd.game)) {
        std::cout << "  Mistake at move " << mistake.move << ": player " << number(mistake.player)
                  << "'s " << toString(mistake.cell, notation) << " turned a "
                  << name(mistake.before) << " into a " << name(mistake.after) << ". Best was "
                  << listCells(mistake.best, notation) << ".\n";
        // A loss is explained by what follows it, and a lost win by the move that was missed.
        const Position before =
            gameEnd.game.positionAfter(static_cast<std::size_t>(mistake.move - 1)).value();
        const Cell telling =
            mistake.after == Value::Loss ? mistake.cell : *hintMoves(before).begin();
        std::cout << (mistake.after == Value::Loss ? "    " : "    Instead, ")
                  << explain(before, telling, notation).value() << '\n';
    }
    std::cout << '\n';
}

}  // namespace

Narrator::Narrator(const std::string& path, const Options& options)
    : name_{shown(path)},
      outputIsTaken_{isStandardOutput(options.output) ||
                     (options.summary && isStandardOutput(*options.summary))} {}

void Narrator::tell(const TranscriptEvent& event, const TranscriptReader& reader,
                    const Refusals& refusals) {
    if (event.kind == Kind::Warning) return complain(event.line, reader.message());
    if (event.kind == Kind::Failure) return;

    std::uint64_t& lastTry = tries_[event.player == Player::One ? 0 : 1];
    if (event.kind == Kind::Refusal) {
        if (event.player && event.reason != Status::OutOfTurn) lastTry = event.line;
        if (refusals.count <= Refusals::maxListed) complain(event.line, reader.message());
        return;
    }
    if (event.kind != Kind::Move && refusals.count > Refusals::maxListed) {
        complain(event.line, counted(refusals.count - Refusals::maxListed, "more line") +
                                 " refused up to here, " + to_string(refusals.count) + " in all");
    }
    if (event.kind == Kind::Move && !outputIsTaken_) {
        tellEmptyGames();
        showMove(event, lastTry);
    }
    if (event.kind == Kind::GameEnd && !outputIsTaken_) {
        if (holdsGame_) {
            showResult(event);
        } else {
            ++emptyGames_;
        }
    }
    tries_ = {};
}

void Narrator::tellEmptyGames() {
    if (std::exchange(holdsGame_, true)) return;
    TranscriptEvent gameEnd;
    for (gameEnd.gameNumber = 1; gameEnd.gameNumber <= emptyGames_; ++gameEnd.gameNumber)
        showResult(gameEnd);
}

void Narrator::tellTotals(const Totals& totals) {
    tellEmptyGames();
    const auto& [unfinished, playerOne, playerTwo, drawn] = totals.outcomes;
    (outputIsTaken_ ? std::cerr : std::cout)
        << name_ << ": " << counted(totals.games, "game") << " (" << playerOne
        << " won by player 1, " << playerTwo << " by player 2, " << drawn << " drawn, "
        << unfinished << " unfinished), " << counted(totals.refused, "line") << " refused\n";
    flushOutput();
}

void Narrator::complain(std::uint64_t line, const std::string& text) const {
    flushOutput();  // Keeps the two streams in order on a terminal.
    if (std::cerr << name_ + ':' + to_string(line) + ": " + text + '\n') return;
    throw std::system_error{platform::lastError(), "cannot write standard error"};
}

}  // namespace runner
