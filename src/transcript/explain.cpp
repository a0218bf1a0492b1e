#include "explain.hpp"

#include <tictactoe/printable.hpp>

namespace tictactoe::transcript {
namespace {

// The cell that the word becomes if look-alikes are corrected, or its characters swapped.
Result<Cell> likelyCell(std::string_view word) {
    if (word.size() != 2) return Status::BadCell;
    std::string corrected{word};
    for (char& character : corrected) {
        if (upperCase(character) == 'O') character = '0';
        if (upperCase(character) == 'I' || upperCase(character) == 'L') character = '1';
    }
    const auto cell = cellFrom(corrected[0], corrected[1]);
    return cell ? cell : cellFrom(corrected[1], corrected[0]);
}

// A move is quoted in the standard form, so that how a file was saved does not show.
std::string quote(const ParsedLine& line, std::string_view text) {
    const auto move = line.move();
    if (!move && move.status() != Status::BadCell) return printable(text);
    const std::string word = move ? toString(*move, notation) : printable(line.word());
    return 'P' + std::to_string(number(*line.player())) + ": " + word;
}

std::string explainBadCell(std::string_view word) {
    std::string text = "a cell is a row A, B or C and then a column 0, 1 or 2, such as A0";
    if (const auto cell = likelyCell(word)) {
        text += " (did you mean " + toString(*cell, notation) + "?)";
    }
    return text;
}

std::string explainOutOfTurn(const Referee& referee) {
    const Player due = referee.event().game.position().toMove();
    std::string text = "it is player " + std::to_string(number(due)) + "'s turn";
    if (const auto line = referee.lastRefusedLine(due); line != 0) {
        text += " (line " + std::to_string(line) + " was refused, so it did not count as a turn)";
    }
    return text;
}

}  // namespace

std::string explainRefusal(const Referee& referee, std::string_view lineText) {
    const Status reason = referee.event().reason;
    if (reason == Status::LineTooLong) return std::string{"refused: "} + message(reason);

    const ParsedLine line{lineText};
    const std::string opening = quote(line, lineText) + " refused: ";
    switch (reason) {
    case Status::BadCell: return opening + explainBadCell(line.word());
    case Status::OutOfTurn: return opening + explainOutOfTurn(referee);
    case Status::GameOver: return opening + message(reason) + " (is an end line missing?)";
    default: return opening + message(reason);
    }
}

}  // namespace tictactoe::transcript
