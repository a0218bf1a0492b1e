// A transcript's events as lines of text, which are easy to compare and to read when they differ.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <tictactoe/transcript.hpp>

struct Reading {
    std::vector<std::string> events;
    std::vector<std::string> messages;

    bool operator==(const Reading&) const = default;
};

inline std::string describe(const tictactoe::TranscriptEvent& event) {
    using Kind = tictactoe::TranscriptEvent::Kind;
    const std::string line = std::to_string(event.line);
    const std::string player = event.player ? " P" + std::to_string(number(*event.player)) : "";
    switch (event.kind) {
    case Kind::Move: return line + player + ' ' + std::to_string(event.game.moves().back().index());
    case Kind::Refusal: return line + player + ' ' + name(event.reason);
    case Kind::Warning: return line + " warning";
    case Kind::GameEnd:
        return "game " + std::to_string(event.gameNumber) + ": " + event.game.save();
    case Kind::TextEnd: return "text";
    case Kind::Failure: return name(event.reason);
    }
    return {};
}

inline Reading readTranscript(
    std::string_view bytes,
    const std::function<std::size_t()>& chunkSize = [] { return std::string_view::npos; }) {
    Reading reading;
    tictactoe::TranscriptReader reader;
    for (bool ended = false; !ended;) {
        ended = bytes.empty();
        const std::string_view chunk = bytes.substr(0, chunkSize());
        bytes.remove_prefix(chunk.size());
        reader.feed(chunk);
        if (ended) reader.finish();
        while (const auto* event = reader.next()) {
            reading.events.push_back(describe(*event));
            if (!reader.message().empty()) reading.messages.push_back(reader.message());
        }
    }
    return reading;
}
