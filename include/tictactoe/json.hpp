/// @file
/// Conversions for nlohmann/json. tictactoe.hpp leaves this out; link that library to use it.
///
/// The readers throw std::invalid_argument, with the reason, and then leave their target as it
/// was. `Json` is `nlohmann::json` or `nlohmann::ordered_json`. The enums convert with or
/// without this header.
#pragma once

#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include <tictactoe/mnk.hpp>
#include <tictactoe/notation.hpp>
#include <tictactoe/solver.hpp>

namespace tictactoe {

/// Writes a cell as its index.
template <typename Json>
void to_json(Json& json, Cell cell) {
    json = cell.index();
}

/// Reads a cell from its index.
template <typename Json>
void from_json(const Json& json, Cell& cell) {
    if (!detail::isIntegerIn(json, 0, 8)) detail::refuse("a cell is an integer from 0 to 8");
    cell = *Cell::fromIndex(json.template get<int>());
}

/// Writes a set as an array of indices.
template <typename Json>
void to_json(Json& json, CellSet cells) {
    json = Json::array();
    for (const Cell cell : cells) json.push_back(cell);
}

/// Writes a board as `[[1,0,2],[1,1,2],[2,0,1]]`.
template <typename Json>
void to_json(Json& json, Board board) {
    json = board.rows();
}

/// Reads a board from three rows of three integers.
template <typename Json>
void from_json(const Json& json, Board& board) {
    const auto isThreeOf = [](const Json& array, auto isElement) {
        return array.is_array() && array.size() == 3 &&
               std::all_of(array.begin(), array.end(), isElement);
    };
    const auto isEntry = [](const Json& entry) { return detail::isIntegerIn(entry, 0, 2); };
    const auto isRow = [&](const Json& row) { return isThreeOf(row, isEntry); };
    if (!isThreeOf(json, isRow)) detail::refuse("a board is three rows of three of 0, 1 and 2");
    board = *Board::fromRows(json.template get<Board::Rows>());
}

/// Writes a position as its text.
template <typename Json>
void to_json(Json& json, Position position) {
    json = toString(position);
}

/// Reads a position from its text.
template <typename Json>
void from_json(const Json& json, Position& position) {
    if (!json.is_string()) detail::refuse("a position is a string, such as \"XO./.X./... O\"");
    position = parsePosition(json.template get_ref<const std::string&>()).value();
}

/// Writes a game as an object. For example `{"start":".../.../... O","moves":[4,0,8]}`.
template <typename Json>
void to_json(Json& json, const Game& game) {
    json = {{"start", game.start()}, {"moves", Json::array()}};
    for (const Cell cell : game.moves()) json["moves"].push_back(cell);
}

/// Reads a game by replaying its moves. Other keys are ignored.
template <typename Json>
void from_json(const Json& json, Game& game) {
    if (!json.contains("start") || !json.contains("moves") || !json["moves"].is_array())
        detail::refuse(R"(a game is an object with a "start" position and an array of "moves")");
    Game loaded{json["start"].template get<Position>()};
    for (const Json& move : json["moves"]) {
        const Status status = loaded.play(move.template get<Cell>());
        if (status != Status::Ok) detail::refuse(message(status));
    }
    game = loaded;
}

namespace mnk {

/// Writes a bigger board's game as its saved text.
template <typename Json>
void to_json(Json& json, const Game& game) {
    json = game.save();
}

/// Reads a bigger board's game from its saved text.
template <typename Json>
void from_json(const Json& json, Game& game) {
    if (!json.is_string()) detail::refuse("a game is a string, such as \"15x15 5 normal X H7\"");
    game = Game::load(json.template get_ref<const std::string&>()).value();
}

}  // namespace mnk

}  // namespace tictactoe
