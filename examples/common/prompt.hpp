// Asking questions on standard input, one line an answer.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace examples {

// No line of the runner's results is this long, even with the longest path that Windows allows.
inline constexpr std::size_t maxResultsLineSize = 262'144;

// The next line without the space around it, or nothing at the end of the input. A line of more
// than `maxSize` bytes is cut there, and gets "..." added.
std::optional<std::string> readLine(std::size_t maxSize = 4096);

// Flushes standard output, and throws if it cannot be written.
void flushOutput();

// Asks a question, and returns the answer. It handles `help` and `quit` itself. Call it inside
// converse().
std::string ask(std::string_view question, std::string_view help);

// Asks until the answer is y, yes, n or no.
bool askYesNo(std::string_view question);

// Runs a conversation until it ends, the input ends or the user quits, and then says goodbye.
void converse(std::string_view goodbye, const std::function<void()>& conversation);

std::string upperCase(std::string text);

}  // namespace examples
