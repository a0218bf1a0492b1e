#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/bridge.hpp"
#include "support/catch.hpp"
#include "support/events.hpp"

using Lines = std::vector<std::string>;

// Reads the bytes whole, and requires small chunks to give the same.
inline Reading readEveryWay(std::string_view bytes) {
    Reading whole = readTranscript(bytes);
    for (const std::size_t size : {1U, 2U, 3U, 7U}) {
        const Reading chunked = readTranscript(bytes, [size] { return size; });
        REQUIRE(chunked.events == whole.events);
        REQUIRE(chunked.messages == whole.messages);
    }
    return whole;
}

inline Lines eventsOf(std::string_view bytes) {
    return readEveryWay(bytes).events;
}

// With a byte order mark.
inline std::string asUtf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : u'\uFEFF' + std::u16string{text}) {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit);
        bytes += bigEndian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}
