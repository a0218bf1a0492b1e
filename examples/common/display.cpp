#include "display.hpp"

#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace examples {

using namespace tictactoe;

namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool useColour() {
    static const bool use = isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
                            environment("TERM") != "dumb";
    return use;
}

}  // namespace

char markOf(Player player, Marks marks) {
    return player == Player::One ? marks[0] : marks[1];
}

std::string playerName(Player player, Marks marks) {
    return "Player " + std::to_string(number(player)) + " (" + markOf(player, marks) + ')';
}

std::string styledMark(Board board, Cell cell, Marks marks) {
    const Player holder = board.holder(cell).value();
    std::string mark{markOf(holder, marks)};
    if (!useColour()) return mark;
    const std::string boldColour = holder == Player::One ? "\x1B[1;31m" : "\x1B[1;36m";
    const std::string inverse = board.winningCells().contains(cell) ? "\x1B[7m" : "";
    return boldColour + inverse + mark + "\x1B[0m";
}

std::string showBoard(Board board, Notation notation, Marks marks) {
    if (!useColour()) return '\n' + drawBoard(board, notation, marks) + '\n';
    std::array<std::string, 9> labels;
    for (const Cell cell : CellSet::all()) {
        const std::string empty = notation == Notation::Index ? toString(cell, notation) : " ";
        labels[static_cast<std::size_t>(cell.index())] =
            board.holder(cell) ? styledMark(board, cell, marks) : empty;
    }
    return '\n' + drawGrid(labels, notation) + '\n';
}

std::string listCells(CellSet cells, Notation notation) {
    std::string list;
    int left = cells.size();
    for (const Cell cell : cells) {
        list += toString(cell, notation);
        if (--left > 0) list += left == 1 ? " or " : ", ";
    }
    return list;
}

}  // namespace examples
