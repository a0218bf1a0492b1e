// Referees game.txt, and prints each game's final board as a line of JSON.
//
//     c++ -std=c++20 referee.cpp $(pkg-config --cflags --libs tictactoe) -o referee && ./referee
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <tictactoe/tictactoe.hpp>

using namespace tictactoe;

void printAsJson(Board board) {
    const char* before = "[";
    for (const auto& [left, middle, right] : board.rows()) {
        std::cout << before << '[' << left << ',' << middle << ',' << right << ']';
        before = ",";
    }
    std::cout << "]\n";
}

int main() {
    std::ifstream file{"game.txt", std::ios::binary};
    if (!file) {
        std::cerr << "cannot open game.txt\n";
        return 1;
    }

    // A large file can be fed in chunks instead, taking the events after each.
    TranscriptReader reader;
    reader.feed(std::string{std::istreambuf_iterator<char>{file}, {}});
    reader.finish();

    // A failure can come after some games, and then they do not count. So they are printed last.
    std::vector<Board> boards;
    using Kind = TranscriptEvent::Kind;
    while (const TranscriptEvent* event = reader.next()) {
        if (event->kind == Kind::GameEnd) boards.push_back(event->game.position().board());
        if (const std::string text = reader.message(); !text.empty()) {
            std::cerr << "game.txt:" << event->line << ": " << text << '\n';
        }
        if (event->kind == Kind::Failure) return 1;
    }
    for (const Board board : boards) printAsJson(board);
}
