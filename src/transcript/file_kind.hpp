// Tells from a file's first bytes how its text is encoded, or what else it is.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace tictactoe::transcript {

enum class Encoding { Utf8, Utf16LittleEndian, Utf16BigEndian };

struct FileKind {
    Encoding encoding = Encoding::Utf8;
    std::string_view complaint;  // What the file is and what to do, if it is no transcript.
    std::size_t markSize = 0;    // The length of its byte order mark.
};

// The file's kind, or nothing if it takes more bytes to tell. More bytes never change an answer.
std::optional<FileKind> identify(std::string_view head, bool isWholeFile);

}  // namespace tictactoe::transcript
