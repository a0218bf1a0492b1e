/** @file
 * The C API, valid C99. These conventions hold throughout:
 *
 * - A negative result is a status; ttt_status_message() explains it. A function that has nothing
 *   else to give returns #TTT_OK. Later versions may add statuses.
 * - A yes/no function returns exactly 1 or 0. A set of cells has bit n set for cell n and is
 *   never negative. Both are 0 for bad arguments.
 * - On 3x3 a cell is 0 to 8 in reading order, and a player is 1 or 2.
 * - A position is an integer with nothing to free. Bits 0-8 are player 1's cells, bits 9-17 are
 *   player 2's, and bit 18 is set when player 2 is to move. So 0 starts a game.
 * - Text is static, or goes into your buffer as with snprintf: it is cut to fit and terminated,
 *   and its full length is returned. A refusal leaves the buffer as it was.
 * - NULL and values out of range are refused, and a refused call changes nothing. A buffer of
 *   length 0 may be NULL. The lengths that you give must be right. No exception gets out.
 * - You own a handle from its `_new` to its `_free`. No function keeps a pointer you give it. */
#ifndef TICTACTOE_TICTACTOE_H
#define TICTACTOE_TICTACTOE_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stddef.h>
#include <stdint.h>

#include <tictactoe/constants.h>
#include <tictactoe/export.h>
#include <tictactoe/version.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A board and two marks, with locations from `1A` to `3C`. It knows nothing of turns. */
typedef struct ttt_tictactoe ttt_tictactoe;
/** A starting position and the moves since. */
typedef struct ttt_game ttt_game;
/** Turns a transcript's bytes into events. */
typedef struct ttt_transcript ttt_transcript;
/** A game on a board of any size. */
typedef struct ttt_mnk_game ttt_mnk_game;
/* NOLINTEND(modernize-*) */

/** @defgroup c_library The library
 * @ingroup c
 * @{ */
/** The version of the library in use, as static text; see #TTT_VERSION. */
TTT_API const char* ttt_version(void);
/** Static text for people, such as `the game is already over`. Never NULL. */
TTT_API const char* ttt_status_message(int32_t status);
/** Static text for programs, such as `game_over`, which never changes. Never NULL. */
TTT_API const char* ttt_status_name(int32_t status);
/** @} */

/** @defgroup c_cells Cells
 * @ingroup c
 * @{ */
/** The cell with exactly this name in a `TTT_NOTATION_*`, or a status. */
TTT_API int32_t ttt_cell_parse(const char* text, int32_t notation);
/** Writes the cell's name in a `TTT_NOTATION_*`. */
TTT_API int32_t ttt_cell_text(int32_t cell, int32_t notation, char* buffer, size_t size);
/** Where the cell goes under a `TTT_SYMMETRY_*`, or a status. */
TTT_API int32_t ttt_cell_transform(int32_t cell, int32_t symmetry);
/** The `TTT_SYMMETRY_*` that undoes this one, or a status. */
TTT_API int32_t ttt_symmetry_inverse(int32_t symmetry);
/** @} */

/** @defgroup c_classic The TicTacToe class
 * @ingroup c
 * @{ */
/** An empty board; NULL unless the marks are two different visible ASCII characters. */
TTT_API ttt_tictactoe* ttt_tictactoe_new(int32_t mark_one, int32_t mark_two);
/** Frees the board. NULL is allowed. */
TTT_API void ttt_tictactoe_free(ttt_tictactoe* board);
/** 0 to 2 for two characters that start with `1` to `3`; otherwise -1. */
TTT_API int32_t ttt_row_index_from_location(const char* location);
/** 0 to 2 for two characters that end with `A` to `C`; otherwise -1. */
TTT_API int32_t ttt_column_index_from_location(const char* location);
/** The player's mark, or a status. */
TTT_API int32_t ttt_tictactoe_mark(const ttt_tictactoe* board, int32_t player);
/** #TTT_OK if the location can be played, or else the status that says why not. */
TTT_API int32_t ttt_tictactoe_check_location(const ttt_tictactoe* board, const char* location);
/** Whether the location is valid and empty. */
TTT_API int32_t ttt_tictactoe_is_location_playable(const ttt_tictactoe* board,
                                                   const char* location);
/** The mark there; a space if the location is empty or an argument is bad. */
TTT_API int32_t ttt_tictactoe_get_location(const ttt_tictactoe* board, const char* location);
/** Whether it placed the mark. It checks neither turns nor the game's end: a ttt_game does. */
TTT_API int32_t ttt_tictactoe_take_turn(ttt_tictactoe* board, int32_t player, const char* location);
/** Whether the player holds a line. */
TTT_API int32_t ttt_tictactoe_did_player_win(const ttt_tictactoe* board, int32_t player);
/** Whether no cell is empty. */
TTT_API int32_t ttt_tictactoe_is_board_filled(const ttt_tictactoe* board);
/** The set of cells in every line that a player holds. */
TTT_API int32_t ttt_tictactoe_winning_cells(const ttt_tictactoe* board);
/** The board as a position with this player to move, or the reason why no game reaches it. */
TTT_API int32_t ttt_tictactoe_position(const ttt_tictactoe* board, int32_t to_move);
/** Writes the board with its row and column headers. */
TTT_API int32_t ttt_tictactoe_draw(const ttt_tictactoe* board, char* buffer, size_t size);
/** @} */

/** @defgroup c_positions Positions
 * @ingroup c
 * @{ */
/** The empty board with this player to move, or a status. */
TTT_API int32_t ttt_position_start(int32_t first_player);
/** The position with this text, or a status. For example `XO./.X./... O`. */
TTT_API int32_t ttt_position_parse(const char* text);
/** The position with these nine holders (0, 1 or 2), or a status. If `to_move` is 0, it is the only
 * player who fits, or player 1 where both do. */
TTT_API int32_t ttt_position_from_board(const int32_t* holders, int32_t to_move);
/** Writes the position's text, which has 13 characters. */
TTT_API int32_t ttt_position_text(int32_t position, char* buffer, size_t size);
/** Writes the board as lines of text, labelled in a `TTT_NOTATION_*`. */
TTT_API int32_t ttt_position_draw(int32_t position, int32_t notation, char* buffer, size_t size);
/** #TTT_OK if a game can reach the position, or else the status that says why not. */
TTT_API int32_t ttt_position_check(int32_t position);
/** The player who holds the cell, 0 if it is empty, or a status. */
TTT_API int32_t ttt_position_holder(int32_t position, int32_t cell);
/** The player who moves next (in a finished game, who would), or a status. */
TTT_API int32_t ttt_position_to_move(int32_t position);
/** A `TTT_OUTCOME_*`, or a status. */
TTT_API int32_t ttt_position_outcome(int32_t position);
/** The set of cells in the winner's lines. */
TTT_API int32_t ttt_position_winning_cells(int32_t position);
/** The set of legal moves; 0 once the game is over. */
TTT_API int32_t ttt_position_legal_moves(int32_t position);
/** The position after the player to move takes the cell, or a status. */
TTT_API int32_t ttt_position_play(int32_t position, int32_t cell);
/** The position under a `TTT_SYMMETRY_*`, or a status. */
TTT_API int32_t ttt_position_transform(int32_t position, int32_t symmetry);
/** The least of the position's eight transforms, or a status. */
TTT_API int32_t ttt_position_canonical(int32_t position);
/** @} */

/** @defgroup c_player The solver and the computer player
 * @ingroup c
 * @{ */
/** The `TTT_VALUE_*` for the player to move, or a status. */
TTT_API int32_t ttt_position_value(int32_t position);
/** The moves to the end when the winner hurries and the loser delays, or a status. */
TTT_API int32_t ttt_position_plies(int32_t position);
/** The move's `TTT_VALUE_*` for the player who makes it, or a status. */
TTT_API int32_t ttt_position_move_value(int32_t position, int32_t cell);
/** The plies to the end with this move, which they include, or a status. */
TTT_API int32_t ttt_position_move_plies(int32_t position, int32_t cell);
/** The set of moves with the position's own value and plies. */
TTT_API int32_t ttt_position_best_moves(int32_t position);
/** The set of best moves that block, or of all the best moves if none does. */
TTT_API int32_t ttt_position_hint_moves(int32_t position);
/** The move's `TTT_TACTIC_*` bits, or what ttt_position_play() would refuse it with. */
TTT_API int32_t ttt_position_move_tactics(int32_t position, int32_t cell);
/** Writes a sentence on what the move does and how best play ends, in a `TTT_NOTATION_*`. */
TTT_API int32_t ttt_position_explain(int32_t position, int32_t cell, int32_t notation, char* buffer,
                                     size_t size);
/** The set of moves that a `TTT_LEVEL_*` chooses among. */
TTT_API int32_t ttt_position_candidate_moves(int32_t position, int32_t level);
/** The cell that a `TTT_LEVEL_*` plays, or a status. Use a new seed for each call. */
TTT_API int32_t ttt_position_choose_move(int32_t position, int32_t level, uint32_t seed);
/** Plays random games. `tally` gets three counts: player 1's wins, player 2's, and draws. */
TTT_API int32_t ttt_position_playouts(int32_t position, uint64_t games, uint32_t seed,
                                      uint64_t* tally);
/** The same in parts, so that a long run can be stopped. Set `*state` to the seed; each call
 * advances it, and adds to `tally`. If every part except the last is a multiple of 65,536 games,
 * the total is exactly what one call would give. */
TTT_API int32_t ttt_position_add_playouts(int32_t position, uint64_t games, uint64_t* state,
                                          uint64_t* tally);
/** @} */

/** @defgroup c_chance Chance
 * @ingroup c
 * Set `*state` to any seed; each call advances it. The numbers are the same on every platform.
 * @{ */
/** The next 32 random bits; 0 for NULL. */
TTT_API uint32_t ttt_random_next(uint64_t* state);
/** A number from 0 to `bound` - 1, each as likely; 0 for NULL or a bound of 0. */
TTT_API uint32_t ttt_random_below(uint64_t* state, uint32_t bound);
/** @} */

/** @defgroup c_games Games
 * @ingroup c
 * @{ */
/** A game that starts from this position; NULL if ttt_position_check() refuses it. */
TTT_API ttt_game* ttt_game_new(int32_t start);
/** Frees the game. NULL is allowed. */
TTT_API void ttt_game_free(ttt_game* game);
/** The current position, or a status. */
TTT_API int32_t ttt_game_position(const ttt_game* game);
/** The position after the first `count` moves (0 gives the start), or a status. */
TTT_API int32_t ttt_game_position_after(const ttt_game* game, int32_t count);
/** The number of moves since the start, or a status. */
TTT_API int32_t ttt_game_move_count(const ttt_game* game);
/** The cell of one move, counting from 0, or a status. */
TTT_API int32_t ttt_game_move(const ttt_game* game, int32_t index);
/** Plays for whoever is to move. */
TTT_API int32_t ttt_game_play(ttt_game* game, int32_t cell);
/** Plays for this player, and refuses a move out of turn. */
TTT_API int32_t ttt_game_play_as(ttt_game* game, int32_t player, int32_t cell);
/** Takes back the last move. */
TTT_API int32_t ttt_game_undo(ttt_game* game);
/** Takes back every move. */
TTT_API int32_t ttt_game_reset(ttt_game* game);
/** Writes the start and the moves, in 31 characters at most. For example `.../.../... O 4 0`. */
TTT_API int32_t ttt_game_save(const ttt_game* game, char* buffer, size_t size);
/** Replaces the game with a saved one. */
TTT_API int32_t ttt_game_load(ttt_game* game, const char* text);
/** Bit n is set if move n, counting from 0, worsened its player's value. 0 for NULL. */
TTT_API int32_t ttt_game_mistakes(const ttt_game* game);
/** @} */

/** @defgroup c_transcripts Transcripts
 * @ingroup c
 * Feed a chunk of any size, call ttt_transcript_next() until it returns 0, and repeat; at the
 * end, finish and do likewise. The other functions describe the event that it last returned, and
 * give 0, no text or an empty game when there is none. After #TTT_EVENT_FAILURE, discard any games
 * that came before it.
 * @{ */
/** A reader at the start of a transcript; NULL if memory runs out. */
TTT_API ttt_transcript* ttt_transcript_new(void);
/** Frees the reader. NULL is allowed. */
TTT_API void ttt_transcript_free(ttt_transcript* reader);
/** Copies in the next bytes. */
TTT_API int32_t ttt_transcript_feed(ttt_transcript* reader, const char* bytes, size_t size);
/** Says that no more bytes will come. */
TTT_API int32_t ttt_transcript_finish(ttt_transcript* reader);
/** The next `TTT_EVENT_*`, 0 if the bytes so far hold no more, or a status. */
TTT_API int32_t ttt_transcript_next(ttt_transcript* reader);
/** The event's line number, counting from 1. 0 for NULL. */
TTT_API uint64_t ttt_transcript_line(const ttt_transcript* reader);
/** One more than the number of games that ended before the event. 0 for NULL. */
TTT_API uint64_t ttt_transcript_game_number(const ttt_transcript* reader);
/** The player whom a move or a refused line names, 0 for neither, or a status. */
TTT_API int32_t ttt_transcript_player(const ttt_transcript* reader);
/** The status that says why, for a refusal or a failure. */
TTT_API int32_t ttt_transcript_reason(const ttt_transcript* reader);
/** Writes what to tell the user of a refusal, warning or failure. It is UTF-8, and safe to show. */
TTT_API int32_t ttt_transcript_message(const ttt_transcript* reader, char* buffer, size_t size);
/** Replaces your game with the transcript's game so far. */
TTT_API int32_t ttt_transcript_copy_game(const ttt_transcript* reader, ttt_game* game);
/** @} */

/** @defgroup c_batches Batches
 * @ingroup c
 * Each element gets what the single call would give, whatever happens to the others. A call
 * returns #TTT_OK or the first refusal. The arrays must not overlap. Nothing is allocated or
 * shared, so threads may each take a part of a batch.
 * @{ */
/** Plays in place. `statuses[i]` becomes 0, or the refusal, and then `positions[i]` stays. */
TTT_API int32_t ttt_batch_play(int32_t* positions, const int32_t* cells, int32_t* statuses,
                               size_t count);
/** Writes ttt_position_outcome() of each position. */
TTT_API int32_t ttt_batch_outcomes(const int32_t* positions, int32_t* outcomes, size_t count);
/** Writes ttt_position_choose_move() of each position and its seed. */
TTT_API int32_t ttt_batch_choose_moves(const int32_t* positions, int32_t level,
                                       const uint32_t* seeds, int32_t* cells, size_t count);
/** Writes (count, 9) numbers: ttt_position_move_value() of each position and cell. Only a refused
 * position counts as the call's refusal. */
TTT_API int32_t ttt_batch_move_values(const int32_t* positions, int32_t* values, size_t count);
/** Writes ttt_position_transform() of each position. */
TTT_API int32_t ttt_batch_transform(const int32_t* positions, int32_t symmetry, int32_t* images,
                                    size_t count);
/** Writes (count, 2, 3, 3) bytes: 1 for each of the mover's cells, then for each of the
 * opponent's. A refused position gets zeros. */
TTT_API int32_t ttt_batch_planes(const int32_t* positions, uint8_t* planes, size_t count);
/** Writes (count, 9) bytes: 1 for each legal move. A refused position gets zeros. */
TTT_API int32_t ttt_batch_legal_masks(const int32_t* positions, uint8_t* masks, size_t count);
/** @} */

/** @defgroup c_policies Policies
 * @ingroup c
 * @{ */
/** Writes the first `count` of all positions, ascending, and returns #TTT_POSITION_COUNT. */
TTT_API int32_t ttt_batch_all_positions(int32_t* positions, size_t count);
/** Writes three exact `chances` of a policy that plays as player 1: a win, a draw and a loss.
 * There are `count` weights, nine for each of all positions, but only the legal cells of player 1's
 * turns in such a game are read. The opponent is a `TTT_LEVEL_*`, or #TTT_OPPONENT_WORST. */
TTT_API int32_t ttt_batch_chances(const double* weights, size_t count, int32_t opponent,
                                  int32_t first_player, double* chances);
/** @} */

/** @defgroup c_boards Bigger boards
 * @ingroup c
 * A cell is its index in reading order. A list is cut to fit your `size` numbers, and its full
 * length is returned, which is 361 at most.
 * @{ */
/** #TTT_OK if ttt_mnk_game_new() takes these, or else the status that says why not. */
TTT_API int32_t ttt_mnk_check(int32_t rows, int32_t columns, int32_t line, int32_t misere,
                              int32_t first_player);
/** An empty board, or NULL. Rows and columns are 1 to 19, and the line from 1 to the longer side.
 * `misere` is 1 if making a line loses, and otherwise 0. */
TTT_API ttt_mnk_game* ttt_mnk_game_new(int32_t rows, int32_t columns, int32_t line, int32_t misere,
                                       int32_t first_player);
/** Frees the game. NULL is allowed. */
TTT_API void ttt_mnk_game_free(ttt_mnk_game* game);
/** Writes four numbers: the rows, the columns, the line and misère. */
TTT_API int32_t ttt_mnk_game_rules(const ttt_mnk_game* game, int32_t* rules);
/** Plays for whoever is to move. */
TTT_API int32_t ttt_mnk_game_play(ttt_mnk_game* game, int32_t cell);
/** Takes back the last move. */
TTT_API int32_t ttt_mnk_game_undo(ttt_mnk_game* game);
/** A `TTT_OUTCOME_*`, or a status. */
TTT_API int32_t ttt_mnk_game_outcome(const ttt_mnk_game* game);
/** The player who moves next (in a finished game, who would), or a status. */
TTT_API int32_t ttt_mnk_game_to_move(const ttt_mnk_game* game);
/** Lists each cell's holder, or 0 for an empty one. */
TTT_API int32_t ttt_mnk_game_holders(const ttt_mnk_game* game, int32_t* holders, size_t size);
/** Lists the cells played, in order. */
TTT_API int32_t ttt_mnk_game_moves(const ttt_mnk_game* game, int32_t* cells, size_t size);
/** Lists the empty cells, or none once the game is over. */
TTT_API int32_t ttt_mnk_game_legal_moves(const ttt_mnk_game* game, int32_t* cells, size_t size);
/** Lists the cells of the lines that ended the game. In misère they are the loser's. */
TTT_API int32_t ttt_mnk_game_winning_cells(const ttt_mnk_game* game, int32_t* cells, size_t size);
/** The cell with exactly this name, such as `H7`, or a status. */
TTT_API int32_t ttt_mnk_game_cell_parse(const ttt_mnk_game* game, const char* text);
/** Writes the cell's name. */
TTT_API int32_t ttt_mnk_game_cell_text(const ttt_mnk_game* game, int32_t cell, char* buffer,
                                       size_t size);
/** Writes the board as lines of text. */
TTT_API int32_t ttt_mnk_game_draw(const ttt_mnk_game* game, char* buffer, size_t size);
/** Writes the game in under 2,048 bytes. For example `15x15 5 normal X H7 I8`. */
TTT_API int32_t ttt_mnk_game_save(const ttt_mnk_game* game, char* buffer, size_t size);
/** Replaces the game, rules and all, with a saved one. */
TTT_API int32_t ttt_mnk_game_load(ttt_mnk_game* game, const char* text);
/** Replaces the game, under its own rules, by one that reaches this board (0, 1 or 2 for each
 * cell). The order of moves is made up. A board that no game reaches is refused with its reason. If
 * `to_move` is 0, it is the only player who fits, or player 1 where both do. */
TTT_API int32_t ttt_mnk_game_set_board(ttt_mnk_game* game, const int32_t* holders, size_t count,
                                       int32_t to_move);
/** The exact `TTT_VALUE_*` for the player to move; #TTT_UNSOLVED if that takes more `nodes`. */
TTT_API int32_t ttt_mnk_game_value(const ttt_mnk_game* game, uint64_t nodes);
/** The same, and sets `*move` to a cell that keeps the value, or to #TTT_GAME_OVER. */
TTT_API int32_t ttt_mnk_game_solve(const ttt_mnk_game* game, uint64_t nodes, int32_t* move);
/** The cell that a `TTT_LEVEL_*` plays, or a status. Here the top level can be beaten. */
TTT_API int32_t ttt_mnk_game_choose_move(const ttt_mnk_game* game, int32_t level, uint32_t seed);
/** The best move found within this many nodes, or a status. Any budget gives a legal move. */
TTT_API int32_t ttt_mnk_game_search_move(const ttt_mnk_game* game, uint64_t nodes, uint32_t seed);
/** Uniformly random games from here, tallied as by ttt_position_playouts(). */
TTT_API int32_t ttt_mnk_game_playouts(const ttt_mnk_game* game, uint64_t games, uint32_t seed,
                                      uint64_t* tally);
/** With `stop` 1, makes long calls on this game end early, until it is called again with 0. Solving
 * then gives #TTT_UNSOLVED, a search its best move so far, and playouts the games played so far.
 * Another thread or a signal handler may call it while the game is in use. */
TTT_API int32_t ttt_mnk_game_stop(ttt_mnk_game* game, int32_t stop);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
