/// @file
/// The classic TicTacToe class.
#pragma once

#include <array>
#include <iosfwd>
#include <string>
#include <string_view>

#include <tictactoe/board.hpp>

namespace tictactoe {

/// A board and the two players' marks, with locations from `1A` to `3C`.
/// It does not check whose turn it is or whether the game is over. Use Game for that.
class TicTacToe {
public:
    /// The number of rows, and of columns.
    static constexpr int SIZE = TTT_SIZE;

    /// An empty board with the marks X and O.
    TicTacToe() noexcept = default;

    /// An empty board with these marks.
    /// @throws std::invalid_argument unless they are two different visible ASCII characters.
    TTT_API TicTacToe(char playerOneMark, char playerTwoMark);

    /// Whether this is a visible ASCII character, and so can be a mark.
    [[nodiscard]] static constexpr bool isValidMark(char mark) noexcept {
        return mark >= '!' && mark <= '~';
    }

    /// Player 1's mark.
    [[nodiscard]] char playerOneMark() const noexcept { return marks_[0]; }
    /// Player 2's mark.
    [[nodiscard]] char playerTwoMark() const noexcept { return marks_[1]; }
    /// Both marks, player 1's first.
    [[nodiscard]] std::array<char, 2> marks() const noexcept { return marks_; }
    /// Who holds which cell.
    [[nodiscard]] Board board() const noexcept { return board_; }

    /// 0 to 2 for two characters that start with `1` to `3`; otherwise -1.
    [[nodiscard]] TTT_API static int rowIndexFromLocation(std::string_view location) noexcept;
    /// 0 to 2 for two characters that end with `A` to `C`; otherwise -1.
    [[nodiscard]] TTT_API static int columnIndexFromLocation(std::string_view location) noexcept;

    /// Status::Ok if the location can be played. Otherwise the first that applies of
    /// Status::LocationLength, Status::LocationRow, Status::LocationColumn and Status::Occupied.
    [[nodiscard]] TTT_API Status checkLocation(std::string_view location) const noexcept;

    /// Whether the location is valid and empty.
    [[nodiscard]] bool isLocationPlayable(std::string_view location) const noexcept {
        return checkLocation(location) == Status::Ok;
    }

    /// The mark there; a space if the location is empty or invalid.
    [[nodiscard]] TTT_API char getLocation(std::string_view location) const noexcept;

    /// Places the mark of player 1 or 2 on a playable location, and says whether it did.
    /// It checks neither the order of turns nor whether the game is over.
    TTT_API bool takeTurn(int player, std::string_view location) noexcept;

    /// Whether player 1 or 2 holds a line; false for any other number.
    [[nodiscard]] TTT_API bool didPlayerWin(int player) const noexcept;

    /// Whether no cell is empty.
    [[nodiscard]] bool isBoardFilled() const noexcept { return board_.isFull(); }

    /// The board, with column headers A B C and row headers 1 2 3.
    [[nodiscard]] TTT_API std::string toString() const;

private:
    Board board_;
    std::array<char, 2> marks_{'X', 'O'};
};

namespace detail {

constexpr bool areMarks(char one, char two) noexcept {
    return TicTacToe::isValidMark(one) && TicTacToe::isValidMark(two) && one != two;
}

}  // namespace detail

/// Writes TicTacToe::toString().
TTT_API std::ostream& operator<<(std::ostream& out, const TicTacToe& game);

}  // namespace tictactoe
