#include <tictactoe/classic.hpp>

#include <ostream>

#include <tictactoe/notation.hpp>

namespace tictactoe {
namespace {

constexpr Notation locations = Notation::DigitLetter;

int indexFrom(char first, char name) noexcept {
    const int index = name - first;
    return index >= 0 && index < TicTacToe::SIZE ? index : -1;
}

}  // namespace

TicTacToe::TicTacToe(char playerOneMark, char playerTwoMark)
    : marks_{playerOneMark, playerTwoMark} {
    if (!detail::areMarks(playerOneMark, playerTwoMark)) {
        detail::refuse("the marks must be two different visible ASCII characters");
    }
}

int TicTacToe::rowIndexFromLocation(std::string_view location) noexcept {
    return location.size() == 2 ? indexFrom(detail::originOf(locations).row, location[0]) : -1;
}

int TicTacToe::columnIndexFromLocation(std::string_view location) noexcept {
    return location.size() == 2 ? indexFrom(detail::originOf(locations).column, location[1]) : -1;
}

Status TicTacToe::checkLocation(std::string_view location) const noexcept {
    if (location.size() != 2) return Status::LocationLength;
    if (rowIndexFromLocation(location) < 0) return Status::LocationRow;
    if (columnIndexFromLocation(location) < 0) return Status::LocationColumn;
    return board_.holder(*parseCell(location, locations)) ? Status::Occupied : Status::Ok;
}

char TicTacToe::getLocation(std::string_view location) const noexcept {
    const auto cell = parseCell(location, locations);
    if (!cell) return ' ';
    const auto holder = board_.holder(*cell);
    if (!holder) return ' ';
    return holder == Player::One ? playerOneMark() : playerTwoMark();
}

bool TicTacToe::takeTurn(int player, std::string_view location) noexcept {
    const auto mover = playerFromNumber(player);
    if (!mover || !isLocationPlayable(location)) return false;
    board_ = *board_.with(*mover, *parseCell(location, locations));
    return true;
}

bool TicTacToe::didPlayerWin(int player) const noexcept {
    const auto candidate = playerFromNumber(player);
    return candidate && board_.hasLine(*candidate);
}

std::string TicTacToe::toString() const {
    return drawBoard(board_, locations, marks_);
}

std::ostream& operator<<(std::ostream& out, const TicTacToe& game) {
    return out << game.toString();
}

}  // namespace tictactoe
