#include <stdio.h>

#include <tictactoe/tictactoe.h>

/* The library throws and catches here, so this needs the C++ runtime to be linked and to work. */
int main(void) {
    if (ttt_tictactoe_new('X', 'X') != NULL) return 1;
    printf("%d\n", (int)ttt_position_choose_move(ttt_position_parse(".X./.O./OXX O"), 3, 0));
    return 0;
}
