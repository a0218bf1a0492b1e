// A file has few distinct lines, so the grammar's answers are remembered by a short line's bytes.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "grammar.hpp"
#include "inlining.hpp"
#include "line_reader.hpp"

namespace tictactoe::transcript {

// A cache of parsed lines, for lines that are shorter than this many 8-byte words.
template <std::size_t Words>
class MemoTable {
public:
    static constexpr std::size_t limit = 8 * Words;
    static_assert(limit <= padding);

    Line parse(std::string_view text) noexcept {
        // The key is the line, the first byte of its break, and then zeros. That byte is never
        // zero, so it marks the line's end, and no line matches an unused entry.
        Key key{};
        std::memcpy(key.data(), text.data(), limit);
        for (std::size_t word = 0; word < Words; ++word) key[word] &= masks[text.size()][word];

        std::uint64_t sum = 0;
        for (const std::uint64_t word : key) sum += word;
        Entry& entry = entries_[sum * 0x9E3779B97F4A7C15 >> (64 - indexBits)];
        std::uint64_t difference = 0;
        for (std::size_t word = 0; word < Words; ++word) difference |= entry.key[word] ^ key[word];
        if (difference != 0) entry = {key, parseLine(text)};
        return entry.line;
    }

private:
    static constexpr int indexBits = 9;
    using Key = std::array<std::uint64_t, Words>;

    // For each size, ones over that many bytes and one more.
    static constexpr auto masks = [] {
        std::array<Key, limit> table{};
        std::array<std::uint8_t, limit> bytes{};
        for (std::size_t size = 0; size < limit; ++size) {
            bytes[size] = 0xFF;
            table[size] = std::bit_cast<Key>(bytes);
        }
        return table;
    }();

    struct Entry {
        Key key{};
        Line line;
    };

    std::array<Entry, 1 << indexBits> entries_{};
};

class Memo {
public:
    // What parseLine() gives. The text must be followed by its break, and by padding.
    Line parse(std::string_view text) noexcept {
        return text.size() < decltype(plain_)::limit ? plain_.parse(text) : parseLonger(text);
    }

private:
    TTT_NOINLINE Line parseLonger(std::string_view text) noexcept {
        return text.size() < decltype(decorated_)::limit ? decorated_.parse(text) : parseLine(text);
    }

    MemoTable<2> plain_;
    MemoTable<6> decorated_;  // Such as a spreadsheet's rows.
};

}  // namespace tictactoe::transcript
