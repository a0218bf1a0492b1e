#include <tictactoe/notation.hpp>

#include <optional>

#include "text/grid.hpp"
#include "text/words.hpp"

namespace tictactoe {
namespace {

// Removes a character from the text and returns it, if it is one of these. Otherwise gives 0.
constexpr char takeAny(std::string_view& text, std::string_view characters) noexcept {
    if (text.find_first_of(characters) != 0) return 0;
    const char taken = text.front();
    text.remove_prefix(1);
    return taken;
}

// Whatever stands between two cells, or two rows, must stand between them all.
Result<Board> parseBoard(std::string_view text) noexcept {
    Board board;
    std::optional<char> betweenCells;
    std::optional<char> betweenRows;
    for (const Cell cell : CellSet::all()) {
        if (cell.index() > 0) {
            std::optional<char>& expected = cell.column() == 0 ? betweenRows : betweenCells;
            const char gap = takeAny(text, cell.column() == 0 ? "/,|" : ",|");
            if (gap != expected.value_or(gap)) return Status::BadPositionText;
            expected = gap;
        }
        const char letter = takeAny(text, "XxOo.-_Bb");
        if (letter == 0) return Status::BadPositionText;
        if (const auto player = playerOf(letter)) board = *board.with(*player, cell);
    }
    if (!text.empty()) return Status::BadPositionText;
    return board;
}

}  // namespace

std::string toString(Cell cell, Notation notation) {
    if (notation == Notation::Index) return std::to_string(cell.index());
    const auto origin = detail::originOf(notation);
    return {static_cast<char>(origin.row + cell.row()),
            static_cast<char>(origin.column + cell.column())};
}

Result<Position> parsePosition(std::string_view text) noexcept {
    if (text.size() > maxTextSize) return Status::TextTooLong;
    const auto board = parseBoard(takeWord(text));
    if (!board) return board.status();

    const std::string_view side = takeWord(text);
    if (side.empty()) return Position::fromBoard(*board);
    const auto toMove = playerOf(side.front());
    if (!toMove || side.size() > 1 || !takeWord(text).empty()) return Status::BadPositionText;
    return Position::fromBoard(*board, *toMove);
}

std::string toString(Position position) {
    std::string text;
    for (const Cell cell : CellSet::all()) {
        if (cell.row() > 0 && cell.column() == 0) text += '/';
        const auto holder = position.board().holder(cell);
        text += holder ? letterOf(*holder) : '.';
    }
    return text + ' ' + letterOf(position.toMove());
}

std::string drawBoard(Board board, Notation notation, std::array<char, 2> marks) {
    std::array<std::string, 9> labels;
    for (const Cell cell : CellSet::all()) {
        std::string& label = labels[static_cast<std::size_t>(cell.index())];
        if (const auto holder = board.holder(cell)) {
            label = marks[holder == Player::One ? 0 : 1];
        } else {
            label = notation == Notation::Index ? toString(cell, notation) : " ";
        }
    }
    return drawGrid(labels, notation);
}

std::string drawGrid(const std::array<std::string, 9>& labels, Notation notation,
                     std::size_t width) {
    Grid grid{{labels.begin(), labels.end()}, {}, {}};
    for (int index = 0; index < 3 && notation != Notation::Index; ++index) {
        const std::string name = toString(*Cell::at(index, index), notation);
        grid.rowNames.push_back(name.substr(0, 1));
        grid.columnNames.push_back(name.substr(1));
    }
    return grid.draw(3, width);
}

}  // namespace tictactoe
