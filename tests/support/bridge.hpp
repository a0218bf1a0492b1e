// Between the model's plain integers and the library's types.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include <tictactoe/game.hpp>
#include <tictactoe/notation.hpp>

#include "model.hpp"

template <typename T>
T must(tictactoe::Result<T> result) {
    return result.value();
}

inline tictactoe::Cell cellAt(int index) {
    return must(tictactoe::Cell::fromIndex(index));
}

inline tictactoe::Position positionOf(const model::State& state) {
    return must(tictactoe::Position::fromPacked(state.packed()));
}

inline tictactoe::Board::Rows rowsOf(const model::State& state) {
    const auto& cell = state.board;
    return {
        {{cell[0], cell[1], cell[2]}, {cell[3], cell[4], cell[5]}, {cell[6], cell[7], cell[8]}}};
}

// Of a CellSet, or a game's moves.
model::Cells indicesOf(const auto& cells) {
    model::Cells indices;
    for (const tictactoe::Cell cell : cells) indices.push_back(cell.index());
    return indices;
}

inline int bitsOf(const model::Cells& cells) {
    int bits = 0;
    for (const int cell : cells) bits |= 1 << cell;
    return bits;
}

inline std::string readFile(const std::filesystem::path& path) {
    std::ifstream file{path, std::ios::binary};
    if (!file) throw std::runtime_error{"cannot read " + path.string()};
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

// Windows would read a plain string in its local code page.
inline const std::filesystem::path projectFolder = u8"" PROJECT_FOLDER;
inline const auto samplesFolder = projectFolder / "examples/file-runner/transcripts";
