/* Prints one number made from every position's moves, its playouts, the sample's events and two
 * bigger games. It must be the same wherever the library runs. fingerprint.mjs is its twin for
 * WebAssembly. Run it from the project's top folder. */
#include <inttypes.h>
#include <stdio.h>

#include <tictactoe/tictactoe.h>

static uint32_t hash = 2166136261U;

/* FNV-1a, a word at a time. */
static void add(int64_t number) {
    hash = (hash ^ (uint32_t)number) * 16777619U;
}

static void add_position(int32_t position) {
    uint64_t tally[3] = {0};
    add(position);
    add(ttt_position_outcome(position));
    add(ttt_position_canonical(position));
    for (int32_t cell = 0; cell < 9; ++cell) {
        add(ttt_position_play(position, cell));
        add(ttt_position_move_value(position, cell));
        add(ttt_position_move_plies(position, cell));
    }
    for (int32_t level = 0; level < 4; ++level) {
        add(ttt_position_choose_move(position, level, (uint32_t)position));
    }
    add(ttt_position_playouts(position, position == 0 ? 200000 : 21, (uint32_t)position, tally));
    for (int end = 0; end < 3; ++end) add((int64_t)tally[end]);
}

static void add_transcript(const char* bytes, size_t size) {
    ttt_transcript* reader = ttt_transcript_new();
    ttt_game* game = ttt_game_new(0);
    ttt_transcript_feed(reader, bytes, size);
    ttt_transcript_finish(reader);
    for (int32_t event = 0; (event = ttt_transcript_next(reader)) > 0;) {
        ttt_transcript_copy_game(reader, game);
        add(event);
        add((int64_t)ttt_transcript_line(reader));
        add(ttt_transcript_reason(reader));
        add(ttt_game_position(game));
    }
    ttt_game_free(game);
    ttt_transcript_free(reader);
}

/* The solver's search and the top level's must take the same path everywhere. */
static void add_bigger_game(int32_t side, int32_t line, int32_t misere) {
    ttt_mnk_game* game = ttt_mnk_game_new(side, side, line, misere, 1);
    for (uint32_t move = 0; move < 6; ++move) {
        const int32_t cell = ttt_mnk_game_choose_move(game, TTT_LEVEL_PERFECT, move);
        add(cell);
        add(ttt_mnk_game_play(game, cell));
        add(ttt_mnk_game_value(game, 2000));
    }
    ttt_mnk_game_free(game);
}

int main(void) {
    char sample[1024];
    FILE* file = fopen("examples/file-runner/transcripts/game.txt", "rb");
    if (file == NULL) return 1;
    add_transcript(sample, fread(sample, 1, sizeof sample, file));
    fclose(file);

    for (int32_t position = 0; position < 1 << 19; ++position) {
        if (ttt_position_check(position) == TTT_OK) add_position(position);
    }
    add_bigger_game(5, 4, 1);
    add_bigger_game(9, 5, 0);
    printf("%08" PRIx32 "\n", hash);
    return 0;
}
