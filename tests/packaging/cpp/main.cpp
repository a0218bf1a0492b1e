#include <iostream>

#include <tictactoe/json.hpp>
#include <tictactoe/tictactoe.hpp>

int main() {
    try {
        const auto position = nlohmann::json(".X./.O./OXX O").get<tictactoe::Position>();
        std::cout << chooseMove(position, tictactoe::Level::Perfect, 0)->index() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
