#include "prompt.hpp"

#include <array>
#include <cctype>
#include <cstdio>
#include <iostream>
#include <system_error>

#include "platform/platform.hpp"

namespace examples {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

// Unwinds from any prompt to converse(), so that no game needs to check for it.
struct Leaving {};

// The next byte of standard input, or EOF.
int nextByte() {
    static std::array<char, 4096> buffer{};
    static std::string_view unread;
    static bool ended = false;
    if (unread.empty() && !ended) {
        const std::ptrdiff_t size = platform::readSome(stdin, buffer);
        if (size < 0) throw std::system_error{platform::lastError(), "cannot read standard input"};
        unread = {buffer.data(), static_cast<std::size_t>(size)};
        ended = size == 0;
    }
    if (ended) return EOF;
    const auto byte = static_cast<unsigned char>(unread.front());
    unread.remove_prefix(1);
    return byte;
}

}  // namespace

std::optional<std::string> readLine(std::size_t maxSize) {
    std::string line;
    bool cut = false;
    int next = nextByte();
    const bool ended = next == EOF;
    for (; next != EOF && next != '\n'; next = nextByte()) {
        const bool isSpace = std::isspace(next) != 0;
        if (line.size() == maxSize) {
            cut = cut || !isSpace;
        } else if (!isSpace || !line.empty()) {
            line += static_cast<char>(next);
        }
        if (line == byteOrderMark) line.clear();
    }
    if (ended) return std::nullopt;
    return cut ? line + "..." : line.erase(line.find_last_not_of(" \t\r\f\v") + 1);
}

void flushOutput() {
    if (!std::cout.flush()) {
        throw std::system_error{platform::lastError(), "cannot write standard output"};
    }
}

std::string ask(std::string_view question, std::string_view help) {
    while (true) {
        std::cout << question << ' ';
        flushOutput();
        const auto answer = readLine();
        // On a terminal, the answer's own line break has already moved the cursor.
        if (!answer || !platform::isTerminal(stdin)) std::cout << '\n';
        if (!answer) throw Leaving{};

        const std::string word = upperCase(*answer);
        if (word == "QUIT" || word == "EXIT") throw Leaving{};
        if (word != "HELP") return *answer;
        std::cout << help << " Type quit to leave.\n";
    }
}

bool askYesNo(std::string_view question) {
    while (true) {
        const std::string answer =
            upperCase(ask(std::string{question} + " (y/n)", "Answer y for yes or n for no."));
        if (answer == "Y" || answer == "YES") return true;
        if (answer == "N" || answer == "NO") return false;
        std::cout << "Error please answer 'y' or 'n'\n";
    }
}

void converse(std::string_view goodbye, const std::function<void()>& conversation) {
    try {
        conversation();
    } catch (const Leaving&) {
        // Quitting is not an error.
    }
    std::cout << goodbye << '\n';
}

std::string upperCase(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return text;
}

}  // namespace examples
