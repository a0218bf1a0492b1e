// A C++17 program that uses only the C API. Under C++20, its text would have another type.
#include <tictactoe/tictactoe.h>

int main() {
    const char* position = u8".X./.O./OXX O";
    return ttt_position_parse(position) < 0 ? 1 : 0;
}
