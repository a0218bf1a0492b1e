// The C functions give the right answers; arguments.c checks what they refuse.
#include <array>
#include <memory>
#include <string>

#include <tictactoe/tictactoe.h>
#include <tictactoe/tictactoe.hpp>

#include "support/bridge.hpp"
#include "support/catch.hpp"

using namespace tictactoe;

namespace {

template <typename Function, typename... Arguments>
std::string textOf(Function function, Arguments... arguments) {
    std::string text(static_cast<std::size_t>(function(arguments..., nullptr, 0)), '?');
    REQUIRE(function(arguments..., text.data(), text.size() + 1) == std::ssize(text));
    return text;
}

template <typename Handle>
auto owned(Handle* handle, void (*free)(Handle*)) {
    return std::unique_ptr<Handle, void (*)(Handle*)>{handle, free};
}

}  // namespace

TEST_CASE("C gives the model's answers for every position") {
    for (const model::State& state : model::reachable()) {
        const int position = state.packed();
        REQUIRE(ttt_position_check(position) == TTT_OK);
        REQUIRE(ttt_position_parse(state.text().c_str()) == position);
        REQUIRE(textOf(ttt_position_text, position) == state.text());
        REQUIRE(ttt_position_to_move(position) == state.toMove);
        REQUIRE(ttt_position_outcome(position) == state.outcome());
        REQUIRE(ttt_position_legal_moves(position) == bitsOf(state.legalMoves()));
        REQUIRE(ttt_position_winning_cells(position) == bitsOf(state.winningCells()));
        REQUIRE(ttt_position_value(position) == model::minimax(state).score + 1);
        REQUIRE(ttt_position_plies(position) == model::minimax(state).plies);
        REQUIRE(ttt_position_best_moves(position) == bitsOf(model::bestMoves(state)));
        REQUIRE(ttt_position_candidate_moves(position, 2) == bitsOf(model::candidates(state, 2)));
        for (int cell = 0; cell < 9; ++cell) {
            REQUIRE(ttt_position_holder(position, cell) == state.at(cell));
        }
        for (const int cell : state.legalMoves()) {
            const model::Verdict verdict = model::minimax(state, cell);
            REQUIRE(ttt_position_play(position, cell) == state.after(cell).packed());
            REQUIRE(ttt_position_move_value(position, cell) == verdict.score + 1);
            REQUIRE(ttt_position_move_plies(position, cell) == verdict.plies);
        }
    }
}

TEST_CASE("C reaches notation, symmetry and chance") {
    const int corner = ttt_position_parse("X../.../...");
    CHECK(ttt_position_start(2) == 1 << 18);
    CHECK(ttt_cell_parse("1B", TTT_NOTATION_DIGIT_LETTER) == 1);
    CHECK(textOf(ttt_cell_text, 4, TTT_NOTATION_LETTER_DIGIT) == "B1");
    CHECK(textOf(ttt_position_draw, corner, TTT_NOTATION_INDEX).starts_with(" X | 1 | 2\n"));
    CHECK(ttt_cell_transform(0, TTT_SYMMETRY_ROTATE_90) == 2);
    const int turned = ttt_position_transform(corner, TTT_SYMMETRY_ROTATE_90);
    CHECK(turned == ttt_position_parse("..X/.../..."));
    CHECK(ttt_position_canonical(turned) == corner);

    std::uint64_t state = 5;
    Random random{5};
    CHECK(ttt_random_next(&state) == random.next());
    CHECK(ttt_random_below(&state, 1000) == random.below(1000));
    CHECK(ttt_position_choose_move(0, 0, 7) == chooseMove({}, Level::Random, 7)->index());
    std::array<std::uint64_t, 3> tally{};
    CHECK(ttt_position_playouts(0, 1000, 7, tally.data()) == TTT_OK);
    CHECK(Tally{tally[0], tally[1], tally[2]} == playouts({}, 1000, 7));
}

TEST_CASE("C reaches the classic board") {
    const auto handle = owned(ttt_tictactoe_new('a', 'b'), ttt_tictactoe_free);
    ttt_tictactoe* board = handle.get();
    CHECK(ttt_row_index_from_location("3A") == 2);
    CHECK(ttt_column_index_from_location("3B") == 1);
    CHECK(ttt_tictactoe_mark(board, 2) == 'b');
    CHECK(ttt_tictactoe_is_location_playable(board, "1A") == 1);
    CHECK(ttt_tictactoe_take_turn(board, 2, "1A") == 1);
    CHECK(ttt_tictactoe_check_location(board, "1A") == TTT_OCCUPIED);
    CHECK(ttt_tictactoe_get_location(board, "1A") == 'b');
    CHECK(ttt_tictactoe_position(board, 1) == ttt_position_parse("O../.../... X"));
    CHECK(textOf(ttt_tictactoe_draw, board).starts_with("   A   B   C\n1  b |"));
    for (const char* location : {"1B", "1C"}) ttt_tictactoe_take_turn(board, 2, location);
    CHECK(ttt_tictactoe_did_player_win(board, 1) == 0);
    CHECK(ttt_tictactoe_did_player_win(board, 2) == 1);
    CHECK(ttt_tictactoe_winning_cells(board) == 7);
    CHECK(ttt_tictactoe_is_board_filled(board) == 0);
    for (const char* location : {"2A", "2B", "2C", "3A", "3B", "3C"}) {
        ttt_tictactoe_take_turn(board, 1, location);
    }
    CHECK(ttt_tictactoe_is_board_filled(board) == 1);
}

TEST_CASE("C reaches games") {
    const auto handle = owned(ttt_game_new(0), ttt_game_free);
    ttt_game* game = handle.get();
    CHECK(ttt_game_load(game, ".../.../... O 6") == TTT_OK);
    CHECK(ttt_game_play(game, 7) == TTT_OK);
    CHECK(ttt_game_play_as(game, 1, 8) == TTT_OUT_OF_TURN);
    CHECK(ttt_game_play_as(game, 2, 8) == TTT_OK);
    CHECK(ttt_game_move_count(game) == 3);
    CHECK(ttt_game_move(game, 1) == 7);
    CHECK(ttt_game_mistakes(game) == 0b110);
    const int before = ttt_game_position_after(game, 2);
    CHECK(ttt_game_undo(game) == TTT_OK);
    CHECK(ttt_game_position(game) == before);
    CHECK(textOf(ttt_game_save, game) == ".../.../... O 6 7");
    CHECK(ttt_game_reset(game) == TTT_OK);
    CHECK(textOf(ttt_game_save, game) == ".../.../... O");
}

TEST_CASE("C reads a transcript a byte at a time") {
    const auto reader = owned(ttt_transcript_new(), ttt_transcript_free);
    const auto game = owned(ttt_game_new(0), ttt_game_free);
    std::vector<std::string> events;
    const auto drain = [&] {
        while (const int kind = ttt_transcript_next(reader.get())) {
            REQUIRE(ttt_transcript_copy_game(reader.get(), game.get()) == TTT_OK);
            std::ostringstream text;
            text << kind << ' ' << ttt_transcript_line(reader.get()) << ' '
                 << ttt_transcript_game_number(reader.get()) << ' '
                 << ttt_transcript_player(reader.get()) << ' '
                 << ttt_status_name(ttt_transcript_reason(reader.get())) << ' '
                 << textOf(ttt_game_save, game.get()) << '|'
                 << textOf(ttt_transcript_message, reader.get());
            events.push_back(text.str());
        }
    };
    for (const char byte : std::string{"\uFEFFP2: B1\r\n0000000000\r\nP3: A0\nP1: A0"}) {
        REQUIRE(ttt_transcript_feed(reader.get(), &byte, 1) == TTT_OK);
        drain();
    }
    REQUIRE(ttt_transcript_finish(reader.get()) == TTT_OK);
    drain();
    CHECK(events ==
          std::vector<std::string>{
              "1 1 1 2 ok .../.../... O 4|", "4 2 1 0 ok .../.../... O 4|",
              "2 3 2 0 bad_player .../.../... X|P3: A0 refused: the player must be 1 or 2",
              "1 4 2 1 ok .../.../... X 0|", "4 4 2 0 ok .../.../... X 0|"});
}

TEST_CASE("C reaches batches") {
    std::array positions{0, ttt_position_parse("XX./OO./... X"), 1 << 18};
    const std::array<std::uint32_t, 3> seeds{1, 2, 3};
    std::array<int, 3> cells{};
    std::array<int, 3> results{};
    CHECK(ttt_batch_choose_moves(positions.data(), 1, seeds.data(), cells.data(), 3) == TTT_OK);
    CHECK(cells == std::array{ttt_position_choose_move(0, 1, 1), 2,
                              ttt_position_choose_move(1 << 18, 1, 3)});
    cells = {9, 2, 0};
    CHECK(ttt_batch_play(positions.data(), cells.data(), results.data(), 3) == TTT_BAD_CELL);
    CHECK(results == std::array{TTT_BAD_CELL, 0, 0});
    CHECK(ttt_batch_outcomes(positions.data(), results.data(), 3) == TTT_OK);
    CHECK(results == std::array{0, 1, 0});

    std::array<std::uint8_t, 18> bytes{};
    CHECK(ttt_batch_planes(&positions[2], bytes.data(), 1) == TTT_OK);
    CHECK(bytes == std::array<std::uint8_t, 18>{0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
    CHECK(ttt_batch_legal_masks(positions.data(), bytes.data(), 2) == TTT_OK);
    CHECK(bytes == std::array<std::uint8_t, 18>{1, 1, 1, 1, 1, 1, 1, 1, 1});
}
