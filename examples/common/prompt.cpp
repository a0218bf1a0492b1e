#include "prompt.hpp"

#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>

namespace examples {
namespace {

constexpr std::size_t maxLineSize = 4096;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr const char* space = " \t\r\f\v";

// Unwinds from any prompt to converse(), so that no game needs to check for it.
struct EndOfInput {};

}  // namespace

std::optional<std::string> readLine() {
    std::string line;
    bool cut = false;
    int next = std::getchar();
    const bool ended = next == EOF;
    for (; next != EOF && next != '\n'; next = std::getchar()) {
        const bool isSpace = std::isspace(next) != 0;
        if (line.size() == maxLineSize) {
            cut = cut || !isSpace;
        } else if (!isSpace || !line.empty()) {
            line += static_cast<char>(next);
        }
        if (line == byteOrderMark) line.clear();
    }
    if (std::ferror(stdin) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot read standard input"};
    }
    if (ended) return std::nullopt;
    return cut ? line + "..." : line.erase(line.find_last_not_of(space) + 1);
}

void flushOutput() {
    if (!std::cout.flush()) {
        throw std::system_error{errno, std::generic_category(), "cannot write standard output"};
    }
}

std::string ask(std::string_view question) {
    std::cout << question << ' ';
    flushOutput();
    auto answer = readLine();
    // On a terminal, the answer's own line break has already moved the cursor.
    if (!answer || isatty(STDIN_FILENO) == 0) std::cout << '\n';
    if (!answer) throw EndOfInput{};
    return *answer;
}

bool askYesNo(std::string_view question) {
    while (true) {
        const std::string answer = upperCase(ask(std::string{question} + " (y/n)"));
        if (answer == "Y" || answer == "YES") return true;
        if (answer == "N" || answer == "NO") return false;
        std::cout << "Error please answer 'y' or 'n'\n";
    }
}

void converse(std::string_view goodbye, const std::function<void()>& conversation) {
    try {
        conversation();
    } catch (const EndOfInput&) {
        // As good a way to leave as any.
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
