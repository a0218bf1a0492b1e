/* Measures how much of a thread's stack the deepest calls use. It paints the stack, makes the
 * calls, and looks how far the paint has gone. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include <tictactoe/tictactoe.h>

/* The limit leaves the caller a quarter of musl's 128 KB. */
enum { stack_size = 1024 * 1024, limit = 96 * 1024, paint = 0xA5 };

/* In misère, and with long lines, the solver goes down to a full board at once. The last three have
 * the nodes to deepen many times, and to follow long sequences of threats. */
static const struct {
    const char* game;
    uint64_t nodes;
} searches[] = {
    {"15x15 5 normal X H7", 5000},
    {"19x19 5 misere X J9", 5000},
    {"19x19 8 misere X", 5000},
    {"19x19 19 misere X", 5000},
    {"19x19 6 normal X J9", 5000},
    {"19x19 9 normal X", 5000},
    {"19x19 2 misere X", 5000},
    {"7x7 5 normal X", 5000},
    {"15x15 5 normal X J5 K6 J6 J7 L5 K5 K7 I5 I6 J3 K4 L3 G8 H7 G6 H6", 100000},
    {"19x19 4 normal X A0 J9", 100000},
    {"5x5 4 misere X", 100000},
};

/* Each of these gives how many of its calls failed. */

static int search_each_game(void) {
    int failures = 0;
    uint64_t tally[3];
    ttt_mnk_game* game = ttt_mnk_game_new(3, 3, 3, 0, 1);
    for (size_t index = 0; index < sizeof searches / sizeof *searches; ++index) {
        failures += ttt_mnk_game_load(game, searches[index].game) != TTT_OK;
        const int32_t value = ttt_mnk_game_value(game, searches[index].nodes);
        failures += value < 0 && value != TTT_UNSOLVED;
        failures += ttt_mnk_game_search_move(game, searches[index].nodes, 1) < 0;
        failures += ttt_mnk_game_choose_move(game, TTT_LEVEL_MEDIUM, 1) < 0;
        failures += ttt_mnk_game_playouts(game, 10, 1, tally) != TTT_OK;
    }
    ttt_mnk_game_free(game);
    return failures;
}

static int grade_a_policy(void) {
    enum { count = 9 * TTT_POSITION_COUNT };
    static double weights[count];
    for (size_t index = 0; index < count; ++index) weights[index] = 1;
    double chances[3];
    uint64_t tally[3];
    return (ttt_batch_chances(weights, count, TTT_OPPONENT_WORST, 1, chances) != TTT_OK) +
           (ttt_batch_chances(weights, count, TTT_LEVEL_PERFECT, 2, chances) != TTT_OK) +
           (ttt_position_playouts(0, 1000, 1, tally) != TTT_OK);
}

static int referee_a_transcript(void) {
    const char text[] = "P1: A0\nP2: BO\nP2: B1\n0\nP2: C2";
    char message[256];
    int games = 0;
    ttt_transcript* reader = ttt_transcript_new();
    ttt_transcript_feed(reader, text, strlen(text));
    ttt_transcript_finish(reader);
    for (int32_t event = 0; (event = ttt_transcript_next(reader)) > 0;) {
        ttt_transcript_message(reader, message, sizeof message);
        games += event == TTT_EVENT_GAME_END;
    }
    ttt_transcript_free(reader);
    return games != 2;
}

static void* make_the_calls(void* failures) {
    *(int*)failures = search_each_game() + grade_a_policy() + referee_a_transcript();
    return NULL;
}

int main(void) {
    static _Alignas(4096) unsigned char stack[stack_size];
    memset(stack, paint, sizeof stack);

    int failures = 0;
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstack(&attributes, stack, sizeof stack) != 0 ||
        pthread_create(&thread, &attributes, make_the_calls, &failures) != 0 ||
        pthread_join(thread, NULL) != 0) {
        return 1;
    }
    size_t used = sizeof stack;
    while (stack[sizeof stack - used] == paint) --used;
    printf("The calls used %zu KB of the stack.\n", used / 1024);
    return failures > 0 || used > limit;
}
