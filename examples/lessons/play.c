/* A game against the computer from C, with a refused move, a save and a restore.
 *
 *     cc -std=c99 play.c $(pkg-config --cflags --libs tictactoe) -o play && ./play
 *
 * In a CMake project, link it to tictactoe::c.
 */
#include <stdio.h>
#include <stdlib.h>

#include <tictactoe/tictactoe.h>

/* A negative result is a status. */
static int32_t check(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "%s\n", ttt_status_message(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

static void play_at_level(ttt_game* game, int32_t level, uint64_t* random) {
    const int32_t position = ttt_game_position(game);
    const int32_t cell = check(ttt_position_choose_move(position, level, ttt_random_next(random)));
    check(ttt_game_play(game, cell));
}

int main(void) {
    static const char* const results[] = {"unfinished", "you win", "the computer wins", "a draw"};
    uint64_t random = 1;
    char saved[32];

    ttt_game* game = ttt_game_new(0);
    check(ttt_game_play(game, 4));
    play_at_level(game, TTT_LEVEL_PERFECT, &random);
    printf("Refused: %s\n", ttt_status_message(ttt_game_play(game, 4)));

    check(ttt_game_save(game, saved, sizeof saved));
    ttt_game_free(game);
    printf("Saved: %s\n", saved);

    game = ttt_game_new(0);
    check(ttt_game_load(game, saved));
    while (ttt_position_outcome(ttt_game_position(game)) == TTT_OUTCOME_UNFINISHED) {
        /* The easy level stands in for a person. */
        const int yours = ttt_position_to_move(ttt_game_position(game)) == 1;
        play_at_level(game, yours ? TTT_LEVEL_EASY : TTT_LEVEL_PERFECT, &random);
    }
    printf("Result: %s\n", results[check(ttt_position_outcome(ttt_game_position(game)))]);
    ttt_game_free(game);
    return 0;
}
