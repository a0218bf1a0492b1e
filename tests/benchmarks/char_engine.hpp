// The stated baseline: tic-tac-toe as it is usually written, on an array of characters.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

class CharEngine {
public:
    [[nodiscard]] bool isOver() const { return won_ || marks_ == cells_.size(); }
    [[nodiscard]] bool isFree(std::size_t cell) const { return cells_[cell] == ' '; }

    bool play(std::size_t cell) {
        if (cell >= cells_.size() || isOver() || !isFree(cell)) return false;
        const char mark = marks_++ % 2 == 0 ? 'X' : 'O';
        cells_[cell] = mark;
        won_ = std::any_of(lines.begin(), lines.end(), [&](const auto& line) {
            return cells_[line[0]] == mark && cells_[line[1]] == mark && cells_[line[2]] == mark;
        });
        return true;
    }

private:
    static constexpr std::array<std::array<std::size_t, 3>, 8> lines{
        {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

    std::array<char, 9> cells_{' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};
    std::size_t marks_ = 0;
    bool won_ = false;
};
